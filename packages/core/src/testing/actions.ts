import * as fc from 'fast-check';
import type { GiveUp } from '../game.js';
import { JOKERS } from '../hangman/options.js';
import { hiddenPositions } from '../hangman/slots.js';
import type { HangmanAction, HangmanState } from '../hangman/types.js';
import { SPANISH_ALPHABET } from '../letters.js';
import type { MemoryAction, MemoryState } from '../memory/types.js';
import { refereeAfter } from '../wordle/hard-mode.js';
import { lettersOf } from '../wordle/letters.js';
import type { WordleAction, WordleState, WordleWords } from '../wordle/types.js';
import type { Play } from './script.js';

/** Names a play, so that a counterexample reads as what the player did. */
export function named<State, Action>(
  name: string,
  play: (state: State) => Action | null,
): Play<State, Action> {
  return Object.assign(play, { [fc.toStringMethod]: () => name });
}

const nth = <Item>(items: readonly Item[], index: number): Item | undefined =>
  items[index % items.length];

const oddText = (): fc.Arbitrary<string> => fc.string({ unit: 'binary', maxLength: 7 });

/** Adds giving up, seldom enough that most games are still played far. */
const orGivingUp = <Usual>(plays: fc.Arbitrary<Usual>): fc.Arbitrary<Usual | GiveUp> =>
  fc.oneof(
    { weight: 50, arbitrary: plays },
    { weight: 1, arbitrary: fc.constant<GiveUp>({ type: 'give-up' }) },
  );

/**
 * Plays for hangman: right and random letters and words, every joker, nonsense, giving up.
 *
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { checkLaws, hangmanActions } from '@recreo/core/testing';
 * import { themes } from '@recreo/words-es/themes';
 *
 * checkLaws(hangman({ themes }), hangmanActions());
 * ```
 */
export function hangmanActions(): fc.Arbitrary<Play<HangmanState, HangmanAction>> {
  const guess = (letter: string): HangmanAction => ({ type: 'guess', letter });
  const skilled = (choice: number) =>
    named<HangmanState, HangmanAction>(
      `right letter ${choice}, or continue`,
      ({ outcome, hidden }) =>
        outcome === null
          ? guess(hidden.charAt(nth(hiddenPositions(hidden), choice) ?? 0))
          : { type: 'continue' },
    );
  const solve = (word: string): HangmanAction => ({ type: 'solve', word });
  const wholeWord = named('the whole word', ({ round }: HangmanState) =>
    solve(round.word.toUpperCase()),
  );
  const letters = fc.constantFrom(
    ...SPANISH_ALPHABET.split(''),
    'Á',
    'Ñ',
    'ü',
    'n\u0303',
    'e\u0301',
  );
  const plays = fc.oneof(
    { weight: 4, arbitrary: fc.nat(9).map(skilled) },
    { weight: 10, arbitrary: letters.map(guess) },
    {
      weight: 3,
      arbitrary: fc
        .constantFrom(...JOKERS)
        .map((joker): HangmanAction => ({ type: 'joker', joker })),
    },
    { weight: 1, arbitrary: fc.constant<HangmanAction>({ type: 'continue' }) },
    { weight: 1, arbitrary: fc.constant<HangmanAction>({ type: 'skip' }) },
    { weight: 1, arbitrary: oddText().map(guess) },
    { weight: 1, arbitrary: fc.constant(wholeWord) },
    { weight: 1, arbitrary: fc.oneof(letters, oddText()).map(solve) },
  );
  return orGivingUp(plays);
}

/**
 * Plays for a Wordle with these words: the answer, words that fit the rows, others, nonsense.
 *
 * @example
 * ```ts
 * import { wordle } from '@recreo/core';
 * import { checkLaws, wordleActions } from '@recreo/core/testing';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * checkLaws(wordle({ words: fiveLetters }), wordleActions(fiveLetters));
 * ```
 */
export function wordleActions(words: WordleWords): fc.Arbitrary<Play<WordleState, WordleAction>> {
  const guess = (word: string): WordleAction => ({ type: 'guess', word });
  const known = [...words.answers, ...(words.guesses ?? [])];
  const allowed = (choice: number) =>
    named<WordleState, WordleAction>(`allowed word ${choice}`, ({ rows, rules, answer }) => {
      const brokenRule = refereeAfter(rows, rules.mode);
      for (let offset = 0; offset < Math.min(known.length, 200); offset++) {
        const word = lettersOf(nth(known, choice + offset) ?? answer, rules);
        const isNew = rows.every((row) => row.word !== word);
        if (isNew && !brokenRule(word)) return guess(word);
      }
      return guess(answer);
    });
  const anyWord = fc.nat().map((choice) => nth(known, choice) ?? '');
  const plays = fc.oneof(
    {
      weight: 1,
      arbitrary: fc.constant(named('the answer', ({ answer }: WordleState) => guess(answer))),
    },
    { weight: 1, arbitrary: fc.nat().map(allowed) },
    { weight: 4, arbitrary: anyWord.map(guess) },
    { weight: 1, arbitrary: anyWord.map((word) => guess(word.toUpperCase().normalize('NFD'))) },
    { weight: 2, arbitrary: oddText().map(guess) },
  );
  return orGivingUp(plays);
}

/**
 * Plays for the memory grid: right cells, and cells at random, on the grid or off it.
 *
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { checkLaws, memoryActions } from '@recreo/core/testing';
 *
 * checkLaws(memory(), memoryActions());
 * ```
 */
export function memoryActions(): fc.Arbitrary<Play<MemoryState, MemoryAction>> {
  const pick = (cell: number): MemoryAction => ({ type: 'pick', cell });
  const skilled = (choice: number) =>
    named<MemoryState, MemoryAction>(
      `right cell ${choice}, or wait`,
      ({ phase, board, found, rules }) => {
        if (phase !== 'recalling') return null;
        const left = board.targets.filter((cell) => !found.includes(cell));
        return pick(nth(left, rules.mode === 'sequence' ? 0 : choice) ?? 0);
      },
    );
  const plays = fc.oneof(
    { weight: 3, arbitrary: fc.nat(9).map(skilled) },
    { weight: 1, arbitrary: fc.nat(70).map(pick) },
  );
  return orGivingUp(plays);
}
