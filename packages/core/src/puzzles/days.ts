import { DAY_MS, DEFAULT_EPOCH, isIsoDate, isoDate } from '../dates.js';
import { latest } from '../latest.js';
import { fieldError } from '../field-error.js';

/** The end of the year 9999, past which a date no longer has four digits. */
const LAST_INSTANT = 253_402_041_600_000;

/** Which day is day 0, and where midnight falls. */
export interface DayOptions {
  /** As `YYYY-MM-DD`. The default is `2026-01-01`. */
  readonly epoch?: string | undefined;
  /** An IANA name, such as `Europe/Madrid`. The default is the zone of the device. */
  readonly timeZone?: string | undefined;
}

function epochMs({ epoch = DEFAULT_EPOCH }: DayOptions): number {
  if (isIsoDate(epoch)) return Date.parse(epoch);
  throw fieldError('invalid-options', 'options.epoch', 'a date as YYYY-MM-DD', epoch);
}

function dateFormat(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
    });
  } catch {
    throw fieldError('invalid-options', 'options.timeZone', 'an IANA time zone', timeZone);
  }
}

/** Gives the date on which an instant falls, as the start of that date in UTC. */
type DateReader = (instantMs: number) => number;

/** Needs no `Intl`, whose first date format is slow to make. */
const deviceDate: DateReader = (instantMs) => {
  const date = new Date(instantMs);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
};

const dateIn = /* @__PURE__ */ latest((timeZone: string): DateReader => {
  const format = dateFormat(timeZone);
  return (instantMs) => {
    const parts = format.formatToParts(instantMs);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
    return Date.UTC(part('year'), part('month') - 1, part('day'));
  };
});

function dayCounter(options: DayOptions): (instantMs: number) => number {
  const epoch = epochMs(options);
  const dateAt = options.timeZone === undefined ? deviceDate : dateIn(options.timeZone);
  return (instantMs) => {
    if (!(typeof instantMs === 'number' && instantMs >= 0 && instantMs <= LAST_INSTANT)) {
      throw fieldError('invalid-argument', 'instantMs', 'milliseconds since 1970', instantMs);
    }
    return (dateAt(instantMs) - epoch) / DAY_MS;
  };
}

/**
 * The number of the day on which an instant falls. Days are counted on the calendar, so a change
 * to summer time moves none.
 *
 * @example
 * ```ts
 * import { dayNumber } from '@recreo/core';
 *
 * dayNumber(Date.parse('2026-01-15T23:30Z'), { timeZone: 'Europe/Madrid' }); // 15
 * ```
 */
export function dayNumber(instantMs: number, options: DayOptions = {}): number {
  return dayCounter(options)(instantMs);
}

/**
 * The date of a day's number, as `YYYY-MM-DD`.
 *
 * @example
 * ```ts
 * import { dayDate } from '@recreo/core';
 *
 * dayDate(15); // '2026-01-16'
 * ```
 */
export function dayDate(day: number, options: Pick<DayOptions, 'epoch'> = {}): string {
  const ms = epochMs(options) + day * DAY_MS;
  if (Number.isInteger(day) && !Number.isNaN(new Date(ms).getTime())) return isoDate(ms);
  throw fieldError('invalid-argument', 'day', "a day's number", day);
}

/**
 * The first instant of the day after the one on which `instantMs` falls.
 *
 * @example
 * ```ts
 * import { nextDayAt } from '@recreo/core';
 *
 * const msLeft = nextDayAt(Date.now(), { timeZone: 'Europe/Madrid' }) - Date.now();
 * ```
 */
export function nextDayAt(instantMs: number, options: DayOptions = {}): number {
  const dayAt = dayCounter(options);
  const today = dayAt(instantMs);
  // A search needs to know nothing of a zone's offsets, nor of days that have no midnight.
  let [before, after] = [Math.floor(instantMs), Math.floor(instantMs) + 2 * DAY_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle) > today) after = middle;
    else before = middle;
  }
  return after;
}

/**
 * The answer for a day. Outside the list, the days wrap round.
 *
 * @example
 * ```ts
 * import { dailyAnswer, dayNumber } from '@recreo/core';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * dailyAnswer(fiveLetters.answers, dayNumber(Date.now()));
 * ```
 */
export function dailyAnswer(answers: readonly string[], day: number): string {
  if (!Number.isSafeInteger(day)) throw fieldError('invalid-argument', 'day', 'an integer', day);
  const answer = answers.at(day % answers.length);
  if (answer === undefined)
    throw fieldError('invalid-argument', 'answers', 'at least one word', answers);
  return answer;
}
