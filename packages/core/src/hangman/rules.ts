import { fold, isLetter } from '../letters.js';
import { reject, unknownAction } from '../stepper.js';
import { closeWindow, useJoker, windowEnd } from './jokers.js';
import type { HangmanSetup } from './options.js';
import { endRound, nextRound, type HangmanStep } from './round.js';
import { asLetters, hide, isSameWord, isSolved, SHOWN, showLetter } from './slots.js';
import { isInRound, isOver, roundErrors } from './standing.js';
import type { HangmanAction, HangmanState } from './types.js';

function hit(state: HangmanState, letter: string, now: number): HangmanStep {
  const hidden = showLetter(state.hidden, letter);
  const step: HangmanStep = {
    state: { ...state, hidden, hits: state.hits + letter, at: now },
    events: [{ type: 'hit', letter }],
  };
  return isSolved(hidden) ? endRound(step, 'won') : step;
}

/** Ends the round if the error that this step made was the last allowed. */
const afterError = (step: HangmanStep): HangmanStep =>
  roundErrors(step.state) === step.state.rules.attempts ? endRound(step, 'attempts') : step;

const miss = (state: HangmanState, letter: string, now: number): HangmanStep =>
  afterError({
    state: { ...state, misses: state.misses + letter, at: now },
    events: [{ type: 'miss', letter }],
  });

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

function solve(state: HangmanState, typed: string, now: number): HangmanStep {
  const { rules, round, wrongWords = [] } = state;
  if (!rules.solve) return reject(state, 'solve-unavailable');
  const word = asLetters(typed, rules.alphabet);
  if (word === '') return reject(state, 'not-a-letter');
  if (wrongWords.some((tried) => isSameWord(tried, word))) return reject(state, 'already-tried');
  if (!isSameWord(word, asLetters(round.word, rules.alphabet))) {
    return afterError({
      state: { ...state, wrongWords: [...wrongWords, word], at: now },
      events: [{ type: 'wrong-word', word }],
    });
  }
  // Each letter that was still hidden counts as guessed, which gives it its points.
  const hits = state.hits + [...new Set(state.hidden.replaceAll(SHOWN, ''))].join('');
  const solved = { ...state, hits, hidden: SHOWN.repeat(state.hidden.length), at: now };
  return endRound({ state: solved, events: [{ type: 'solved', word }] }, 'won');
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
    case 'solve':
      return isPlaying ? solve(state, action.word, now) : reject(state, 'round-over');
    case 'joker':
      return isPlaying
        ? useJoker(state, action.joker, now, setup.rng)
        : reject(state, 'round-over');
    case 'continue':
      return isPlaying ? reject(state, 'round-not-over') : nextRound(setup, state, now);
    case 'skip':
      return isPlaying
        ? endRound({ state: { ...state, at: now }, events: [] }, 'skipped')
        : reject(state, 'round-over');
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
