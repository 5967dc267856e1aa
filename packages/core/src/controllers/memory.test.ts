import { expect, it } from 'vitest';
import { manualClock, memory } from '../index.js';
import { memoryController } from './index.js';
import { slowLine } from './line.fixture.js';

function open() {
  const clock = manualClock();
  const line = slowLine(memory({ recallMs: 30_000, maxErrors: 3 }), { clock });
  const board = memoryController(line, { lang: 'en' });
  const marked = (state) =>
    board.getSnapshot().cells.flatMap((cell, index) => (cell.state === state ? [index] : []));
  return { clock, line, board, marked };
}

it('says the pattern, takes picks only in their turn, and shows each while it waits', () => {
  const { clock, line, board, marked } = open();
  expect(board.getSnapshot()).toMatchObject({
    prompt: 'Get ready',
    limits: ['30 s to recall', '3 errors left'],
  });
  clock.advance(1500);
  const lit = marked('lit');
  const { cells, announcement } = board.getSnapshot();
  expect(announcement.split('; ').sort()).toEqual(lit.map((cell) => cells[cell].name).sort());
  board.pick(lit[0]);
  expect([lit.length, line.waiting]).toEqual([3, []]);

  clock.advance(2000);
  board.pick(lit[0]);
  expect([marked('lit'), marked('pending')]).toEqual([[], [lit[0]]]);
  line.answer();
  expect([marked('found'), board.getSnapshot().prompt]).toEqual([[lit[0]], '2 to go']);
  clock.advance(30_000);
  expect(board.getSnapshot()).toMatchObject({ over: true, prompt: '' });
  expect(board.getSnapshot().announcement).toContain(board.getSnapshot().verdict);
  expect(board.press('ArrowDown')).toBe(false);
});

it('moves a cursor that the edges stop, and picks its cell', () => {
  const { clock, line, board } = open();
  clock.advance(3500);
  const keys = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'End', 'ArrowRight', 'Home', 'ArrowRight'];
  expect(keys.map((key) => board.press(key) && board.getSnapshot().cursor)).toEqual([
    0, 0, 4, 7, 7, 4, 5,
  ]);
  expect([board.press('a'), board.press(' ')]).toEqual([false, true]);
  expect(line.waiting).toEqual([{ type: 'pick', cell: 5 }]);
  board.dispose();
});
