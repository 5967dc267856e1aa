import { spelled } from '../clues.js';
import { byDigest } from '../digest.js';
import { lowerCase } from '../letters.js';
import { definePuzzle, type Puzzle } from '../puzzles/define.js';
import { hangman } from './hangman.js';
import { hangmanSetup } from './options.js';
import type { HangmanAction, HangmanEvent, HangmanOptions, HangmanView } from './types.js';

/** The options of {@link hangmanPuzzle}: those of `hangman`, with `roundMs: null` and `clueAt: 'end'` as defaults. */
export type HangmanPuzzleOptions = Omit<HangmanOptions, 'rounds' | 'draw' | 'continueOnLoss'>;

/**
 * One word of hangman a day, with its theme on show and no clock unless `roundMs` asks for one. Its
 * grade is the errors of a game that is won.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { hangmanPuzzle } from '@recreo/core/puzzles';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const puzzle = hangmanPuzzle({ themes });
 * ```
 */
export function hangmanPuzzle(
  options: HangmanPuzzleOptions,
): Puzzle<HangmanAction, HangmanView, HangmanEvent> {
  const { roundMs = null, clueAt = 'end' } = options;
  const rules = { ...options, roundMs, clueAt, rounds: 1 };
  const setup = hangmanSetup(rules);
  // A word that stands in several themes comes once, under the last.
  const listed = new Map(
    setup.themes.flatMap((theme) =>
      [...theme.words].map((word) => [lowerCase(word), { word, theme }] as const),
    ),
  );
  // In a page the days follow this order, so it must not go theme by theme.
  const words = byDigest([...listed.values()].map(({ word }) => word));

  return definePuzzle({
    id: 'hangman',
    kind: setup.rules.alphabet,
    words,
    game({ word, clue }) {
      const { theme } = listed.get(lowerCase(word)) ?? {};
      const clues = { [word]: clue ?? theme?.clues.get(spelled(word)) ?? '' };
      return hangman({
        ...rules,
        themes: [{ id: '', name: theme?.name ?? '', words: [word], clues }],
      });
    },
    grade: (_, { won, errors }) => (won ? errors : null),
    headline: ({ attempts, attemptsLeft }, { won }) => `${won ? attemptsLeft : 'X'}/${attempts}`,
    squares: ({ attempts, attemptsLeft, outcome }) =>
      (outcome === 'won' ? '🟩' : '⬜').repeat(attemptsLeft) + '🟥'.repeat(attempts - attemptsLeft),
  });
}
