import type { LocalData } from './data.js';
import { texts } from './fields.js';
import { markOf, missedWords, type ExerciseResult } from './marks.js';

/** Another go at the words that an exercise's player missed. */
export interface Retry {
  /** Those words. */
  readonly words: readonly string[];
  /** The exercise's mark, which no retry changes. */
  readonly realMark: number;
}

/** Remembers the retry that an exercise has under way, so that a reload comes back to it. */
export class Retries {
  /**
   * @param keys - Those of the exercise's slot.
   * @param isListed - Whether a word is still in the exercise.
   */
  constructor(
    private readonly data: LocalData,
    private readonly keys: readonly string[],
    private readonly isListed: (word: string) => boolean,
  ) {}

  /** The retry that is under way, if any. */
  get current(): Retry | null {
    const key = this.keys.find((each) => this.data.has(`retry:${each}`)) ?? '';
    const retry = this.data.readFields<Retry>(`retry:${key}`, {
      words: texts,
      realMark: (stored) => (typeof stored === 'number' ? stored : 0),
    });
    return retry.words.some(this.isListed) ? retry : null;
  }

  /** Begins the retry that follows a result. From the exercise's own mark, another tab's goes on instead. */
  begin(result: ExerciseResult): void {
    const { words, total, realMark } = result;
    if (realMark === null && this.current) return;
    this.write({ words: missedWords(words), realMark: realMark ?? markOf(words, total) });
  }

  /** Ends the retry, if there is one. */
  end(): void {
    if (this.current) this.write({});
  }

  private write(retry: Partial<Retry>): void {
    this.data.writeFields(`retry:${this.keys[0] ?? ''}`, retry);
  }
}
