import { vi } from 'vitest';
import { wordlePuzzle } from '../puzzles/index.js';
import { listName, LocalData, LocalPuzzles, StoredSession } from './index.js';

export const words = { answers: ['gatos', 'perro', 'mundo'], guesses: null };
export const guess = (word) => ({ type: 'guess', word });

/** One browser. Each `tab()` has its storage, and nothing else. */
export function device() {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const onUnsaved = vi.fn();
  const data = () => new LocalData({ storage: () => storage, prefix: () => 'test:', onUnsaved });
  function tab(options = {}, puzzle = wordlePuzzle({ words })) {
    const own = data();
    const list = listName(own, puzzle.words, { place: '/' });
    const puzzles = new LocalPuzzles(puzzle, own, { list, timeZone: 'UTC', ...options });
    const open = (day) => new StoredSession(puzzles.plan(day), own);
    function play(day, ...actions) {
      const session = open(day);
      for (const action of actions) session.send(action);
      if (session.result.over) puzzles.count(day, session);
      return session;
    }
    return { puzzles, open, play };
  }
  return { items, storage, onUnsaved, data, tab };
}
