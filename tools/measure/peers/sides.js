// A side takes a scripted game and does its set-up, untimed. It returns the timed part, which makes
// the moves, and that returns the untimed part that describes the final state.
import { createRequire } from 'node:module';
import { assign, createActor, createMachine } from 'xstate';
import { colours } from './plain-rules.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const HangmanEngine = require('hangman-game-engine');

export const recreo = (game, outcome) => (script) => () => {
  let state = script.start;
  for (const { action, at } of script.moves) state = game.step(state, action, at).state;
  return () => outcome(state);
};

export function xstate(rules) {
  const machine = createMachine({
    context: ({ input }) => input,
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
    const actor = createActor(machine, { input: rules.first(script.start) }).start();
    const events = script.moves.map((move) => ({ type: 'move', ...move }));
    return () => {
      for (const event of events) actor.send(event);
      return () => rules.outcome(actor.getSnapshot().context);
    };
  };
}

export function boardgameIo(rules) {
  const game = {
    disableUndo: true,
    setup: (_, first) => first,
    moves: {
      move: ({ G }, action, at) =>
        rules.allows(G, action, at)
          ? void Object.assign(G, rules.apply(G, action, at))
          : INVALID_MOVE,
    },
    endIf: ({ G }) => rules.isOver(G) || undefined,
  };
  const reduce = CreateGameReducer({ game });
  return (script) => {
    let state = InitializeGame({
      game,
      numPlayers: 1,
      setupData: structuredClone(rules.first(script.start)),
    });
    const moves = script.moves.map(({ action, at }) => ({
      type: 'MAKE_MOVE',
      payload: { type: 'move', args: [action, at], playerID: '0' },
    }));
    return () => {
      for (const move of moves) state = reduce(state, move);
      return () => rules.outcome(state.G);
    };
  };
}

/** No checks, no time and no events: the practical limit. */
export const bareWordle = (outcome) => (script) => () => {
  let state = { answer: script.start.target, rows: [] };
  for (const { action } of script.moves) {
    state = {
      answer: state.answer,
      rows: [...state.rows, { word: action.word, marks: colours(action.word, state.answer) }],
    };
  }
  return () => outcome(state);
};

export const hangmanEngine = (script) => {
  const game = new HangmanEngine(script.start.hidden, { maxAttempt: 8 });
  return () => {
    for (const { action } of script.moves) game.guess(action.letter);
    return () => `${game.status === 'WON'};${game.failedGuesses}`;
  };
};
