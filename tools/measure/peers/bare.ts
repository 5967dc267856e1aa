// The practical limit: reducers on packed integers, with no checks, no time and no events.
// Each move makes one small object, which a pure reducer cannot avoid.
import type {
  HangmanAction,
  HangmanState,
  MemoryAction,
  MemoryState,
  WordleAction,
  WordleState,
} from '@recreo/core';
import type { Side } from '../race.js';
import type { Script } from '../scripts.js';
import { cellOf, letterOf, wordOf, type PlainWordle } from './plain-rules.js';

const MARKS = ['absent', 'present', 'correct'];

interface Row {
  readonly word: string;
  /** Two bits for each mark. */
  readonly code: number;
  readonly above: Row | null;
}

function markPacked(guess: string, answer: string): number {
  let code = 0;
  let used = 0;
  for (let index = 0; index < 5; index++) {
    if (guess.charCodeAt(index) !== answer.charCodeAt(index)) continue;
    code |= 2 << (2 * index);
    used |= 1 << index;
  }
  for (let index = 0; index < 5; index++) {
    if (code & (2 << (2 * index))) continue;
    const letter = guess.charCodeAt(index);
    for (let copy = 0; copy < 5; copy++) {
      if (used & (1 << copy) || answer.charCodeAt(copy) !== letter) continue;
      code |= 1 << (2 * index);
      used |= 1 << copy;
      break;
    }
  }
  return code;
}

function unpackRows(row: Row | null): PlainWordle['rows'] {
  if (!row) return [];
  const marks = Array.from(row.word, (_, index) => MARKS[(row.code >> (2 * index)) & 3] ?? '');
  return [...unpackRows(row.above), { word: row.word, marks }];
}

export const bareWordle =
  (outcome: (state: PlainWordle) => string): Side<Script<WordleState, WordleAction>> =>
  ({ start: { target }, moves }) =>
  () => {
    let row: Row | null = null;
    for (const { action } of moves) {
      const word = wordOf(action);
      row = { word, code: markPacked(word, target), above: row };
    }
    return () => outcome({ answer: target, rows: unpackRows(row) });
  };

/** For words of the letters a to z. */
export const bareHangman: Side<Script<HangmanState, HangmanAction>> = ({ start, moves }) => {
  const bit = (letter: string): number => 1 << (letter.charCodeAt(0) - 97);
  const letters = start.hidden.replaceAll(' ', '').split('');
  const hidden = letters.reduce((bits, letter) => bits | bit(letter), 0);
  return () => {
    let state = { hidden, errors: 0 };
    for (const { action } of moves) {
      const left = state.hidden & ~bit(letterOf(action));
      state = { hidden: left, errors: state.errors + Number(left === state.hidden) };
    }
    return () => [state.hidden === 0, state.errors].join();
  };
};

export const bareMemory: Side<Script<MemoryState, MemoryAction>> = ({ start, moves }) => {
  const targets = new Uint8Array(start.board.rows * start.board.cols);
  for (const cell of start.board.targets) targets[cell] = 1;
  return () => {
    let state = { found: 0, missed: 0 };
    for (const { action } of moves) {
      const hit = targets[cellOf(action)] ?? 0;
      state = { found: state.found + hit, missed: state.missed + 1 - hit };
    }
    return () => [state.found, state.missed].join();
  };
};
