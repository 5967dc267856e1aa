import type { Result } from '../game.js';
import type { HangmanState } from './types.js';

/** The length of a finite run, or `null`. */
export const roundsOf = ({ rules, round }: HangmanState): number | null =>
  rules.rounds ?? round.last ?? null;

/** The wrong letters and words of this round. */
export const roundErrors = ({ misses, wrongWords = [] }: HangmanState): number =>
  misses.length + wrongWords.length;

/** The points for the whole seconds left, in a round that is won. */
export function timeBonus({ outcome, endsAt, at, jokers, rules }: HangmanState): number {
  if (outcome !== 'won' || endsAt === null) return 0;
  const seconds = Math.floor((endsAt - at) / 1000);
  const times = jokers['double-time'] === 'active' ? 2 : 1;
  // Adding 0 turns the −0 of a negative rate into a number that survives JSON.
  return seconds * times * rules.points.second + 0;
}

export function roundScore(state: HangmanState): number {
  const { hit, miss } = state.rules.points;
  return state.hits.length * hit + roundErrors(state) * miss + timeBonus(state);
}

export const isInRound = ({ outcome, gaveUp }: HangmanState): boolean =>
  outcome === null && !gaveUp;

export function isOver(state: HangmanState): boolean {
  const { outcome, rules, round, gaveUp } = state;
  if (gaveUp) return true;
  if (outcome === null) return false;
  return round.number === roundsOf(state) || (outcome !== 'won' && !rules.continueOnLoss);
}

export function result(state: HangmanState): Result {
  const { past, round } = state;
  const cleared = past.cleared + (state.outcome === 'won' ? 1 : 0);
  return {
    over: isOver(state),
    won: cleared === roundsOf(state),
    score: past.score + roundScore(state),
    cleared,
    // A skipped word costs all its attempts, so that skipping wins no tie.
    errors: past.errors + (state.outcome === 'skipped' ? state.rules.attempts : roundErrors(state)),
    timeMs: past.timeMs + state.at - round.startedAt,
  };
}

/** The ended rounds of a finite run, the current one included. */
export function history(state: HangmanState): HangmanState['past']['history'] {
  const { past, round, outcome } = state;
  if (isInRound(state) || roundsOf(state) === null) return past.history;
  return [...past.history, { word: round.word, won: outcome === 'won' }];
}
