import { digest } from '../digest.js';
import type { Game } from '../game.js';
import { series } from '../series/series.js';
import type { LocalData } from './data.js';
import { Retries } from './retries.js';
import type { Plan } from './stored-session.js';

/** A list to go through once, as a `series`, and the retry of its missed words. */
export class Exercise {
  /** The retry that is under way, if any. */
  readonly retries: Retries;
  /** Each word once, as a state spells it. Sorted, so that reordering the list changes nothing. */
  private readonly words: readonly string[];
  private readonly keys: readonly string[];

  /** @param freeKeys - Where a free game under the same options is saved. */
  constructor(data: LocalData, listed: readonly string[], freeKeys: readonly string[]) {
    const words = new Set(listed.map((word) => word.normalize('NFC')));
    this.words = [...words].sort();
    // A mark is out of these words and no others, so another list is another exercise.
    this.keys = freeKeys.map((key) => digest([key, this.words]).slice(0, 16));
    this.retries = new Retries(data, this.keys, (word) => words.has(word));
  }

  /** The retry that is under way, which is saved beside the exercise, or else the exercise. */
  plan(gameOf: (word: string) => Game<unknown, unknown, unknown, unknown>): Pick<
    Plan<unknown, unknown, unknown>,
    'game' | 'keys' | 'isPractice'
  > & {
    readonly words: readonly string[];
  } {
    const retry = this.retries.current;
    const words = retry?.words ?? this.words;
    return {
      game: series(words, gameOf as (word: string) => Game<unknown, unknown, object, unknown>),
      keys: retry ? this.keys.map((key) => digest([key, words]).slice(0, 16)) : this.keys,
      isPractice: retry !== null,
      words,
    };
  }
}
