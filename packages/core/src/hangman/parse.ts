import { isWrittenIn } from '../letters.js';
import { ensuring, type Ensure } from '../field-error.js';
import {
  boolean,
  list,
  nullable,
  object,
  oneOf,
  optional,
  tagged,
  string,
  trueOrAbsent,
  integer,
  type Schema,
} from '../schema.js';
import { JOKERS, MAX_ATTEMPTS, MAX_WORDS, rulesFields } from './options.js';
import { deadline } from './rules.js';
import {
  asLetters,
  isSameWord,
  hiddenPositions,
  hide,
  isSolved,
  SHOWN,
  showLetter,
  showPosition,
} from './slots.js';
import { isOver, roundErrors, roundsOf } from './standing.js';
import type { HangmanAction, HangmanState, JokerStatus } from './types.js';

export const actionSchema = (): Schema<HangmanAction> =>
  tagged({
    guess: { letter: string() },
    solve: { word: string() },
    joker: { joker: oneOf(JOKERS) },
    continue: {},
    skip: {},
    'give-up': {},
  });

const status = (...others: JokerStatus[]) => optional(oneOf(['ready', 'used', ...others]));

const stateSchema = (): Schema<HangmanState> =>
  object({
    rules: object({
      ...rulesFields(),
      draw: optional(oneOf(['every-word'])),
      solve: trueOrAbsent(),
    }),
    seed: string(),
    past: object({
      score: integer(Number.MIN_SAFE_INTEGER),
      cleared: integer(),
      errors: integer(),
      timeMs: integer(),
      used: list(object({ themeId: string(), words: list(string(), 1, MAX_WORDS) }), 1, MAX_WORDS),
      history: list(object({ word: string(), won: boolean() }), 0, MAX_WORDS),
    }),
    round: object({
      number: integer(1),
      last: optional(integer(1)),
      themeId: string(),
      theme: string(),
      word: string(),
      startedAt: integer(),
    }),
    jokers: object({
      'extra-time': status(),
      reveal: status(),
      'double-time': status('active', 'expired'),
    }),
    hidden: string(),
    hits: string(),
    misses: string(),
    wrongWords: optional(list(string(1), 1, MAX_ATTEMPTS)),
    endsAt: nullable(integer()),
    outcome: nullable(oneOf(['won', 'time', 'attempts', 'skipped'])),
    gaveUp: trueOrAbsent(),
    at: integer(),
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

function checkWrongWords(state: HangmanState, ensure: Ensure): void {
  const { rules, round, wrongWords } = state;
  if (!wrongWords) return;
  const answer = asLetters(round.word, rules.alphabet);
  const isTry = (word: string, index: number): boolean =>
    word === asLetters(word, rules.alphabet) &&
    ![answer, ...wrongWords.slice(0, index)].some((other) => isSameWord(other, word));
  const couldBe =
    rules.solve === true && roundErrors(state) <= rules.attempts && wrongWords.every(isTry);
  ensure(couldBe, 'wrongWords', 'wrong words that the rules allow', wrongWords);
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

function outcomeOf(state: HangmanState): HangmanState['outcome'] {
  const { hidden, rules, at, endsAt } = state;
  if (isSolved(hidden)) return 'won';
  if (roundErrors(state) === rules.attempts) return 'attempts';
  if (at === endsAt) return 'time';
  return state.outcome === 'skipped' ? 'skipped' : null;
}

function checkRun(state: HangmanState, ensure: Ensure): void {
  const { rules, round, past } = state;
  const endsWithWords = rules.draw === 'every-word' && rules.rounds === null;
  const expected = endsWithWords ? 'a round' : 'none';
  ensure(endsWithWords === (round.last !== undefined), 'round.last', expected, round.last);
  const rounds = roundsOf(state);
  const before = round.number - 1;
  const addsUp =
    before < (rounds ?? Infinity) &&
    (rules.continueOnLoss ? past.cleared <= before : past.cleared === before) &&
    past.history.length === (rounds === null ? 0 : before) &&
    past.errors <= before * rules.attempts &&
    past.timeMs <= round.startedAt &&
    (before > 0 || past.score === 0);
  ensure(addsUp, 'round.number', 'a round that agrees with the rules and the past', round.number);
}

const parseShape = /* @__PURE__ */ stateSchema();

export function parseState(json: unknown): HangmanState {
  const state = parseShape(json, 'invalid-state', 'state');
  const ensure = ensuring('invalid-state', 'state');
  checkLetters(state, ensure);
  checkWrongWords(state, ensure);
  checkTime(state, ensure);
  ensure(state.outcome === outcomeOf(state), 'outcome', String(outcomeOf(state)), state.outcome);
  checkRun(state, ensure);
  const hadEnded = isOver({ ...state, gaveUp: undefined });
  ensure(!(state.gaveUp && hadEnded), 'gaveUp', 'none in a run that had ended', state.gaveUp);
  return state;
}
