import { drawOne, type Rng } from '../rng.js';
import { reject } from '../stepper.js';
import { endRound, type HangmanStep } from './round.js';
import { hiddenPositions, isSolved, showPosition } from './slots.js';
import type { HangmanState, Joker } from './types.js';

function reveal({ state, events }: HangmanStep, rng: Rng): HangmanStep {
  const next = rng(`${state.seed}/reveal/${state.round.number}`);
  const position = drawOne(next, hiddenPositions(state.hidden));
  const letter = state.hidden.charAt(position);
  const step: HangmanStep = {
    state: { ...state, hidden: showPosition(state.hidden, position) },
    events: [...events, { type: 'revealed', position, letter }],
  };
  return isSolved(step.state.hidden) ? endRound(step, 'won') : step;
}

function addTime({ state, events }: HangmanStep): HangmanStep {
  const endsAt = state.endsAt === null ? null : state.endsAt + state.rules.extraTimeMs;
  return { state: { ...state, endsAt }, events };
}

export function useJoker(state: HangmanState, joker: Joker, now: number, rng: Rng): HangmanStep {
  const status = Object.hasOwn(state.jokers, joker) ? state.jokers[joker] : undefined;
  if (status === undefined) return reject(state, 'joker-unavailable');
  if (status === 'expired') return reject(state, 'joker-expired');
  if (status !== 'ready') return reject(state, 'joker-used');

  const jokers = { ...state.jokers, [joker]: joker === 'double-time' ? 'active' : 'used' };
  const step: HangmanStep = {
    state: { ...state, jokers, at: now },
    events: [{ type: 'joker-used', joker }],
  };
  if (joker === 'reveal') return reveal(step, rng);
  return joker === 'extra-time' ? addTime(step) : step;
}

/** When `double-time` stops being on offer in this round, if it still is. */
export const windowEnd = ({ jokers, round, rules }: HangmanState): number =>
  jokers['double-time'] === 'ready' ? round.startedAt + rules.doubleTimeWindowMs : Infinity;

export const closeWindow = (state: HangmanState, at: number): HangmanStep => ({
  state: { ...state, jokers: { ...state.jokers, 'double-time': 'expired' }, at },
  events: [{ type: 'joker-expired', joker: 'double-time' }],
});
