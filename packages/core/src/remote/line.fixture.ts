import { manualClock } from '../index.js';
import { createRemote } from './index.js';

const RESULT = { over: false, won: false, score: 0, cleared: 0, errors: 0, timeMs: 0 };
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A server that lists its moves, behind a line whose requests wait until the test decides. */
export function setUp(extras = {}) {
  const clock = manualClock();
  const applied = new Map();
  const requests = [];
  const standing = (events = []) => ({
    seq: applied.size,
    now: clock.now(),
    view: [...applied.values()],
    result: RESULT,
    events,
  });
  const queue = (what, serve) =>
    new Promise((resolve, reject) => {
      requests.push({ what, serve, answer: () => resolve(serve()), resolve, fail: reject });
    });
  const transport = {
    open: () => queue('open', standing),
    send: (action, id) =>
      queue(action, () => {
        applied.set(id, action);
        return standing([`took ${action}`]);
      }),
    isRefusal: (error) => error === 'no',
    ...extras,
  };
  const heard = [];
  const statuses = [];
  const remote = createRemote(transport, standing(), {
    clock,
    onStatus: (status) => statuses.push(status),
  });
  remote.subscribe((_, events) => heard.push(...events));
  const next = async (how, value) => {
    requests.shift()[how](value);
    await settled();
  };
  const waiting = () => requests.map(({ what }) => what);
  return { clock, remote, requests, standing, heard, statuses, next, waiting };
}
