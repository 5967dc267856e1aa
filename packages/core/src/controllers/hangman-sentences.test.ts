import { describe, expect, it, vi } from 'vitest';
import { createSession, hangman } from '../index.js';
import { describeSlots, hangmanController } from './index.js';
import { named, puppet, type } from './line.fixture.js';

const themes = [{ id: 'a', name: 'Mar', words: ['o-la'] }];
const START = createSession(hangman({ themes, roundMs: null, rounds: 2, solve: true })).view;
const SLOTS = 'word-so-far(3|blank, -, blank, blank)';

function open(view = {}, options = {}) {
  const game = puppet({ ...START, ...view });
  const board = hangmanController(game, { translate: named, ...options });
  return { game, board, shown: board.getSnapshot };
}

it('reads a word out, and counts only its letters', () => {
  expect(describeSlots(named, ['ñ', null, ' ', '!'])).toBe('word-so-far(2|Ñ, blank, space, !)');
});

it.each([
  [{}, `round-of(1|2). Mar. ${SLOTS}`],
  [{ rounds: null, theme: '' }, `round(1|0). ${SLOTS}`],
])('introduces a round: %j', (view, line) => {
  const { board, shown } = open(view);
  board.introduce();
  expect(shown().announcement).toBe(line);
});

it.each([
  [{ type: 'hit', letter: 'o' }, `O, hit. ${SLOTS}`],
  [{ type: 'revealed', letter: 'o' }, `O, hit. ${SLOTS}`],
  [{ type: 'miss', letter: 'z' }, 'Z, miss. attempts-left(8)'],
  [{ type: 'wrong-word', word: 'ala' }, 'ALA, miss. attempts-left(8)'],
  [{ type: 'joker-used', joker: 'time' }, 'time, joker-active'],
  [{ type: 'joker-used', joker: 'other' }, 'other, joker-used'],
  [{ type: 'round-started' }, `round-of(1|2). Mar. ${SLOTS}`],
  [{ type: 'rejected', reason: 'already-tried' }, 'already-tried'],
  [{ type: 'rejected', reason: 'offline' }, 'move-failed'],
  [{ type: 'rejected', reason: 'not-round-one' }, 'move-failed'],
  [{ type: 'rejected', reason: 'round-over' }, ''],
  [{ type: 'rejected', reason: 'game-over' }, ''],
])('says %j', (event, line) => {
  const { game, shown } = open({ jokers: { time: 'active' } });
  game.tell({}, event);
  expect(shown().announcement).toBe(line);
});

const [WON, LOST] = [{ won: true }, { won: false }];

it.each([
  [{ phase: 'round-won', outcome: 'won' }, 'round-won'],
  [{ phase: 'round-lost', outcome: 'time' }, 'out-of-time'],
  [{ phase: 'round-lost', outcome: 'skipped' }, 'word-skipped'],
  [{ phase: 'over', outcome: 'won', history: [WON, WON] }, 'run-won'],
  [{ phase: 'over', outcome: 'won', history: [LOST, WON] }, 'run-over'],
  [{ phase: 'over', outcome: 'attempts', gaveUp: true }, 'run-over'],
  [{ phase: 'over', outcome: null }, 'run-over'],
])('has a verdict on %j', (view, verdict) => {
  expect(open(view).shown().verdict).toBe(verdict);
});

it.each(['round-won', 'round-lost', 'gave-up'])('clears what was typed at %s', (end) => {
  const { game, board, shown } = open();
  type(board, 'ol');
  game.tell({ phase: 'round-won', outcome: 'won', word: 'o-la', score: 5 }, { type: end });
  expect(shown()).toMatchObject({
    typed: '',
    isWord: false,
    announcement: 'round-won o-la. score: 5. any-key',
  });
});

it('offers no key when a match has ended the run, and takes none', () => {
  const { game, board, shown } = open();
  game.result = { over: true };
  game.tell({}, { type: 'gave-up' });
  expect(shown()).toMatchObject({ verdict: 'run-over', announcement: 'run-over . score: 0. ' });
  expect([board.press('a'), game.sent]).toEqual([false, []]);
});

it('leaves the keys that scroll alone between rounds', () => {
  const { game, board } = open({ phase: 'round-won', outcome: 'won' });
  expect(['PageDown', 'ArrowUp', 'NextPage'].map(board.press)).toEqual([false, false, true]);
  expect(game.sent).toEqual([{ type: 'continue' }]);
});

