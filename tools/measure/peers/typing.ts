// How each game is played by keyboard.
import type {
  HangmanAction,
  HangmanState,
  MemoryAction,
  MemoryState,
  WordleAction,
  WordleState,
} from '@recreo/core';
import { times } from '../scripts.js';
import type { Keys } from './keys.js';
import { cellOf, letterOf, wordOf } from './plain-rules.js';

export const wordleKeys: Keys<WordleState, WordleAction> = {
  of: ({ moves }) => moves.map(({ action }) => wordOf(action).split('')),
  type: (draft, key) => (draft.length < 5 ? draft + key : draft),
  enter: (word) => [{ type: 'guess', word }, ''],
};

export const hangmanKeys: Keys<HangmanState, HangmanAction> = {
  of: ({ moves }) => moves.map(({ action }) => [letterOf(action)]),
  type: (_, key) => key,
  enter: (letter) => [{ type: 'guess', letter }, ''],
};

export const memoryKeys: Keys<MemoryState, MemoryAction> = {
  of({ start: { board }, moves }) {
    const places = [0, ...moves.map(({ action }) => cellOf(action))].map(
      (cell) => [Math.floor(cell / board.cols), cell % board.cols] as const,
    );
    const arrows = (steps: number, back: string, on: string): string[] =>
      times(Math.abs(steps), steps < 0 ? back : on);
    return places.slice(1).map(([row, col], index) => {
      const [lastRow = 0, lastCol = 0] = places[index] ?? [];
      return [
        ...arrows(row - lastRow, 'ArrowUp', 'ArrowDown'),
        ...arrows(col - lastCol, 'ArrowLeft', 'ArrowRight'),
      ];
    });
  },
  type(draft, key, { board: { cols } }) {
    const step = { ArrowUp: -cols, ArrowDown: cols, ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
    return String(Number(draft) + step);
  },
  enter: (draft) => [{ type: 'pick', cell: Number(draft) }, draft],
};
