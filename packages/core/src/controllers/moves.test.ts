import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createSession, wordle } from '../index.js';
import { trackMoves } from './index.js';
import { puppet } from './line.fixture.js';

const [A, B, C] = ['a', 'b', 'c'].map((type) => ({ type }));

function tracked(game, answersIn) {
  const moves = trackMoves(game, answersIn);
  const heard = [];
  moves.subscribe((_, events) => heard.push(...events));
  return { moves, heard };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('takes any news as the answer to every move, unless it is told how to count', () => {
  const game = puppet({});
  const { moves } = tracked(game);
  [A, B].forEach(moves.send);
  expect([moves.pending, moves.now()]).toEqual([[A, B], 7]);
  game.tell({});
  expect([moves.pending, vi.getTimerCount()]).toEqual([[], 0]);
});

it('settles as many moves as were answered, and all once the game is over', () => {
  const game = puppet({});
  const { moves } = tracked(game, (_, events) => events.length);
  [A, B, C].forEach(moves.send);
  game.tell({}, 'answer');
  expect(moves.pending).toEqual([B, C]);
  game.result = { over: true };
  game.tell({});
  expect(moves.pending).toEqual([]);
});

it('gives up on a move 15 seconds after the last answer, whatever other news comes', () => {
  const game = puppet({});
  const { moves, heard } = tracked(game, (_, events) => events.length);
  [A, B].forEach(moves.send);
  vi.advanceTimersByTime(10_000);
  game.tell({}, 'answer');
  vi.advanceTimersByTime(14_999);
  game.tell({});
  expect(moves.pending).toEqual([B]);
  vi.advanceTimersByTime(1);
  expect([moves.pending, heard]).toEqual([
    [],
    ['answer', { type: 'rejected', reason: 'unanswered' }],
  ]);
});

it('waits for nothing from a session in the page, whether or not its move did anything', () => {
  const session = createSession(wordle({ words: { answers: ['sol'], guesses: null } }));
  const { moves } = tracked(session, () => 0);
  expect(moves.send({ type: 'guess', word: 'mar' })).toMatchObject([{ type: 'guessed' }]);
  expect(moves.pending).toEqual([]);

  const idle = tracked({ ...puppet({}), send: () => [] }).moves;
  idle.send(A);
  expect([idle.pending, vi.getTimerCount()]).toEqual([[], 0]);
});

it('keeps an earlier move waiting when a later one is answered at once', () => {
  const { moves } = tracked({ ...puppet({}), send: (move) => (move === B ? ['done'] : undefined) });
  [A, B].forEach(moves.send);
  expect(moves.pending).toEqual([A]);
});

it('leaves the waiting to a game that lists its own moves', () => {
  const game = Object.assign(puppet({}), {
    pending: [],
    send: (move) => void game.pending.push(move),
  });
  const { moves } = tracked(game);
  [A, B, { ...A }].forEach(moves.send);
  expect([moves.pending, vi.getTimerCount()]).toEqual([[A, B], 0]);
  game.result = { over: true };
  expect(moves.pending).toEqual([]);
});

it('takes nothing but moves from a `pending` that means something else', () => {
  const pendingOf = (pending) => {
    const { moves } = tracked(Object.assign(puppet({}), { pending }));
    [A, C].forEach(moves.send);
    return moves.pending;
  };
  expect([pendingOf(true), pendingOf(['request', B])]).toEqual([
    [A, C],
    [B, A, C],
  ]);
});

it('shows a move once when the game holds a copy of it', () => {
  const game = puppet({});
  const { moves } = tracked(game);
  [A, B].forEach(moves.send);
  game.pending = [{ ...A }];
  expect(moves.pending).toEqual([A, B]);
});

it('leaves no timer and no listener behind', () => {
  const game = puppet({});
  const { moves } = tracked(game);
  moves.send(A);
  moves.dispose();
  expect([vi.getTimerCount(), game.listeners.size, moves.pending]).toEqual([0, 0, []]);
});
