// A streak is a run of days that were won, whenever they were played: winning a missed day mends one.

/** How a game that has been begun stands. */
export type Outcome = 'unfinished' | 'won' | 'lost';

/** A player's days, however they are kept. */
export interface Outcomes {
  on(day: number): Outcome | undefined;
  /** The wins in a row that end on that day. */
  winsUpTo(day: number): number;
}

export const outcomesIn = (days: ReadonlyMap<number, Outcome>): Outcomes => ({
  on: (day) => days.get(day),
  winsUpTo(day) {
    let count = 0;
    while (days.get(day - count) === 'won') count++;
    return count;
  },
});

/** It lasts until today is lost, or yesterday has gone by without a win. */
export function streakOn(today: number, outcomes: Outcomes): number {
  const outcome = outcomes.on(today);
  return outcome === 'lost' ? 0 : outcomes.winsUpTo(outcome === 'won' ? today : today - 1);
}

/** The streak that a day belongs to, which is none unless it was won. */
export function streakThrough(day: number, outcomes: Outcomes): number {
  let end = day;
  while (outcomes.on(end) === 'won') end++;
  return end === day ? 0 : outcomes.winsUpTo(end - 1);
}

export function bestStreakIn(days: Iterable<number>, outcomes: Outcomes): number {
  let best = 0;
  for (const day of days)
    if (outcomes.on(day - 1) !== 'won') best = Math.max(best, streakThrough(day, outcomes));
  return best;
}
