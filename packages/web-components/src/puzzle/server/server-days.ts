import type { PuzzleDays } from '@recreo/core/puzzles';
import { DAY_MS } from '../dates.js';

/** The server's calendar, carried on from its last answer. The device's date and zone play no part. */
export class ServerDays {
  epoch: string | undefined;
  private day = 0;
  private endsAt = Date.now() + DAY_MS;

  get today(): number {
    return this.day + this.daysSince;
  }

  get untilTomorrowMs(): number {
    return this.endsAt + this.daysSince * DAY_MS - Date.now();
  }

  set({ today, epoch, nextDayInMs }: PuzzleDays): void {
    this.epoch = epoch;
    this.day = today;
    this.endsAt = Date.now() + nextDayInMs;
  }

  private get daysSince(): number {
    return Math.max(0, Math.floor((Date.now() - this.endsAt) / DAY_MS) + 1);
  }
}
