// Concurrent writers of one key would conflict and retry. Within a process they queue instead, so
// only other processes can cause a conflict.
import { RecreoError } from '../error.js';
import { systemClock } from '../system.js';

/** How long a store, or a server's own function, may stay silent. */
export const TIMEOUT_MS = 5000;

export const isTimeout = (error: unknown): boolean =>
  error instanceof RecreoError && error.code === 'store-timeout';

/** A client's own timeout may end once its command is sent, and a frozen server never answers. */
export function inTime<Value>(name: string, answer: Value | PromiseLike<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const cancel = systemClock.schedule(TIMEOUT_MS, () =>
      reject(new RecreoError('store-timeout', `${name} gave no answer in ${TIMEOUT_MS} ms.`)),
    );
    Promise.resolve(answer).then(resolve, reject).then(cancel, cancel);
  });
}

/** The last turn at each key of a store. A second copy of core only has queues of its own. */
const queues = /* @__PURE__ */ new WeakMap<object, Map<string, Promise<unknown>>>();

/** Runs `work` after the earlier calls for this key. All who wait behind a timeout share it. */
export function inTurn<Value>(
  store: object,
  key: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const queue = queues.get(store) ?? new Map<string, Promise<unknown>>();
  queues.set(store, queue);
  const afterFailure = (error: unknown): Promise<Value> => {
    if (isTimeout(error)) throw error;
    return work();
  };
  const turn = queue.get(key)?.then(work, afterFailure) ?? work();
  const leave = (): boolean => queue.get(key) === turn && queue.delete(key);
  queue.set(key, turn);
  turn.then(leave, leave);
  return turn;
}
