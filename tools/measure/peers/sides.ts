// Recreo and each of its peers, as a side of a race.
import { createRequire } from 'node:module';
import {
  createSession,
  type Game,
  type HangmanAction,
  type HangmanState,
  type Move,
  type Session,
} from '@recreo/core';
import type { Game as BoardGame } from 'boardgame.io';
import { assign, createActor, createMachine, initialTransition, transition } from 'xstate';
import type { Side } from '../race.js';
import type { Script } from '../scripts.js';
import { letterOf, type PlainRules } from './plain-rules.js';

// Node can load these only as CommonJS.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');
const { CreateGameReducer, InitializeGame } =
  require('boardgame.io/internal') as typeof import('boardgame.io/internal');
const HangmanEngine = require('hangman-game-engine') as new (
  word: string,
  options: { maxAttempt: number },
) => { guess(letter: string): void; status: string; failedGuesses: number };

const ignore = (): void => undefined;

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

/** A session at a script's start. Its clock is set by the script, and runs no timer. */
export function sessionAt<State extends { readonly at: number }, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  { start, seed }: Pick<Script<State, Action>, 'start' | 'seed'>,
): { session: Session<State, Action, View, Event>; setTime: (at: number) => void } {
  let now = 0;
  const clock = { now: () => now, schedule: () => ignore };
  const save = { format: 1, game: game.id, seed, now: start.at, moves: [], state: start };
  return {
    session: createSession(game, { save, clock }),
    setTime: (at) => (now = at - start.at),
  };
}

/** With one listener, as a page has. */
export const recreoSession =
  <State extends { readonly at: number }, Action>(
    game: Game<State, Action, unknown, unknown>,
    outcome: (state: State) => string,
  ): Side<Script<State, Action>> =>
  (script) => {
    const { session, setTime } = sessionAt(game, script);
    session.subscribe(ignore);
    return () => {
      for (const { action, at } of script.moves) {
        setTime(at);
        session.send(action);
      }
      return () => outcome(session.state);
    };
  };

function machineOf<State, Action, Plain extends object>(rules: PlainRules<State, Action, Plain>) {
  return createMachine({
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
}

const eventsOf = <Action>(moves: readonly Move<Action>[]): ({ type: 'move' } & Move<Action>)[] =>
  moves.map((move) => ({ type: 'move', ...move }));

/** XState's pure function, which is what `step` is. */
export function xstateTransition<State, Action, Plain extends object>(
  rules: PlainRules<State, Action, Plain>,
): Side<Script<State, Action>> {
  const machine = machineOf(rules);
  return (script) => {
    let [snapshot] = initialTransition(machine, rules.from(script.start));
    const events = eventsOf(script.moves);
    return () => {
      for (const event of events) [snapshot] = transition(machine, snapshot, event);
      return () => rules.outcome(snapshot.context);
    };
  };
}

/** XState's running actor, which is what a session is. It too has one listener. */
export function xstateActor<State, Action, Plain extends object>(
  rules: PlainRules<State, Action, Plain>,
): Side<Script<State, Action>> {
  const machine = machineOf(rules);
  return (script) => {
    const actor = createActor(machine, { input: rules.from(script.start) }).start();
    actor.subscribe(ignore);
    const events = eventsOf(script.moves);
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

export const hangmanEngine: Side<Script<HangmanState, HangmanAction>> = (script) => {
  const game = new HangmanEngine(script.start.hidden, { maxAttempt: 8 });
  return () => {
    for (const { action } of script.moves) game.guess(letterOf(action));
    return () => [game.status === 'WON', game.failedGuesses].join();
  };
};
