// One key takes one write at a time. So the calls for it that arrive meanwhile share the next read
// and write, and a busy key costs less for each call than a quiet one.
import type { Change, Records } from './records.js';
import { isTimeout } from './turns.js';

/** Fewer than any record remembers of its latest calls, so that a write that landed is recognised. */
const MAX_TOGETHER = 32;

/** Decides on a value that may hold earlier calls' changes and is not stored yet, so it has no side effect. */
export type PureDecide<Value, Answer> = (
  value: Value | null,
) => Change<Value, Answer> & { readonly write?: Value | undefined };

interface Call<Value> {
  readonly decide: PureDecide<Value, unknown>;
  readonly resolve: (answer: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Gives how to settle each call once the write is through. One that throws changes nothing. */
function decideAll<Value>(
  calls: readonly Call<Value>[],
  stored: Value | null,
): Change<Value, (() => void)[]> {
  let write: Value | undefined;
  const answer = calls.map(({ decide, resolve, reject }) => {
    try {
      const change = decide(write ?? stored);
      write = change.write ?? write;
      return () => resolve(change.answer as never);
    } catch (error) {
      return () => reject(error);
    }
  });
  return { answer, write };
}

/** As `records.change`, with the calls for each key in order, and as many as wait in one write. */
export function together<Value>(
  records: Records<Value>,
): <Answer>(key: string, decide: PureDecide<Value, Answer>) => Promise<Answer> {
  const queues = new Map<string, Call<Value>[]>();

  async function drain(key: string, queue: Call<Value>[]): Promise<void> {
    while (queue.length > 0) {
      const calls: Call<Value>[] = [];
      try {
        const settles = await records.change(key, (stored) => {
          calls.push(...queue.splice(0, MAX_TOGETHER - calls.length));
          return decideAll(calls, stored);
        });
        for (const settle of settles) settle();
      } catch (error) {
        // A read that failed took no call. All who wait behind a timeout share it.
        if (calls.length === 0 || isTimeout(error)) calls.push(...queue.splice(0));
        for (const { reject } of calls) reject(error);
      }
    }
    queues.delete(key);
  }

  return (key, decide) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(key) ?? [];
      queue.push({ decide, resolve, reject });
      if (queues.has(key)) return;
      queues.set(key, queue);
      void drain(key, queue);
    });
}
