// Calendar dates as `YYYY-MM-DD`. They are counted in UTC, where every day has the same length.

export const DAY_MS = 86_400_000;

export const isoDate = (ms: number): string => new Date(ms).toISOString().replace(/T.*/, '');

/** Whether a string is `YYYY-MM-DD` and that day exists. Some engines roll 30 February into March. */
export function isIsoDate(date: string): boolean {
  const ms = Date.parse(`${date}T00:00:00Z`);
  return date.length === 10 && !Number.isNaN(ms) && isoDate(ms) === date;
}

/** The date of day 0, unless a caller sets another. */
export const DEFAULT_EPOCH = '2026-01-01';
