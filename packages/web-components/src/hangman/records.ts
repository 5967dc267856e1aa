import { addTopScore, emptyTopTen, parseTopTen, type TopScore, type TopTen } from '@recreo/core';
import { Preferences } from '../storage/preferences.js';
import type { ElementStorage } from '../storage/element-storage.js';
import { slotIn } from '../storage/saved-games.js';
import { oneOf } from '../storage/stored-fields.js';
import { ListKey } from './list-key.js';

const TIMES = ['normal', 'longer', 'none'] as const;

/** A player may lengthen the host's time limit, or turn it off. */
export type TimeChoice = (typeof TIMES)[number];

/** What hangman remembers of its players. */
export class Records {
  readonly preferences: Preferences<{ nickname: string; time: TimeChoice }>;

  constructor(private readonly store: ElementStorage) {
    this.preferences = new Preferences(store, {
      nickname: (stored) => (typeof stored === 'string' ? stored : ''),
      time: oneOf(TIMES),
    });
  }

  /** @param key - Stands for a word list and its rules, which have a table of their own. */
  topTen(key: string): TopTen {
    return this.store.read(`top-ten:${key}`, parseTopTen) ?? emptyTopTen;
  }

  /** @param slotOf - Gives the slot of the run that is saved under a key. */
  listKey(asWritten: string, ofWords: string, slotOf: (key: string) => string): ListKey {
    const hasData = (key: string): boolean =>
      this.topTen(key).scores.length > 0 || slotIn(this.store, slotOf(key)).read() !== undefined;
    return new ListKey(this.store, asWritten, ofWords, hasData);
  }

  /** Whether a slot has a run that the player has not moved on from. */
  isOpen(slot: string): boolean {
    return slotIn(this.store, slot).read()?.flags.includes('closed') === false;
  }

  enter(key: string, entry: TopScore): void {
    this.store.write(`top-ten:${key}`, addTopScore(this.topTen(key), entry));
    this.preferences.change({ nickname: entry.nickname });
  }
}
