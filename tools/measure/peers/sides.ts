// Recreo and each of its peers, as a side of a race.
import { createRequire } from 'node:module';
import type {
  Game,
  HangmanAction,
  HangmanState,
  Move,
  WordleAction,
  WordleState,
} from '@recreo/core';
import type { Game as BoardGame } from 'boardgame.io';
import { assign, createActor, createMachine } from 'xstate';
import type { Side } from '../race.js';
import type { Script } from '../scripts.js';
import { colours, letterOf, type PlainRules, type PlainWordle } from './plain-rules.js';

// Node can load these only as CommonJS.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');
const { CreateGameReducer, InitializeGame } =
  require('boardgame.io/internal') as typeof import('boardgame.io/internal');
const HangmanEngine = require('hangman-game-engine') as new (
  word: string,
  options: { maxAttempt: number },
) => { guess(letter: string): void; status: string; failedGuesses: number };

export const recreo =
  <State, Action>(
    game: Game<State, Action, unknown, unknown>,
    outcome: (state: State, script: Script<State, Action>) => string,
  ): Side<Script<State, Action>> =>
  (script) =>
  () => {
    let state = script.start;
    for (const { action, at } of script.moves) state = game.step(state, action, at).state;
    return () => outcome(state, script);
  };

export function xstate<State, Action, Plain extends object>(
  rules: PlainRules<State, Action, Plain>,
): Side<Script<State, Action>> {
  const machine = createMachine({
    types: {} as { context: Plain; input: Plain; events: { type: 'move' } & Move<Action> },
    context: ({ input }: { input: Plain }) => input,
    initial: 'playing',
    states: {
      playing: {
        on: {
          move: {
            guard: ({ context, event }) => rules.allows(context, event.action, event.at),
            actions: assign(({ context, event }) => rules.apply(context, event.action, event.at)),
          },
        },
        always: { guard: ({ context }) => rules.isOver(context), target: 'over' },
      },
      over: { type: 'final' },
    },
  });
  return (script) => {
    const actor = createActor(machine, { input: rules.from(script.start) }).start();
    const events = script.moves.map((move) => ({ type: 'move' as const, ...move }));
    return () => {
      for (const event of events) actor.send(event);
      return () => rules.outcome(actor.getSnapshot().context);
    };
  };
}

export function boardgameIo<State, Action, Plain extends object>(
  rules: PlainRules<State, Action, Plain>,
): Side<Script<State, Action>> {
  const game: BoardGame<Plain, Record<string, unknown>, Plain> = {
    disableUndo: true,
    setup: (_, first) => first as Plain,
    moves: {
      move({ G }, action: Action, at: number) {
        if (!rules.allows(G, action, at)) return INVALID_MOVE;
        return Object.assign(G, rules.apply(G, action, at));
      },
    },
    endIf: ({ G }) => rules.isOver(G) || undefined,
  };
  const reduce = CreateGameReducer({ game });
  return (script) => {
    const setupData = structuredClone(rules.from(script.start));
    let state = InitializeGame({ game, numPlayers: 1, setupData });
    const moves = script.moves.map(({ action, at }) => ({
      type: 'MAKE_MOVE' as const,
      payload: { type: 'move', args: [action, at], playerID: '0', credentials: '' },
    }));
    return () => {
      for (const move of moves) state = reduce(state, move);
      return () => rules.outcome(state.G as Plain);
    };
  };
}

/** No checks, no time and no events: the practical limit. */
export const bareWordle =
  (outcome: (state: PlainWordle) => string): Side<Script<WordleState, WordleAction>> =>
  (script) =>
  () => {
    let state: PlainWordle = { answer: script.start.target, rows: [] };
    for (const { action } of script.moves) {
      const { answer, rows } = state;
      const { word } = action;
      state = { answer, rows: [...rows, { word, marks: colours(word, answer) }] };
    }
    return () => outcome(state);
  };

export const hangmanEngine: Side<Script<HangmanState, HangmanAction>> = (script) => {
  const game = new HangmanEngine(script.start.hidden, { maxAttempt: 8 });
  return () => {
    for (const { action } of script.moves) game.guess(letterOf(action));
    return () => [game.status === 'WON', game.failedGuesses].join();
  };
};
