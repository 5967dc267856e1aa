import { isWrittenIn } from '../letters.js';
import { ensuring, type Ensure } from '../mistake.js';
import {
  flag,
  list,
  nullable,
  object,
  oneOf,
  optional,
  tagged,
  text,
  trueOrAbsent,
  whole,
  type Schema,
} from '../schema.js';
import { JOKERS, MAX_ROUNDS, MAX_WORDS, rulesFields, type HangmanSetup } from './options.js';
import { deadline } from './rules.js';
import {
  hasLetter,
  hiddenPositions,
  hide,
  isSolved,
  SHOWN,
  showLetter,
  showPosition,
} from './slots.js';
import { isOver } from './standing.js';
import type { HangmanAction, HangmanState, JokerStatus } from './types.js';

export const actionSchema = (): Schema<HangmanAction> =>
  tagged({
    guess: { letter: text() },
    joker: { joker: oneOf(JOKERS) },
    continue: {},
    'give-up': {},
  });

const status = (...others: JokerStatus[]) => optional(oneOf(['ready', 'used', ...others]));

const stateSchema = (): Schema<HangmanState> =>
  object({
    rules: object(rulesFields()),
    seed: text(),
    past: object({
      score: whole(Number.MIN_SAFE_INTEGER),
      cleared: whole(),
      errors: whole(),
      timeMs: whole(),
      used: list(object({ themeId: text(), words: list(text(), 1, MAX_WORDS) }), 1, MAX_WORDS),
      history: list(object({ word: text(), won: flag() }), 0, MAX_ROUNDS),
    }),
    round: object({
      number: whole(1),
      themeId: text(),
      theme: text(),
      word: text(),
      startedAt: whole(),
    }),
    jokers: object({
      'extra-time': status(),
      reveal: status(),
      'double-time': status('active', 'expired'),
    }),
    hidden: text(),
    hits: text(),
    misses: text(),
    endsAt: nullable(whole()),
    outcome: nullable(oneOf(['won', 'time', 'attempts'])),
    gaveUp: trueOrAbsent(),
    at: whole(),
  });

function checkLetters(state: HangmanState, ensure: Ensure): void {
  const { rules, round, hidden, hits, misses } = state;
  const letters = hide(round.word, rules.alphabet);
  const areTries = (tries: string, inWord: boolean): boolean =>
    isWrittenIn(tries, rules.alphabet) &&
    tries
      .split('')
      .every(
        (letter, index) => tries.indexOf(letter) === index && letters.includes(letter) === inWord,
      );

  ensure(!isSolved(letters), 'round.word', 'a letter of the alphabet', round.word);
  ensure(areTries(hits, true), 'hits', 'letters of the word', hits);
  ensure(
    areTries(misses, false) && misses.length <= rules.attempts,
    'misses',
    `up to ${rules.attempts} wrong letters`,
    misses,
  );

  const guessed = hits.split('').reduce(showLetter, letters);
  const revealed = state.jokers.reveal === 'used' ? hiddenPositions(guessed) : [];
  const possible = [guessed, ...revealed.map((position) => showPosition(guessed, position))];
  ensure(possible.includes(hidden), 'hidden', `the word with "${SHOWN}" for what is found`, hidden);
}

function checkTime(state: HangmanState, ensure: Ensure): void {
  const { rules, round, endsAt, at } = state;
  const extras = state.jokers['extra-time'] === 'used' ? [0, rules.extraTimeMs] : [0];
  const ends = extras.map((extra) => rules.roundMs && round.startedAt + rules.roundMs + extra);
  ensure(ends.includes(endsAt), 'endsAt', "the round's end", endsAt);
  const isInRound =
    at >= round.startedAt && at <= (endsAt ?? at) && at < (deadline(state) ?? Infinity);
  ensure(isInRound, 'at', 'a time in the round', at);
}

function outcomeOf({ hidden, misses, rules, at, endsAt }: HangmanState): HangmanState['outcome'] {
  if (isSolved(hidden)) return 'won';
  if (misses.length === rules.attempts) return 'attempts';
  return at === endsAt ? 'time' : null;
}

function checkRun({ rules, round, past }: HangmanState, ensure: Ensure): void {
  const before = round.number - 1;
  const addsUp =
    before < (rules.rounds ?? Infinity) &&
    (rules.continueOnLoss ? past.cleared <= before : past.cleared === before) &&
    past.history.length === (rules.rounds === null ? 0 : before) &&
    past.errors <= before * rules.attempts &&
    past.timeMs <= round.startedAt &&
    (before > 0 || past.score === 0);
  ensure(addsUp, 'round.number', 'a round that agrees with the rules and the past', round.number);
}

/** A restored run draws its next words from the game's themes, and hides them by its own alphabet. */
function checkThemes({ themes, rules }: HangmanSetup, state: HangmanState, ensure: Ensure): void {
  const { alphabet } = state.rules;
  if (alphabet === rules.alphabet || isOver(state)) return;
  const fits = themes.every(({ words }) => [...words].every((word) => hasLetter(word, alphabet)));
  ensure(fits, 'rules.alphabet', "an alphabet that can spell this game's themes", alphabet);
}

export function parseState(setup: HangmanSetup, json: unknown): HangmanState {
  const state = stateSchema()(json, 'invalid-state', 'state');
  const ensure = ensuring('invalid-state', 'state');
  checkLetters(state, ensure);
  checkTime(state, ensure);
  ensure(state.outcome === outcomeOf(state), 'outcome', String(outcomeOf(state)), state.outcome);
  checkRun(state, ensure);
  const hadEnded = isOver({ ...state, gaveUp: undefined });
  ensure(!(state.gaveUp && hadEnded), 'gaveUp', 'none in a run that had ended', state.gaveUp);
  checkThemes(setup, state, ensure);
  return state;
}
