import { describe, expect, it } from 'vitest';
import { createSession, wordle } from '../index.js';
import { describeRow, wordleController } from './index.js';
import { named, puppet, type } from './line.fixture.js';

const START = createSession(
  wordle({ words: { answers: ['sol'], guesses: null }, attempts: 3 }),
).view;
const rowOf = (word) => ({ word, marks: ['correct', 'present', 'absent'] });
const guessed = (word) => ({ type: 'guessed', ...rowOf(word) });
const REFUSED = { type: 'rejected', reason: 'unknown-word' };
const SAID = 'sal: S correct, A present, L absent.';

function open(view = {}, over = false) {
  const game = puppet({ ...START, ...view }, { over });
  const board = wordleController(game, { translate: named });
  const rows = () =>
    board
      .getSnapshot()
      .rows.map((row) => row.map(({ letter }) => letter || '_').join(''))
      .join(' ');
  return { game, board, rows, shown: board.getSnapshot };
}

it('reads a row out', () => expect(describeRow(named, rowOf('sal'))).toBe(SAID));

it('introduces the tries that are left, on a board of empty tiles', () => {
  const { board, shown } = open({ rows: [rowOf('sal')] });
  board.introduce();
  expect(shown()).toMatchObject({ announcement: 'wordle-intro(3|2)', verdict: '', effect: null });
  expect(shown().rows[2]).toEqual(Array(3).fill({ letter: '', state: '' }));
});

it.each([
  [{ phase: 'won', rows: [rowOf('sol')] }, false, 'solved(1)'],
  [{ phase: 'lost', answer: 'sol' }, false, 'answer-was(SOL)'],
  [{ phase: 'lost' }, false, 'out-of-tries'],
  [{ phase: 'lost', gaveUp: true }, false, 'run-over'],
  [{ phase: 'playing' }, true, 'run-over'],
])('has a verdict on %j', (view, over, verdict) => {
  expect(open(view, over).shown()).toMatchObject({ verdict, row: null });
});

it.each([
  [{ rows: [rowOf('sal')] }, [guessed('sal')], `${SAID} tries-left(2)`, 'guessed'],
  [{ rows: [rowOf('sal')], phase: 'won' }, [guessed('sal')], `${SAID} solved(1)`, 'guessed'],
  [{ rows: [rowOf('sal')] }, [], `${SAID} tries-left(2)`, 'guessed'],
  [
    { rows: [rowOf('sal')] },
    [{ ...REFUSED, word: 'sal' }],
    `${SAID} tries-left(2) unknown-word`,
    'rejected',
  ],
  [{ phase: 'lost', answer: 'sol' }, [{ type: 'gave-up' }], 'answer-was(SOL)', null],
  [
    {},
    [
      { type: 'rejected', reason: 'game-over' },
      { type: 'rejected', reason: 'round-over' },
    ],
    '',
    null,
  ],
  [{}, [{ type: 'rejected', reason: 'no-round-yet' }], 'move-failed', 'rejected'],
  [{}, [{ type: 'item-started' }], '', null],
])('says what happens: %j %j', (view, events, announcement, effect) => {
  const { game, shown } = open();
  game.tell(view, ...events);
  expect([
    shown().announcement.replace(/(unknown-word|move-failed)\(.*\)/, '$1'),
    shown().effect,
  ]).toEqual([announcement, effect]);
});

it("says another device's guess with one's own, and no row twice", () => {
  const { game, shown } = open({ rows: [rowOf('pan')] });
  game.tell({ rows: ['pan', 'sal', 'mar'].map(rowOf) }, guessed('mar'), { type: 'other' });
  expect(shown().announcement.match(/\w+(?=:)/g)).toEqual(['sal', 'mar']);
});

it('ends the shake of a refusal at the next key, but not the turn of a guess', () => {
  const { game, board, shown } = open();
  game.tell({}, REFUSED);
  type(board, 'a');
  expect(shown().effect).toBe(null);
  game.tell({ rows: [rowOf('sal')] }, guessed('sal'));
  type(board, 'a');
  expect(shown().effect).toBe('guessed');
});

it('takes only its own keys, and moves no cursor once it is over', () => {
  expect(['NumpadEnter', 'Enter2'].map(open().board.press)).toEqual([false, false]);
  const { board, shown } = open({}, true);
  board.moveTo(2);
  expect(shown().cursor).toBe(0);
});

it('keeps the cursor on the row', () => {
  const { board, shown } = open();
  type(board, '→→→→');
  expect(shown().cursor).toBe(2);
});

describe('with guesses on their way', () => {
  it('holds a short word back, and has no row past the last try', () => {
    const { game, board, rows, shown } = open();
    type(board, 'sal⏎ma⏎');
    expect([game.sent.length, rows()]).toEqual([1, 'sal ma_ ___']);
    expect(type(board, 'r⏎pan⏎x').at(-1)).toBe(true);
    expect([shown().row, rows()]).toEqual([null, 'sal mar pan']);
    board.dispose();
  });

  it('has no row and no guess for a give-up', () => {
    const { board, rows, shown } = open();
    type(board, 'sal⏎');
    board.send({ type: 'give-up' });
    expect([shown().row, rows()]).toEqual([null, 'sal ___ ___']);
    board.dispose();
  });

  it('gives refused words back in their order, and draws no more rows than there are', () => {
    const { game, board, rows } = open();
    type(board, 'aaa⏎bbb⏎⌫');
    game.tell({}, REFUSED);
    game.tell({}, REFUSED, { type: 'not-rejected' });
    expect(rows()).toBe('aaa bbb ___');
    type(board, 'c');
    expect(rows()).toBe('aaa bbb ___');
    game.tell({ rows: ['pan', 'sal'].map(rowOf) });
    expect(rows()).toBe('pan sal aaa');
  });

  it('gives back a word that an earlier row has, if it was refused this time', () => {
    const { game, board, rows } = open({ rows: [rowOf('sal')] });
    type(board, 'sal⏎');
    game.tell({}, REFUSED);
    expect(rows()).toBe('sal sal ___');
  });

  it('keeps a word that was played among other rows, and the cursor of an empty row', () => {
    const { game, board, rows, shown } = open();
    type(board, 'sal⏎→');
    game.tell({ rows: ['pan', 'sal'].map(rowOf) }, guessed('sal'));
    expect([rows(), shown().cursor]).toEqual(['pan sal ___', 1]);
  });

  it('counts only answers as answers', () => {
    const { game, board, shown } = open();
    type(board, 'sal⏎');
    game.tell({}, { type: 'rival-guessed' }, { type: 'guessed-late' });
    expect(shown().rows[0][0].state).toBe('pending');
    board.dispose();
  });
});
