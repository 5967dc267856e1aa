import { createSession } from '../index.js';

/** A game at the end of a slow line: a move reaches it only when the test lets it through. */
export function slowLine(game, options = {}) {
  const session = createSession(game, { seed: 'slow', ...options });
  const waiting = [];
  return {
    session,
    waiting,
    get view() {
      return session.view;
    },
    get result() {
      return session.result;
    },
    now: session.now,
    subscribe: session.subscribe,
    send: (action) => void waiting.push(action),
    answer: (count = 1) => waiting.splice(0, count).forEach((action) => session.send(action)),
  };
}

/** Presses keys. `⏎`, `⌫`, `←` and `→` stand for theirs. */
export function type(board, keys) {
  const named = { '⏎': 'Enter', '⌫': 'Backspace', '←': 'ArrowLeft', '→': 'ArrowRight' };
  return [...keys].map((key) => board.press(named[key] ?? key));
}

/** A `translate` that shows which message was asked for, and with what. */
export const named = (key, values) => (values ? `${key}(${Object.values(values).join('|')})` : key);

/** A game whose test says what happens to it. */
export function puppet(view, result = { over: false }) {
  const listeners = new Set();
  const game = {
    view,
    result,
    sent: [],
    now: () => 7,
    send: (action) => void game.sent.push(action),
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    listeners,
    tell(changes, ...events) {
      game.view = { ...game.view, ...changes };
      for (const listener of listeners) listener(game.view, events);
    },
  };
  return game;
}
