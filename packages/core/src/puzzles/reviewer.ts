import type { Sliced } from '../solver/types.js';
import { systemClock, wait } from '../system.js';
import { RefusalError } from './refusal.js';

/** The longest that a review keeps other requests waiting, and how many may be under way. */
const SLICE_MS = 4;
const MAX_REVIEWS = 8;

/** Runs reviews, and lets moves through meanwhile. */
export class Reviewer {
  private underWay = 0;

  async run<Value extends object>(work: Value | Sliced<Value>): Promise<Value> {
    if (!('next' in work)) return work;
    if (this.underWay >= MAX_REVIEWS) throw new RefusalError('unavailable', 'The coach is busy.');
    this.underWay++;
    try {
      for (;;) {
        const until = systemClock.now() + SLICE_MS;
        for (let slice = work.next(); ; slice = work.next()) {
          if (slice.done) return slice.value;
          if (systemClock.now() >= until) break;
        }
        await wait(0);
      }
    } finally {
      this.underWay--;
    }
  }
}
