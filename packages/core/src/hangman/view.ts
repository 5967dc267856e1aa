import { shownClue } from '../clues.js';
import { latest } from '../latest.js';
import { characters, lowerCase } from '../letters.js';
import { UNNAMED, withUnplayed, type PlayedWord } from '../outcomes.js';
import type { HangmanSetup } from './options.js';
import { hide, SHOWN } from './slots.js';
import {
  history,
  isInRound,
  isOver,
  roundErrors,
  roundScore,
  roundsOf,
  timeBonus,
} from './standing.js';
import type { HangmanState, HangmanView } from './types.js';

function phaseOf(state: HangmanState): HangmanView['phase'] {
  if (isInRound(state)) return 'playing';
  if (isOver(state)) return 'over';
  return state.outcome === 'won' ? 'round-won' : 'round-lost';
}

const spelling = /* @__PURE__ */ latest((word: string, alphabet: string) => ({
  shown: characters(word),
  letters: hide(word, alphabet),
}));

function lettersOf({ round, rules, hidden, misses }: HangmanState): HangmanView['letters'] {
  const letters: Record<string, 'hit' | 'miss'> = {};
  for (const letter of spelling(round.word, rules.alphabet).letters) {
    if (letter !== SHOWN && !hidden.includes(letter)) letters[letter] = 'hit';
  }
  for (const letter of misses) letters[letter] = 'miss';
  return letters;
}

/** @param showsMissed - Whether a word that was not found may show once its round has ended. */
function viewOf(setup: HangmanSetup, state: HangmanState, showsMissed: boolean): HangmanView {
  const { rules, round, hidden, outcome } = state;
  const showsWord = outcome === 'won' || (showsMissed && !isInRound(state));
  const clue = setup.themes.find(({ id }) => id === round.themeId)?.clues.get(round.word);
  return {
    phase: phaseOf(state),
    round: round.number,
    rounds: roundsOf(state),
    theme: round.theme,
    clue: shownClue(clue, setup.clueAt, showsWord),
    alphabet: rules.alphabet,
    slots: spelling(round.word, rules.alphabet).shown.map((shown, position) =>
      hidden[position] === SHOWN ? shown : null,
    ),
    letters: lettersOf(state),
    attempts: rules.attempts,
    attemptsLeft: rules.attempts - roundErrors(state),
    score: state.past.score + roundScore(state),
    roundScore: roundScore(state),
    timeBonus: timeBonus(state),
    endsAt: isInRound(state) ? state.endsAt : null,
    jokers: state.jokers,
    outcome,
    word: showsWord ? round.word : null,
    history: history(state).map(({ word, won }) =>
      won || showsMissed ? { word, clue: setup.closingClues.get(word) ?? null, won } : UNNAMED,
    ),
    canSolve: rules.solve ?? false,
    canSkip: rules.continueOnLoss,
    wrongWords: state.wrongWords ?? [],
    gaveUp: state.gaveUp ?? false,
  };
}

export const view = (setup: HangmanSetup, state: HangmanState): HangmanView =>
  viewOf(setup, state, true);

export const concealedView = (setup: HangmanSetup, state: HangmanState): HangmanView =>
  viewOf(setup, state, false);

export function outcomes(
  setup: HangmanSetup,
  { phase, history, rounds }: HangmanView,
): readonly PlayedWord[] {
  if (phase !== 'over' || rounds === null) return history;
  return withUnplayed(history, rounds, () => {
    const words = setup.themes.flatMap((theme) => [...theme.words]);
    const once = new Map(words.map((word) => [lowerCase(word), word]));
    return [...once.values()].map((word) => ({
      word,
      clue: setup.closingClues.get(word) ?? null,
      won: false,
    }));
  });
}
