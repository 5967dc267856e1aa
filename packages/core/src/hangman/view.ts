import { characters } from '../letters.js';
import { hide, SHOWN } from './slots.js';
import { history, isInRound, isOver, roundScore, timeBonus } from './standing.js';
import type { HangmanState, HangmanView } from './types.js';

function phaseOf(state: HangmanState): HangmanView['phase'] {
  if (isInRound(state)) return 'playing';
  if (isOver(state)) return 'over';
  return state.outcome === 'won' ? 'round-won' : 'round-lost';
}

function lettersOf({ round, rules, hidden, misses }: HangmanState): HangmanView['letters'] {
  const letters: Record<string, 'hit' | 'miss'> = {};
  for (const letter of hide(round.word, rules.alphabet)) {
    if (letter !== SHOWN && !hidden.includes(letter)) letters[letter] = 'hit';
  }
  for (const letter of misses) letters[letter] = 'miss';
  return letters;
}

export function view(state: HangmanState): HangmanView {
  const { rules, round, hidden, outcome } = state;
  return {
    phase: phaseOf(state),
    round: round.number,
    rounds: rules.rounds,
    theme: round.theme,
    alphabet: rules.alphabet,
    slots: characters(round.word).map((shown, position) =>
      hidden[position] === SHOWN ? shown : null,
    ),
    letters: lettersOf(state),
    attempts: rules.attempts,
    attemptsLeft: rules.attempts - state.misses.length,
    score: state.past.score + roundScore(state),
    roundScore: roundScore(state),
    timeBonus: timeBonus(state),
    endsAt: isInRound(state) ? state.endsAt : null,
    jokers: state.jokers,
    outcome,
    ...(state.gaveUp && { gaveUp: true }),
    word: isInRound(state) ? null : round.word,
    history: history(state),
  };
}

export function concealedView(state: HangmanState): HangmanView {
  const open = view(state);
  return {
    ...open,
    word: open.outcome === 'won' ? open.word : null,
    history: open.history.map(({ word, won }) => ({ word: won ? word : null, won })),
  };
}
