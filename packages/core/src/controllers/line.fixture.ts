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
