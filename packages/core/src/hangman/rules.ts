import { fold, isLetter } from '../letters.js';
import { reject, unknownAction } from '../stepper.js';
import { closeWindow, useJoker, windowEnd } from './jokers.js';
import type { HangmanSetup } from './options.js';
import { endRound, nextRound, type HangmanStep } from './round.js';
import { hide, isSolved, showLetter } from './slots.js';
import { isInRound, isOver } from './standing.js';
import type { HangmanAction, HangmanState } from './types.js';

function hit(state: HangmanState, letter: string, now: number): HangmanStep {
  const hidden = showLetter(state.hidden, letter);
  const step: HangmanStep = {
    state: { ...state, hidden, hits: state.hits + letter, at: now },
    events: [{ type: 'hit', letter }],
  };
  return isSolved(hidden) ? endRound(step, 'won') : step;
}

function miss(state: HangmanState, letter: string, now: number): HangmanStep {
  const misses = state.misses + letter;
  const step: HangmanStep = {
    state: { ...state, misses, at: now },
    events: [{ type: 'miss', letter }],
  };
  return misses.length === state.rules.attempts ? endRound(step, 'attempts') : step;
}

function guess(state: HangmanState, typed: string, now: number): HangmanStep {
  const { alphabet } = state.rules;
  const letter = fold(typed, alphabet);
  if (!isLetter(letter, alphabet)) return reject(state, 'not-a-letter');
  if (state.hidden.includes(letter)) return hit(state, letter, now);
  const isRevealed =
    state.jokers.reveal === 'used' && hide(state.round.word, alphabet).includes(letter);
  const isTried = state.misses.includes(letter) || state.hits.includes(letter) || isRevealed;
  return isTried ? reject(state, 'already-tried') : miss(state, letter, now);
}

function giveUp(state: HangmanState, now: number): HangmanStep {
  // An ended round keeps its `at`, from which its time and its bonus are worked out.
  const at = isInRound(state) ? now : state.at;
  return {
    state: { ...state, gaveUp: true, at },
    events: [{ type: 'gave-up' }, { type: 'over', won: false }],
  };
}

export function act(
  setup: HangmanSetup,
  state: HangmanState,
  action: HangmanAction,
  now: number,
): HangmanStep {
  if (isOver(state)) return reject(state, 'game-over');
  const isPlaying = isInRound(state);
  switch (action.type) {
    case 'guess':
      return isPlaying ? guess(state, action.letter, now) : reject(state, 'round-over');
    case 'joker':
      return isPlaying
        ? useJoker(state, action.joker, now, setup.rng)
        : reject(state, 'round-over');
    case 'continue':
      return isPlaying ? reject(state, 'round-not-over') : nextRound(setup, state, now);
    case 'give-up':
      return giveUp(state, now);
    default:
      return unknownAction(action);
  }
}

export function deadline(state: HangmanState): number | null {
  if (!isInRound(state) || state.endsAt === null) return null;
  return Math.min(state.endsAt, windowEnd(state));
}

export function expire(state: HangmanState, at: number): HangmanStep {
  if (at !== state.endsAt) return closeWindow(state, at);
  return endRound({ state: { ...state, at }, events: [] }, 'time');
}
