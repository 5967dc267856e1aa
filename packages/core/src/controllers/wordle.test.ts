import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createSession, series, wordle } from '../index.js';
import { wordleController } from './index.js';
import { slowLine, type } from './line.fixture.js';

const words = { answers: ['cañón'], guesses: ['gatos', 'perro', 'mundo', 'libro', 'campo'] };
const game = wordle({ words });
const open = (playable = createSession(game), options = { lang: 'en' }) =>
  wordleController(playable, options);
const rowsOf = (board) =>
  board
    .getSnapshot()
    .rows.map((row) =>
      row
        .map(({ letter }) => letter || '_')
        .join('')
        .replace(/_+$/, ''),
    )
    .filter(Boolean);

afterEach(() => vi.useRealTimers());

describe('typing', () => {
  it('fills the row whatever the case or the accent, and says which keys it used', () => {
    const board = open();
    expect(type(board, 'CaÑÓ1nx')).toEqual([true, true, true, true, false, true, true]);
    expect(board.getSnapshot()).toMatchObject({ row: 0, cursor: 5, over: false });
    expect(rowsOf(board)).toEqual(['cañon']);
    expect(['Tab', 'F5', 'ArrowUp'].map(board.press)).toEqual([false, false, false]);
  });

  it.each([
    ['g t s', 'g_t_s', 5],
    ['gat←←o', 'got', 2],
    ['→→t', '__t', 3],
    ['gatos←←⌫', 'gat_s', 3],
    ['gatos⌫⌫', 'gat', 3],
    ['⌫←g', 'g', 1],
  ])('%s leaves %s, with the cursor at %i', (keys, row, cursor) => {
    const board = open();
    type(board, keys);
    expect([rowsOf(board), board.getSnapshot().cursor]).toEqual([[row], cursor]);
  });

  it('goes to a tile that is tapped, and refuses a row with a blank', () => {
    const board = open();
    type(board, 'g tos⏎');
    expect(board.getSnapshot().notice).toMatch(/5 letters/);
    board.moveTo(1);
    type(board, 'a⏎');
    expect(board.getSnapshot()).toMatchObject({ notice: '', row: 1, cursor: 0 });
  });

  it('marks a guess and its keys, announces it, and ignores a second Enter', () => {
    const board = open();
    type(board, 'campo⏎⏎');
    const { rows, keys, announcement, notice } = board.getSnapshot();
    expect(rows[0].map(({ state }) => state).join()).toBe('correct,correct,absent,absent,present');
    expect([keys.c, keys.o, notice]).toEqual(['correct', 'present', '']);
    expect(announcement).toMatch(/^campo: C in place, A in place, M not there.*5 tries/);
  });

  it('keeps a refused word, and takes no key once the game is over', () => {
    const board = open();
    type(board, 'aeiou⏎');
    expect(rowsOf(board)).toEqual(['aeiou']);
    expect(board.getSnapshot()).toMatchObject({ effect: 'rejected', row: 0 });
    board.send({ type: 'give-up' });
    expect(board.getSnapshot()).toMatchObject({ over: true, row: null });
    expect(board.getSnapshot().verdict).toContain('CAÑÓN');
    expect([board.press('a'), rowsOf(board)]).toEqual([false, []]);
  });

  it('has a clean board for each word of a series', () => {
    const one = (word) => wordle({ words: { answers: [word], guesses: null } });
    const board = open(createSession(series(['sol', 'luna'], one, { shuffle: false })));
    type(board, 'mar⏎so');
    board.send({ type: 'skip' });
    board.send({ type: 'continue' });
    type(board, 'luna');
    expect(rowsOf(board)).toEqual(['luna']);
  });
});

describe('as a store', () => {
  it('calls a listener at once, and then only when the snapshot is another', () => {
    const session = createSession(game);
    const board = open(session);
    const seen = [];
    const stop = board.subscribe((snapshot) => seen.push(snapshot));
    type(board, '1⌫');
    expect(seen).toHaveLength(1);
    expect(board.getSnapshot()).toBe(seen[0]);
    type(board, 'gatos⏎');
    expect(seen).toHaveLength(7);
    stop();
    board.subscribe((snapshot) => seen.push(snapshot));
    board.dispose();
    session.send({ type: 'guess', word: 'perro' });
    expect(seen).toHaveLength(8);
  });

  it("speaks Spanish, or a host's own messages", () => {
    const noticeIn = (options) => {
      const board = open(createSession(game), options);
      type(board, 'aeiou⏎');
      return board.getSnapshot().notice;
    };
    expect(noticeIn({})).toMatch(/diccionario/);
    expect(noticeIn({ lang: 'fr', messages: { fr: { 'unknown-word': 'Inconnu' } } })).toBe(
      'Inconnu',
    );
  });

  it('names an argument that is no running game', () => {
    expect(() => wordleController(game)).toThrow(/playable\.send/);
  });
});

describe('on a slow line', () => {
  it('takes the next words under a pending one, and sends none twice', () => {
    const line = slowLine(game);
    const board = open(line);
    type(board, 'gatos⏎gatos⏎perro⏎mu');
    expect(line.waiting.map(({ word }) => word)).toEqual(['gatos', 'perro']);
    expect(
      board
        .getSnapshot()
        .rows.map(([{ state }]) => state)
        .join(),
    ).toBe('pending,pending,typed,,,');
    line.answer(2);
    expect(rowsOf(board)).toEqual(['gatos', 'perro', 'mu']);
  });

  it('gives a refused word back, ahead of the one that was begun', () => {
    const line = slowLine(game);
    const board = open(line);
    type(board, 'aeiou⏎pe');
    line.answer();
    type(board, 'rro');
    expect(rowsOf(board)).toEqual(['aeiou', 'perro']);
  });

  it('gives back a word that is never answered', () => {
    vi.useFakeTimers();
    const board = open(slowLine(game));
    type(board, 'gatos⏎');
    vi.advanceTimersByTime(15_000);
    expect(board.getSnapshot().rows[0][0]).toEqual({ letter: 'g', state: 'typed' });
    expect(board.getSnapshot().notice).toMatch(/did not go through/);
  });

  it('shows the moves that a remote game holds already', () => {
    const line = Object.assign(slowLine(game), { pending: [{ type: 'guess', word: 'gatos' }] });
    const { row, rows } = open(line).getSnapshot();
    expect([row, rows[0][0]]).toEqual([1, { letter: 'g', state: 'pending' }]);
  });

  it('types nothing behind a give-up', () => {
    const line = slowLine(game);
    const board = open(line);
    board.send({ type: 'give-up' });
    type(board, 'gatos⏎');
    expect([line.waiting, rowsOf(board)]).toEqual([[{ type: 'give-up' }], []]);
    board.dispose();
  });

  it('plays good words once and in order, however their answers are timed', () => {
    fc.assert(
      fc.property(
        fc.shuffledSubarray(words.guesses),
        fc.infiniteStream(fc.nat(3)),
        (typed, lag) => {
          const line = slowLine(game);
          const board = open(line);
          for (const key of typed.map((word) => `${word}⏎`).join('')) {
            type(board, key);
            if (lag.next().value === 0) line.answer();
          }
          line.answer(Infinity);
          expect([line.view.rows.map(({ word }) => word), rowsOf(board)]).toEqual([typed, typed]);
        },
      ),
    );
  });
});
