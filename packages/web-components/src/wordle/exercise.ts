import { digest } from '@recreo/core';
import { Retries, type Retry } from '../exercise/retries.js';
import type { ElementStorage } from '../storage/element-storage.js';
import { exerciseGame } from './exercise-game.js';
import type { WordlePlan } from './puzzles.js';
import type { Vocabulary } from './vocabulary.js';
import type { Rules } from './word-game.js';

/** A list to go through once, and the retry of its missed words that is under way, if any. */
export class Exercise {
  /** Each word once, as a state spells it. Sorted, so that reordering the list changes nothing. */
  private readonly words: readonly string[];
  private readonly key: string;
  private readonly retries: Retries;

  /** @param freeKey - Where a free game under the same options is saved. */
  constructor(
    private readonly vocabulary: Vocabulary,
    store: ElementStorage,
    freeKey: string,
  ) {
    this.words = [...new Set(vocabulary.answers.map((word) => word.normalize('NFC')))].sort();
    // A mark is out of these words and no others, so another list is another exercise.
    this.key = digest([freeKey, this.words]).slice(0, 16);
    this.retries = new Retries(store);
  }

  get retry(): Retry | null {
    const retry = this.retries.read(this.key);
    const listed = new Set(this.words);
    return retry?.words.every((word) => listed.has(word)) ? retry : null;
  }

  set retry(retry: Retry | null) {
    this.retries.write(this.key, retry);
  }

  /** A retry is saved beside the exercise, which keeps its mark. */
  plan(rules: Rules): Pick<WordlePlan, 'game' | 'key' | 'isPractice'> {
    const { retry, vocabulary } = this;
    return {
      // The board only guesses. The other moves are made through `CurrentPuzzle.exercise`.
      game: exerciseGame(vocabulary, rules, retry?.words ?? this.words) as WordlePlan['game'],
      key: retry ? digest([this.key, retry.words]).slice(0, 16) : this.key,
      isPractice: retry !== null,
    };
  }
}
