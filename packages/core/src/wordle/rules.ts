import type { Result, Step } from '../game.js';
import { fold, isWrittenIn } from '../letters.js';
import { drawOne } from '../rng.js';
import { reject } from '../stepper.js';
import { brokenClue } from './clues.js';
import { keyMarks, markLetters } from './marks.js';
import { lettersOf, type WordleSetup } from './options.js';
import type { WordleEvent, WordleState, WordleView } from './types.js';

export function start({ rules, answers, rng }: WordleSetup, seed: string): WordleState {
  const answer = drawOne(rng(`${seed}/answer`), answers).normalize('NFC');
  return { rules, answer, target: lettersOf(answer, rules), rows: [], at: 0 };
}

export function phaseOf({ rows, target, rules, gaveUp }: WordleState): WordleView['phase'] {
  if (rows.at(-1)?.word === target) return 'won';
  return rows.length < rules.attempts && !gaveUp ? 'playing' : 'lost';
}

function isKnown(
  { dictionary }: WordleSetup,
  { rules, target }: WordleState,
  word: string,
): boolean {
  const folded = fold(word, rules.alphabet);
  if (!dictionary) return isWrittenIn(folded, rules.alphabet);
  // A restored game's answer may have left the list since.
  return dictionary.has(folded) || folded === fold(target, rules.alphabet);
}

export function guess(
  setup: WordleSetup,
  state: WordleState,
  typed: string,
  now: number,
): Step<WordleState, WordleEvent> {
  const { rules, target, rows } = state;
  if (phaseOf(state) !== 'playing') return reject(state, 'game-over');

  const word = lettersOf(typed, rules);
  if (word.length !== target.length) return reject(state, 'wrong-length');
  if (!isKnown(setup, state, word)) return reject(state, 'unknown-word');
  if (rows.some((row) => row.word === word)) return reject(state, 'already-guessed');
  const broken = brokenClue(word, rows, rules.mode);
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

export function view(state: WordleState): WordleView {
  const { rules, rows } = state;
  const phase = phaseOf(state);
  return {
    phase,
    length: state.target.length,
    attempts: rules.attempts,
    mode: rules.mode,
    alphabet: rules.keyboard,
    rows,
    keys: keyMarks(rows),
    answer: phase === 'playing' ? null : state.answer,
    ...(state.gaveUp && { gaveUp: true }),
  };
}

export function concealedView(state: WordleState): WordleView {
  const open = view(state);
  return open.phase === 'lost' ? { ...open, answer: null } : open;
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
