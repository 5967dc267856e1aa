import * as v from 'valibot';
import { check, ensuring, list, text, whole } from '../check.js';
import { alphabetSchema, fold, isWrittenIn } from '../letters.js';
import { brokenClue } from './clues.js';
import { markLetters, MAX_LENGTH } from './marks.js';
import { ACCENTS, lettersOf, MAX_ATTEMPTS, MODES } from './options.js';
import type { WordleAction, WordleState } from './types.js';

export const actionSchema = (): v.GenericSchema<unknown, WordleAction> =>
  v.object({ type: v.literal('guess'), word: text() });

const stateSchema = (): v.GenericSchema<unknown, WordleState> =>
  v.object({
    rules: v.object({
      attempts: whole(1, MAX_ATTEMPTS),
      mode: v.picklist(MODES),
      accents: v.picklist(ACCENTS),
      alphabet: alphabetSchema(),
      keyboard: text(),
    }),
    answer: text(1),
    target: text(1, MAX_LENGTH),
    rows: list(
      v.object({
        word: text(),
        marks: list(v.picklist(['correct', 'present', 'absent']), 1, MAX_LENGTH),
      }),
      0,
      MAX_ATTEMPTS,
    ),
    at: whole(),
  });

export function parseState(json: unknown): WordleState {
  const state = check(stateSchema(), json, 'invalid-state', 'state');
  const { rules, answer, target, rows } = state;
  const ensure = ensuring('invalid-state', 'state');
  const isWord = (word: string): boolean =>
    word.length === target.length &&
    word === lettersOf(word, rules) &&
    isWrittenIn(fold(word, rules.alphabet), rules.alphabet);

  ensure(
    target === lettersOf(answer, rules) && isWord(target),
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
      isWord(word) &&
      earlier.every((row) => row.word !== word && row.word !== target) &&
      !brokenClue(word, earlier, rules.mode);
    ensure(couldBePlayed, `rows.${index}.word`, 'a guess that the rules allow', word);
    ensure(
      marks.join() === markLetters(word, target).join(),
      `rows.${index}.marks`,
      "this guess's marks",
      marks.join(),
    );
  });
  return state;
}
