// A recording holds only a digest of its state, so it cannot be converted: it is replayed with the
// setup that it was made with. A server's games of format 1 are converted.
import { fieldError } from '../field-error.js';
import type { Calls } from '../session/stored-move.js';
import type { WordleSetup } from './options.js';
import type { WordleGame, WordleMode, WordleOptions, WordleState } from './types.js';

/** The keyboard once had a key for each accent of a fixed answer. */
export const earlierSetups = (setup: WordleSetup): WordleSetup[] =>
  setup.fullKeyboard === setup.rules.keyboard
    ? []
    : [{ ...setup, rules: { ...setup.rules, keyboard: setup.fullKeyboard } }];

/** A guess may have left the dictionary since. */
export const withoutDictionary = (setup: WordleSetup): WordleSetup[] =>
  [setup, ...earlierSetups(setup)].map((each) => ({ ...each, dictionary: null }));

const GAVE_UP = '-';
const LINE = /^(\S+) (\p{L}+) (normal|hard|ultra) ([1-9]\d?|100)((?: (?:\p{L}+|-):[a-z\d]+)+)$/u;

/**
 * `cañón cañon hard 6 gatos:1x9k2 -:8fj3a` is the answer, its letters, the mode, the tries allowed,
 * and then each guess, or `-` for giving up, with a digest of its id.
 */
export function gameInLine(
  line: string,
  optionsFor: (answer: string, mode: WordleMode) => WordleOptions,
  wordle: (options: WordleOptions) => WordleGame,
): Calls & { word: string; mode: WordleMode; state: WordleState } {
  const [, word, target, stored, attempts, rest = ''] = LINE.exec(line) ?? [];
  const mode = stored as WordleMode;
  const moves = rest
    .split(' ')
    .slice(1)
    .map((move) => move.split(':') as [string, string]);
  const guesses = moves.map(([guess]) => guess).filter((guess) => guess !== GAVE_UP);
  const options = word === undefined ? undefined : optionsFor(word, mode);

  // A line does not say whether accents were strict, and the option may have changed since.
  for (const accents of options ? ([options.accents, 'ignore', 'strict'] as const) : []) {
    const words = { answers: options?.words.answers ?? [], guesses: null };
    const game = wordle({ ...options, words, accents, attempts: Number(attempts) });
    let state = game.start('');
    const replies = moves.map(([guess]) => {
      const step = game.step(
        state,
        guess === GAVE_UP ? { type: 'give-up' } : { type: 'guess', word: guess },
        0,
      );
      state = step.state;
      return step.events;
    });
    if (state.target !== target || state.rows.map((row) => row.word).join() !== guesses.join())
      continue;
    return {
      word: state.answer,
      mode,
      state,
      ids: moves.map(([, id]) => id).reverse(),
      replies: replies.reverse(),
    };
  }
  throw fieldError('invalid-save', 'game', 'a stored Wordle', line);
}
