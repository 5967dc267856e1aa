import type { PuzzleArchive, PuzzleReview, PuzzleUpdate } from '../puzzles/protocol.js';
import type { GuessReview } from '../solver/types.js';
import { wordlePuzzle, type WordlePuzzleOptions } from '../wordle/puzzle.js';
import type { WordleAction, WordleEvent, WordleMode, WordleView } from '../wordle/types.js';
import { puzzleHandler, type PuzzleHandler } from './handler.js';
import type { PuzzleHandlerOptions } from './options.js';

/** The options of {@link wordleHandler}. */
export interface WordleHandlerOptions
  extends WordlePuzzleOptions, PuzzleHandlerOptions<WordleView, WordleMode> {}

/** What {@link wordleHandler} answers to opening a puzzle, to a move and to a choice of mode. */
export type WordleUpdate = PuzzleUpdate<WordleView, WordleEvent, WordleMode>;

/** What it answers to `GET ?from=…&to=…`. */
export type WordleArchive = PuzzleArchive;

/** What it answers to `GET ?review=…`. */
export type WordleReview = PuzzleReview<GuessReview>;

/**
 * The short form of {@link puzzleHandler} for `wordlePuzzle`, with the options of both.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { memoryStore, wordleHandler } from '@recreo/core/server';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const handler = wordleHandler({ words: fiveLetters, store: memoryStore() });
 * export { handler as GET, handler as POST, handler as OPTIONS };
 * ```
 */
export function wordleHandler(
  options: WordleHandlerOptions,
): PuzzleHandler<WordleAction, WordleView, WordleEvent, WordleMode, GuessReview> {
  const { words, attempts, accents, alphabet, coach, ...others } = options;
  return puzzleHandler(wordlePuzzle({ words, attempts, accents, alphabet, coach }), others);
}
