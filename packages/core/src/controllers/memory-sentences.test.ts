import { expect, it } from 'vitest';
import { createSession, manualClock, memory } from '../index.js';
import { memoryController } from './index.js';
import { named, puppet } from './line.fixture.js';

const START = { ...createSession(memory(), { clock: manualClock() }).view, rows: 2, cols: 3 };
const TOTALS = 'time: seconds(12.3). errors: 0.';

function open(view = {}, over = false) {
  const game = puppet({ ...START, ...view }, { over, timeMs: 12_340, cleared: 4 });
  const board = memoryController(game, { translate: named });
  return { game, board, shown: board.getSnapshot };
}

it.each([
  [{ phase: 'ready' }, 'get-ready'],
  [{ phase: 'showing' }, 'watch'],
  [{ phase: 'showing', cue: true }, 'remember-these'],
  [{ phase: 'recalling', targets: 3 }, 'your-turn · 3'],
  [{ phase: 'recalling', targets: 3, found: [1] }, 'cells-left(2)'],
  [{ phase: 'level-done' }, ''],
  [{ phase: 'over' }, ''],
])('prompts %j', (view, prompt) => {
  expect(open(view).shown()).toMatchObject({ prompt, verdict: '' });
});

it.each([
  [{ recallMs: null, maxErrors: 3 }, []],
  [{ recallMs: 9600, maxErrors: null }, ['recall-limit(10)']],
  [{ recallMs: 9600, maxErrors: 3, errors: 1 }, ['recall-limit(10)', 'errors-left(2)']],
])('has the limits of %j', (view, limits) => {
  expect(open(view).shown().limits).toEqual(limits);
});

it.each([
  [{ outcome: 'won', startLevel: 1 }, 'all-levels'],
  [{ outcome: 'won', startLevel: 3, level: 3 }, 'level-done(3|3)'],
  [{ outcome: 'won', startLevel: 3, level: 5 }, 'levels-done(3|5)'],
  [{ outcome: 'errors', startLevel: 3 }, 'too-many-errors'],
  [{ outcome: 'time' }, 'out-of-time'],
  [{ outcome: null }, 'run-over'],
])('has a verdict on %j', (view, verdict) => {
  expect(open(view, true).shown().verdict).toBe(verdict);
});

it.each([
  [{ type: 'level-started' }, 'level-number(1). grid(2|3). recall-limit(5)'],
  [{ type: 'showing' }, 'cell(1|2); cell(2|3)'],
  [{ type: 'recalling' }, 'your-turn'],
  [{ type: 'found' }, 'cell-found'],
  [{ type: 'missed' }, 'cell-missed'],
  [{ type: 'level-done', level: 2 }, `level-done(2) ${TOTALS}`],
  [{ type: 'over' }, `run-over levels: 4. ${TOTALS}`],
  [{ type: 'gave-up' }, `run-over levels: 4. ${TOTALS}`],
  [{ type: 'rejected', reason: 'offline' }, 'move-failed'],
  [{ type: 'rejected', reason: 'not-paused' }, 'move-failed'],
  [{ type: 'rejected', reason: 'paused-server' }, 'move-failed'],
  [{ type: 'rejected', reason: 'already-picked' }, ''],
])('says %j', (event, line) => {
  const { game, shown } = open({ lit: [1, 5], recallMs: 5000, maxErrors: null });
  game.tell({}, event);
  expect(shown().announcement).toBe(line);
});

it('drops a notice at the next pick that arrives', () => {
  const { game, shown } = open();
  game.tell({}, { type: 'rejected', reason: 'offline' });
  game.tell({}, { type: 'found' });
  expect(shown().notice).toBe('');
});

it('marks each cell once, with what is known before what waits', () => {
  const { game, board, shown } = open({
    phase: 'recalling',
    found: [0],
    missed: [1],
    lit: [0, 1, 2, 9],
  });
  [0, 3, 4].forEach(board.pick);
  board.send({ type: 'give-up', cell: 5 });
  const states = () => shown().cells.map(({ state }) => state);
  expect(states()).toEqual(['found', 'missed', 'lit', 'pending', 'pending', '']);
  game.tell(
    {},
    { type: 'found' },
    { type: 'missed' },
    { type: 'not-found' },
    { type: 'found-all' },
  );
  expect(states()).toEqual(['found', 'missed', 'lit', '', 'pending', '']);
  board.dispose();
});

it.each([
  [4, 'ArrowUp', 1],
  [3, 'ArrowUp', 0],
  [2, 'ArrowUp', 2],
  [1, 'ArrowDown', 4],
  [4, 'ArrowDown', 4],
  [4, 'ArrowLeft', 3],
  [3, 'ArrowLeft', 3],
  [2, 'ArrowRight', 2],
  [4, 'Home', 3],
  [1, 'End', 2],
])('moves the cursor from %i by %s to %i', (from, key, to) => {
  const { board, shown } = open();
  board.moveTo(from);
  expect([board.press(key), shown().cursor]).toEqual([true, to]);
});

it('picks with Enter, keeps the cursor on the grid, and starts a level in its corner', () => {
  const { game, board, shown } = open({ phase: 'recalling' });
  board.moveTo(5);
  expect([board.press('Enter'), game.sent]).toEqual([true, [{ type: 'pick', cell: 5 }]]);
  game.tell({ cols: 2 });
  expect(shown().cursor).toBe(3);
  game.tell({}, { type: 'level-started' });
  expect(shown().cursor).toBe(0);
  board.dispose();
});
