import { expect, it } from 'vitest';
import { callsFields, replyIn, storedMove, withCall } from './stored-move.js';

it('remembers more ids than replies, and of both the latest', () => {
  let calls;
  for (const id of 'abcd') calls = withCall(calls, id, [id], { ids: 3, replies: 2 });
  expect([...'abcd'].map((id) => replyIn(calls, id))).toEqual([undefined, [], ['c'], ['d']]);
  expect(() => callsFields().ids([1], 'invalid-state', 'ids')).toThrow('ids.0');
});

it('plays a repeated call as a tick, after the events that it had', () => {
  const game = {
    step: (state, { type }, now) => ({ state: state + 1, events: [`${type} ${now}`] }),
  };
  const move = (earlier) =>
    storedMove(game, { startedAt: 1000, now: 0, state: 1 }, { type: 'go' }, 1250, earlier);
  expect(move(undefined)).toEqual({ now: 250, state: 2, events: ['go 250'] });
  expect(move(['went']).events).toEqual(['went', 'tick 250']);
});
