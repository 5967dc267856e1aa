import { noStatistics, parseStatistics, type Statistics, type WordleMode } from '@recreo/core';
import * as v from 'valibot';
import { Preferences } from '../storage/preferences.js';
import type { Shelf } from '../storage/shelf.js';
import { MODES } from './games-screen.js';

/** What a Wordle remembers of its player. It is read afresh each time, as another tab may write. */
export class Records {
  /** Stands for the word list, which has statistics of its own. */
  list = '';
  readonly preferences: Preferences<{ muted: boolean; mode: WordleMode }>;

  constructor(private readonly shelf: Shelf) {
    this.preferences = new Preferences(shelf, {
      muted: v.fallback(v.boolean(), false),
      mode: v.fallback(v.picklist(MODES), 'normal'),
    });
  }

  get statistics(): Statistics {
    return this.shelf.read(`statistics:${this.list}`, parseStatistics) ?? noStatistics;
  }

  set statistics(statistics: Statistics) {
    this.shelf.write(`statistics:${this.list}`, statistics);
  }
}