describe('typing', () => {
  it('erases, leaves a word with Escape, and passes over the signs of a phrase', () => {
    const { board, shown } = open();
    expect(['-', 'Escape', 'o', 'Escape', '-', 'Tab'].map(board.press)).toEqual([
      false,
      false,
      true,
      false,
      true,
      false,
    ]);
    type(board, 'laa⌫');
    board.press('Delete');
    expect(shown()).toMatchObject({ typed: 'ol', isWord: true });
    expect(board.press('Tab')).toBe(false);
    expect([board.press('Escape'), shown().typed, shown().isWord]).toEqual([true, '', false]);
    type(board, 'a'.repeat(201));
    expect(shown().typed).toHaveLength(200);
  });

  it('takes no sign where no word can be guessed', () => {
    expect(type(open({ canSolve: false }).board, 'o-')).toEqual([true, false]);
  });

  it('spells a word on the screen keyboard', () => {
    const { game, board, shown } = open();
    board.toggleWord();
    expect(shown()).toMatchObject({ isWord: true, notice: 'spell-word' });
    board.tap('o');
    expect(shown()).toMatchObject({ typed: 'o', isWord: true, notice: '' });
    type(board, '⏎');
    expect([shown().notice, game.sent]).toEqual(['word-length(3)', []]);
    type(board, 'la⏎');
    expect([game.sent, shown().isWord, shown().keys]).toEqual([
      [{ type: 'solve', word: 'ola' }],
      false,
      {},
    ]);
  });

  it('counts the letters that are shown already, and knows any word that was tried', () => {
    const { board, shown } = open({ slots: ['o', '-', null, null], wrongWords: ['ala', 'o so'] });
    type(board, 'oso⏎');
    expect(shown().notice).toBe('word-tried');
  });

  it('sends an empty Enter for the game to refuse, but not behind another move', () => {
    const { game, board } = open();
    type(board, '⏎');
    expect(game.sent).toEqual([{ type: 'guess', letter: '' }]);
    type(board, 'a⏎');
    expect(game.sent).toHaveLength(2);
  });

  it('takes nothing behind a give-up', () => {
    const { game, board, shown } = open();
    board.tap('z');
    board.send({ type: 'give-up' });
    board.tap('a');
    expect([type(board, 'a1'), game.sent.length, shown().typed]).toEqual([[true, false], 2, '']);
  });
});

describe('a word that does not arrive', () => {
  const FAILED = { type: 'rejected', reason: 'offline' };
  function after(keys, ...events) {
    const { game, board, shown } = open();
    type(board, keys);
    for (const event of events) game.tell({}, event);
    return [shown().typed, shown().isWord];
  }

  it('comes back', () => expect(after('ola⏎', FAILED)).toEqual(['ola', true]));

  it('stays a word while it is erased', () => {
    const { game, board, shown } = open();
    type(board, 'ola⏎');
    game.tell({}, FAILED);
    type(board, '⌫⌫');
    expect(shown()).toMatchObject({ typed: 'o', isWord: true });
  });

  it('does not replace what was typed since', () => {
    expect(after('ola⏎x', FAILED)).toEqual(['x', false]);
  });

  it('is not one that the rules refused or answered, nor a letter', () => {
    const none = ['', false];
    expect(after('ola⏎', { type: 'rejected', reason: 'already-tried' })).toEqual(none);
    expect(after('ola⏎', { type: 'wrong-word', word: 'ola' }, FAILED)).toEqual(none);
    expect(after('o⏎', FAILED)).toEqual(none);
  });
});

it('counts one answer for each move', () => {
  const { game, board, shown } = open();
  [...'xyz'].forEach(board.tap);
  game.tell({}, { type: 'miss', letter: 'x' }, { type: 'hit-streak' }, { type: 'near-miss' });
  expect(shown().keys).toEqual({ y: 'pending', z: 'pending' });
  board.dispose();
});

it('tells an announcer each line and each notice', () => {
  const announcer = { say: vi.fn(), notify: vi.fn() };
  const { game, shown } = open({}, { announcer });
  game.tell({}, { type: 'miss', letter: 'z' }, { type: 'rejected', reason: 'offline' });
  expect([announcer.say.mock.calls, announcer.notify.mock.calls]).toEqual([
    [['Z, miss. attempts-left(8)']],
    [['move-failed']],
  ]);
  game.tell({});
  expect(shown().announcement).toBe('Z, miss. attempts-left(8) move-failed');
});
