import { shownClue } from '../clues.js';
import { shownKeys } from './keyboard.js';
import { keyMarks } from './marks.js';
import type { WordleSetup } from './options.js';
import { phaseOf } from './rules.js';
import type { WordleState, WordleView } from './types.js';

function viewOf(
  { clues, clueAt }: WordleSetup,
  state: WordleState,
  showsAnswer: boolean,
): WordleView {
  const { rules, rows, answer } = state;
  return {
    phase: phaseOf(state),
    length: state.target.length,
    attempts: rules.attempts,
    mode: rules.mode,
    alphabet: shownKeys(rules),
    rows,
    keys: keyMarks(rows),
    answer: showsAnswer ? answer : null,
    clue: shownClue(clues.get(answer), clueAt, showsAnswer),
    gaveUp: state.gaveUp ?? false,
  };
}

export const view = (setup: WordleSetup, state: WordleState): WordleView =>
  viewOf(setup, state, phaseOf(state) !== 'playing');

export const concealedView = (setup: WordleSetup, state: WordleState): WordleView =>
  viewOf(setup, state, phaseOf(state) === 'won');
