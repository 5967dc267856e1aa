import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { RecreoError } from '../index.js';
import { RetryingRequest } from '../remote/index.js';
import { isFinal, RefusalError } from './refusal.js';

function asking() {
  const [tries, told] = [[], []];
  const request = new RetryingRequest(() => told.push(request.state));
  request.ask(
    (signal) => new Promise((resolve, reject) => tries.push({ signal, resolve, reject })),
    (answer) => told.push(answer),
    ({ code }) => told.push(code),
  );
  const settle = (index, how, value) => (tries[index][how](value), vi.advanceTimersByTimeAsync(0));
  return { request, tries, told, settle };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('does nothing before it is asked', () => {
  const onChange = vi.fn();
  const request = new RetryingRequest(onChange);
  request.hurry();
  request.drop();
  expect([request.state, onChange.mock.calls]).toEqual(['settled', []]);
});

it.each([
  ['resolve', 'answer', 'answer'],
  ['reject', new RefusalError('locked', ''), 'locked'],
])('ends at an answer or a refusal: %s', async (how, value, last) => {
  const { request, tries, told, settle } = asking();
  await settle(0, how, value);
  request.hurry();
  expect([told, tries.length, vi.getTimerCount()]).toEqual([['waiting', 'settled', last], 1, 0]);
});

it('tries again after longer and longer, or when the server says', async () => {
  const { tries, told, settle } = asking();
  const waits = [];
  const busy = Object.assign(new RefusalError('unavailable', ''), { retryMs: 77 });
  for (const [index, error] of [new Error(), new Error(), new Error(), busy].entries()) {
    await settle(index, 'reject', error);
    const before = Date.now();
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - before);
  }
  expect([tries.length, waits[2] > waits[0], waits[3]]).toEqual([5, true, 77]);
  expect(told).toEqual(['waiting', 'offline']);
});

it('gives up a try that is silent or hurried, and heeds it no more', async () => {
  const { request, tries, told, settle } = asking();
  request.hurry();
  await settle(0, 'reject', new Error());
  expect(told).toEqual(['waiting']);
  await vi.advanceTimersToNextTimerAsync();
  await settle(1, 'resolve', 'late');
  expect([told, tries.map(({ signal }) => signal.aborted)]).toEqual([
    ['waiting', 'offline'],
    [true, true],
  ]);
  request.drop();
  expect([request.state, vi.getTimerCount()]).toEqual(['settled', 0]);
});

it('takes as final only an error that trying again cannot mend', () => {
  const codes = [
    'locked',
    'not-damaged',
    'store-timeout',
    'unavailable',
    'damaged',
    'misconfigured',
  ];
  expect(codes.filter((code) => isFinal(new RecreoError(code, '')))).toEqual([
    'locked',
    'not-damaged',
  ]);
});
