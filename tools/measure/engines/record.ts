import type {
  Game,
  HangmanAction,
  HangmanState,
  MatchAction,
  MatchState,
  MemoryAction,
  MemoryState,
} from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import {
  hangmanPlayer,
  memoryMatchPlayer,
  memoryPlayer,
  recordingOf,
  script,
  times,
  wordlePlayer,
  type Player,
} from '../scripts.js';
import { GAMES, type Recordings } from './games.js';

const GAMES_OF_EACH = 1000;
const JOKERS = ['extra-time', 'reveal', 'double-time'] as const;
const PLAYERS = ['ana', 'bea', 'carlos'];

// Upper case and combining accents, since engines each have their own Unicode tables.
const typed = fiveLetters.answers.map((word) => word.toUpperCase().normalize('NFD'));

const jokerPlayer: Player<HangmanState, HangmanAction> = (state, pick) =>
  pick([...times(9, hangmanPlayer(2)(state, pick)), { type: 'joker', joker: pick(JOKERS) }]);

const matchPlayer: Player<MatchState<MemoryState>, MatchAction<MemoryAction>> = (state, pick) =>
  state.phase === 'lobby'
    ? { type: state.seats.length < PLAYERS.length ? 'join' : 'ready', player: pick(PLAYERS) }
    : memoryMatchPlayer(4)(state, pick);

const recordings = <State extends { readonly at: number }, Action>(
  game: Game<State, Action, unknown, unknown>,
  player: Player<State, Action>,
): unknown[] =>
  Array.from({ length: GAMES_OF_EACH }, (_, index) =>
    recordingOf(game, script(game, `ñ${index}`, player, { limit: 100 })),
  );

export const record = (): Recordings => ({
  wordle: recordings(GAMES.wordle, wordlePlayer(typed)),
  hangman: recordings(GAMES.hangman, jokerPlayer),
  memory: recordings(GAMES.memory, memoryPlayer(9)),
  match: recordings(GAMES.match, matchPlayer),
});
