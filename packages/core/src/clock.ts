import { integer } from './schema.js';

/** Where a session gets its time. */
export interface Clock {
  /** Milliseconds from any origin. It never runs back. */
  now(): number;
  /** Runs `run` once, after `delayMs`. Returns a function that cancels it. */
  schedule(delayMs: number, run: () => void): () => void;
}

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** Moves on by `ms`, and runs the timers that fall due, each at its own time. */
  advance(ms: number): void;
}

/**
 * A clock for tests and simulations. It starts at 0.
 *
 * @example
 * ```ts
 * import { createSession, manualClock, memory } from '@recreo/core';
 *
 * const clock = manualClock();
 * const session = createSession(memory(), { clock });
 * clock.advance(1500); // session.view.phase is now 'showing'
 * ```
 */
export function manualClock(): ManualClock {
  let now = 0;
  const timers = new Set<{ at: number; run: () => void }>();
  const earliest = () => [...timers].sort((a, b) => a.at - b.at)[0];

  return {
    now: () => now,
    schedule(delayMs, run) {
      const timer = { at: now + Math.max(0, delayMs), run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const end = now + integer()(ms, 'invalid-argument', 'ms');
      for (let timer = earliest(); timer && timer.at <= end; timer = earliest()) {
        timers.delete(timer);
        now = timer.at;
        timer.run();
      }
      now = Math.max(now, end);
    },
  };
}
