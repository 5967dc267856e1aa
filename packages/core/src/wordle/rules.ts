import type { Result, Step } from '../game.js';
import { fold, isWrittenIn } from '../letters.js';
import { drawOne } from '../rng.js';
import { reject } from '../stepper.js';
import { refereeAfter } from './hard-mode.js';
import { targetOf } from './keyboard.js';
import { lettersOf } from './letters.js';
import { markLetters } from './marks.js';
import type { WordleSetup } from './options.js';
import type { WordleEvent, WordleState, WordleView } from './types.js';

export function start({ rules, answers, rng }: WordleSetup, seed: string): WordleState {
  const answer = drawOne(rng(`${seed}/answer`), answers).normalize('NFC');
  return { rules, answer, target: targetOf(answer, rules), rows: [], at: 0 };
}

export function phaseOf({ rows, target, rules, gaveUp }: WordleState): WordleView['phase'] {
  if (rows.at(-1)?.word === target) return 'won';
  return rows.length < rules.attempts && !gaveUp ? 'playing' : 'lost';
}

function isKnown(setup: WordleSetup, { rules, target }: WordleState, word: string): boolean {
  const folded = fold(word, rules.alphabet);
  if (!isWrittenIn(folded, rules.alphabet)) return false;
  // A restored game may have a length or letters of which this dictionary knows nothing.
  const canJudge =
    setup.length === target.length && isWrittenIn(rules.alphabet, setup.rules.alphabet);
  if (!setup.dictionary || !canJudge) return true;
  // Its answer may also have left the list.
  return (
    setup.dictionary.some((words) => words.has(folded)) || folded === fold(target, rules.alphabet)
  );
}

export function guess(
  setup: WordleSetup,
  state: WordleState,
  typed: string,
  now: number,
): Step<WordleState, WordleEvent> {
  const { rules, target, rows } = state;
  if (phaseOf(state) !== 'playing') return reject(state, 'game-over');

  const letters = lettersOf(typed, rules);
  // The answer as it is spelled wins, even with an accent that has no key.
  const isAnswer = rules.accents === 'strict' && letters === lettersOf(state.answer, rules);
  const word = isAnswer ? target : letters;
  if (word.length !== target.length) return reject(state, 'wrong-length');
  if (!isKnown(setup, state, word)) return reject(state, 'unknown-word');
  if (rows.some((row) => row.word === word)) return reject(state, 'already-guessed');
  const broken = refereeAfter(rows, rules.mode)(word);
  if (broken) return { state, events: [broken] };

  const marks = markLetters(word, target);
  const next = { ...state, rows: [...rows, { word, marks }], at: now };
  const guessed: WordleEvent = { type: 'guessed', word, marks };
  const tries = next.rows.length;
  if (word === target) return { state: next, events: [guessed, { type: 'won', tries }] };
  return { state: next, events: tries < rules.attempts ? [guessed] : [guessed, { type: 'lost' }] };
}

export function giveUp(state: WordleState, now: number): Step<WordleState, WordleEvent> {
  if (phaseOf(state) !== 'playing') return reject(state, 'game-over');
  return {
    state: { ...state, gaveUp: true, at: now },
    events: [{ type: 'gave-up' }, { type: 'lost' }],
  };
}

export function result(state: WordleState): Result {
  const phase = phaseOf(state);
  const cleared = phase === 'won' ? 1 : 0;
  const errors = state.rows.length - cleared;
  return {
    over: phase !== 'playing',
    won: phase === 'won',
    score: phase === 'won' ? state.rules.attempts - errors : 0,
    cleared,
    errors,
    timeMs: state.at,
  };
}
