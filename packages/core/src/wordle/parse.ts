import { alphabetSchema, isWrittenIn } from '../letters.js';
import { ensuring } from '../field-error.js';
import {
  list,
  object,
  oneOf,
  tagged,
  string,
  trueOrAbsent,
  integer,
  type Schema,
} from '../schema.js';
import { refereeAfter } from './hard-mode.js';
import { targetOf } from './keyboard.js';
import { isWord, lettersOf } from './letters.js';
import { markLetters, MARKS, MAX_WORDLE_LENGTH } from './marks.js';
import { ACCENTS, MAX_ATTEMPTS, MODES } from './options.js';
import { phaseOf } from './rules.js';
import type { WordleAction, WordleState } from './types.js';

export const actionSchema = (): Schema<WordleAction> =>
  tagged({ guess: { word: string() }, 'give-up': {} });

const stateSchema = (): Schema<WordleState> =>
  object({
    rules: object({
      attempts: integer(1, MAX_ATTEMPTS),
      mode: oneOf(MODES),
      accents: oneOf(ACCENTS),
      alphabet: alphabetSchema,
      keyboard: string(),
    }),
    answer: string(1),
    target: string(1, MAX_WORDLE_LENGTH),
    rows: list(
      object({
        word: string(),
        marks: list(oneOf(MARKS), 1, MAX_WORDLE_LENGTH),
      }),
      0,
      MAX_ATTEMPTS,
    ),
    gaveUp: trueOrAbsent(),
    at: integer(),
  });

const parseShape = /* @__PURE__ */ stateSchema();

export function parseState(json: unknown): WordleState {
  const state = parseShape(json, 'invalid-state', 'state');
  const { rules, answer, target, rows } = state;
  const ensure = ensuring('invalid-state', 'state');
  const isRow = (word: string): boolean =>
    word === lettersOf(word, rules) && isWord(word, target.length, rules.alphabet);

  ensure(
    target === targetOf(answer, rules) && isRow(target),
    'target',
    "the answer's letters",
    target,
  );
  ensure(
    isWrittenIn(rules.alphabet + target, rules.keyboard),
    'rules.keyboard',
    'every letter',
    rules.keyboard,
  );
  ensure(rows.length <= rules.attempts, 'rows', `at most ${rules.attempts}`, rows);
  rows.forEach(({ word, marks }, index) => {
    const earlier = rows.slice(0, index);
    const couldBePlayed =
      isRow(word) &&
      earlier.every((row) => row.word !== word && row.word !== target) &&
      !refereeAfter(earlier, rules.mode)(word);
    ensure(couldBePlayed, `rows.${index}.word`, 'a guess that the rules allow', word);
    ensure(
      marks.join() === markLetters(word, target).join(),
      `rows.${index}.marks`,
      "this guess's marks",
      marks.join(),
    );
  });
  const hadEnded = phaseOf({ ...state, gaveUp: undefined }) !== 'playing';
  ensure(!(state.gaveUp && hadEnded), 'gaveUp', 'none in a game that had ended', state.gaveUp);
  return state;
}
