import { dayDate } from '@recreo/core';

export const DAY_MS = 86_400_000;

/** Which day it is, in the page's calendar or in a server's. */
export interface Days {
  /** The date of day 0, unless it is the default. */
  readonly epoch: string | undefined;
  /** Today's number. */
  readonly today: number;
  /** The time until the next day. */
  readonly untilTomorrowMs: number;
}

/** Midnight in UTC, where every day is as long as any other. */
export const dateOf = (days: Days, day: number): Date => new Date(dayDate(day, days));

export const dayOf = (days: Days, date: string): number =>
  (Date.parse(date) - dateOf(days, 0).getTime()) / DAY_MS;
