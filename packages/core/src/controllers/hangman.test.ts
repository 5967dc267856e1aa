import { expect, it, vi } from 'vitest';
import { createSession, hangman } from '../index.js';
import { hangmanController } from './index.js';
import { slowLine, type } from './line.fixture.js';

const rules = (options) =>
  hangman({
    themes: [{ id: 'a', name: 'Animales', words: ['oso polar'] }],
    roundMs: null,
    ...options,
  });
const open = (options, own) =>
  hangmanController(createSession(rules(options)), { lang: 'en', ...own });

it('holds the last letter typed until Enter, and tries a tapped one at once', () => {
  const board = open();
  type(board, 'xÓ');
  expect(board.getSnapshot()).toMatchObject({ typed: 'o', keys: {} });
  type(board, '⏎');
  expect(board.getSnapshot().announcement).toMatch(/^O, right\. 8 letters: O, blank, O, space/);
  board.tap('z');
  expect(board.getSnapshot()).toMatchObject({ typed: '', keys: { o: 'hit', z: 'miss' } });
  type(board, 'z⏎');
  expect(board.getSnapshot().notice).not.toBe('');
  expect(board.getSnapshot().view.attemptsLeft).toBe(7);
});

it('takes the whole word, and charges nothing for one that cannot be it', () => {
  const board = open({ solve: true });
  type(board, 'oso⏎');
  expect(board.getSnapshot()).toMatchObject({
    typed: 'oso',
    isWord: true,
    notice: 'The word has 8 letters',
  });
  type(board, ' pardo⏎oso pardo⏎');
  expect(board.getSnapshot()).toMatchObject({
    notice: 'You have tried that word',
    view: { attemptsLeft: 7 },
  });
  board.press('Escape');
  board.toggleWord();
  for (const letter of 'osopolar') board.tap(letter);
  type(board, '⏎');
  expect(board.getSnapshot().view.phase).toBe('round-won');
});

it('goes on with any key but an arrow, and at the end does what its host says', () => {
  const leave = vi.fn();
  const board = open({ rounds: 2 }, { afterRun: () => leave });
  for (const letter of 'osplar') board.tap(letter);
  expect(board.getSnapshot().announcement).toMatch(/oso polar.*Press any key$/);
  expect([board.press('ArrowDown'), board.press('x')]).toEqual([false, true]);
  expect(board.getSnapshot()).toMatchObject({ round: 'Round 2 of 2', verdict: '', typed: '' });
  board.send({ type: 'give-up' });
  expect([board.press('x'), leave.mock.calls.length]).toEqual([true, 1]);
});

it('marks a letter that waits, and sends it once', () => {
  const line = slowLine(rules());
  const board = hangmanController(line);
  board.tap('o');
  board.tap('o');
  type(board, '⏎');
  expect([line.waiting.length, board.getSnapshot().keys]).toEqual([1, { o: 'pending' }]);
  line.answer();
  expect(board.getSnapshot()).toMatchObject({ keys: { o: 'hit' }, pending: [] });
});
