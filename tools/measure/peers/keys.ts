// A controller's keys beside an XState actor that takes the same keys. The actor only keeps what is
// typed: it draws no snapshot for a screen, and writes no sentences.
import type { Game, Playable, SessionEvent } from '@recreo/core';
import { assign, createActor, createMachine } from 'xstate';
import type { Side } from '../race.js';
import type { Script } from '../scripts.js';
import type { PlainRules } from './plain-rules.js';
import { sessionAt } from './sides.js';

/** A script whose `moves` are keys, each with the time of the move that it belongs to. */
export interface Typed<State, Action> extends Omit<Script<State, Action>, 'moves'> {
  readonly moves: readonly { readonly key: string; readonly at: number }[];
}

/** How a game is played by keyboard. `draft` is what has been typed, or where the cursor is. */
export interface Keys<State, Action> {
  /** The keys that make each of a script's moves. */
  of(script: Script<State, Action>): string[][];
  type(draft: string, key: string, state: State): string;
  /** The move that Enter makes, and the draft after it. */
  enter(draft: string): [Action, string];
}

export function typed<State, Action>(
  keys: Keys<State, Action>,
  script: Script<State, Action>,
): Typed<State, Action> {
  const lines = keys.of(script);
  const moves = script.moves.flatMap(({ at }, index) =>
    [...(lines[index] ?? []), 'Enter'].map((key) => ({ key, at })),
  );
  return { ...script, moves };
}

export const recreoController =
  <State extends { readonly at: number }, Action, View, Event>(
    game: Game<State, Action, View, Event>,
    controller: (playable: Playable<Action, View, SessionEvent<NoInfer<Event>>>) => {
      press(key: string): boolean;
      subscribe(listener: () => void): unknown;
    },
    outcome: (state: State) => string,
  ): Side<Typed<State, Action>> =>
  (script) => {
    const { session, setTime } = sessionAt(game, script);
    const board = controller(session);
    board.subscribe(() => undefined);
    return () => {
      for (const { key, at } of script.moves) {
        setTime(at);
        board.press(key);
      }
      return () => outcome(session.state);
    };
  };

export function xstateKeys<State, Action, Plain extends object>(
  rules: PlainRules<State, Action, Plain>,
  keys: Keys<State, Action>,
): Side<Typed<State, Action>> {
  interface Context {
    readonly start: State;
    readonly board: Plain;
    readonly draft: string;
  }
  const machine = createMachine({
    types: {} as {
      context: Context;
      input: Context;
      events: { type: 'key' | 'enter'; key: string; at: number };
    },
    context: ({ input }) => input,
    initial: 'playing',
    states: {
      playing: {
        on: {
          key: {
            actions: assign(({ context: { draft, start }, event }) => ({
              draft: keys.type(draft, event.key, start),
            })),
          },
          enter: {
            actions: assign(({ context: { board, draft }, event: { at } }) => {
              const [action, next] = keys.enter(draft);
              const change = rules.allows(board, action, at) && rules.apply(board, action, at);
              return { board: { ...board, ...change }, draft: next };
            }),
          },
        },
        always: { guard: ({ context }) => rules.isOver(context.board), target: 'over' },
      },
      over: { type: 'final' },
    },
  });
  return ({ start, moves }) => {
    const input = { start, board: rules.from(start), draft: '' };
    const actor = createActor(machine, { input }).start();
    actor.subscribe(() => undefined);
    const events = moves.map((move) => ({
      type: move.key === 'Enter' ? ('enter' as const) : ('key' as const),
      ...move,
    }));
    return () => {
      for (const event of events) actor.send(event);
      return () => rules.outcome(actor.getSnapshot().context.board);
    };
  };
}
