// Dates as people and spreadsheets write them, in Spanish, Catalan and English.
import { isIsoDate, isoDate } from '../dates.js';
import { ENGLISH_ALPHABET, fold } from '../letters.js';

const MONTHS = [
  'enero gener january',
  'febrero february',
  'marzo marc march',
  'abril april',
  'mayo maig',
  'junio juny june',
  'julio juliol july',
  'agosto august',
  'septiembre setiembre setembre september',
  'octubre october',
  'noviembre novembre november',
  'diciembre desembre december',
];
/** From Sunday, as `getUTCDay` counts. */
const WEEKDAYS = [
  'domingo diumenge dg sunday',
  'lunes dilluns dl monday',
  'martes dimarts dt tuesday',
  'miercoles dimecres dc wednesday',
  'jueves dijous dj thursday',
  'viernes divendres dv friday',
  'sabado dissabte ds saturday',
];
/** What stands between the parts of `6 de enero del 2027`, `1r d’abril` or `6th of January`. */
const FILLER = /^(d|del?|of|st|nd|rd|th|e?r|º)$/;
const TIME = /[t ,]+(\d\d?):(\d\d)[:.\d]* ?(?:[ap]\.? ?m\.?)? ?(z|utc|[+-]\d\d:?\d*)?$/;
const UTC = /^(z|utc|\+[0:]+)$/;
const MAX_LENGTH = 60;

/** The ways to read one cell, each as `YYYY-MM-DD`, where that gives a day that exists. */
export interface DateReadings {
  /** As ISO, day first, or by the month's name. */
  readonly date: string | undefined;
  /** If all its parts are numbers, and the year comes last. */
  readonly monthFirst?: string | undefined;
  /** If its year may be the first of three short numbers, as in `27-01-06`. */
  readonly yearFirst?: string | undefined;
  /** Whether it is a spreadsheet's count of days, such as `46393`. */
  readonly isSerial?: boolean;
  /** The day of the week that is written before it. */
  readonly weekday?: string | undefined;
}

const plain = (cell: string): string => fold(cell, ENGLISH_ALPHABET);
const abbreviates = (part: string, names: string): boolean =>
  part.length > 1 && ` ${names}`.includes(` ${part}`);

/** Whether a text names a day of the week: any, or that of a date. */
export function isWeekday(cell: string, date?: string): boolean {
  const names = date ? WEEKDAYS[new Date(date).getUTCDay()] : WEEKDAYS.join(' ');
  return abbreviates(plain(cell).replace(/\.$/, ''), names ?? '');
}

/** From 1, or 0 if the text names no month, or several as `ma` does. */
function monthOf(part: string): number {
  const [month = '', other] = MONTHS.filter((names) => abbreviates(part, names));
  return other ? 0 : MONTHS.indexOf(month) + 1;
}

function dateOf(year: string, month: string, day: string): string | undefined {
  // A year has two digits, or is from 1900 to 2999.
  if (!/^(19|2\d)?\d\d \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return undefined;
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isIsoDate(date) ? date : undefined;
}

function readNumber(digits: string): DateReadings | undefined {
  if (/^20\d{6}$/.test(digits)) {
    return { date: dateOf(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6)) };
  }
  // From 2009 to 2064. Excel and LibreOffice count from 30 December 1899.
  if (!/^[45]\d{4}$/.test(digits)) return undefined;
  return { date: isoDate(Date.UTC(1899, 11, 30 + Number(digits))), isSerial: true };
}

function readParts([first = '', second = '', third = '']: string[]): DateReadings | undefined {
  if (monthOf(first)) return { date: dateOf(third, String(monthOf(first)), second) };
  const month = monthOf(second) ? String(monthOf(second)) : second;
  if (/\D/.test(first + month + third)) return undefined;
  if (first.length === 4) return { date: dateOf(first, month, third) };
  return {
    date: dateOf(third, month, first),
    monthFirst: month === second ? dateOf(third, first, second) : undefined,
    yearFirst: dateOf(first, month, third),
  };
}

/** How a cell reads as a date, or `undefined` if it does not look like one. */
export function readDate(cell: string): DateReadings | undefined {
  if (cell.length > MAX_LENGTH || !/\d/.test(cell)) return undefined;
  // An apostrophe or `="…"` is how people stop a spreadsheet from changing a date.
  const written = plain(cell).replace(/^['="]+|"$| (?= )/g, '');
  const [time = '', hours, minutes, zone = ''] = TIME.exec(written) ?? [];
  const text = written.slice(0, written.length - time.length);
  if (/^\d+$/.test(text)) return readNumber(text);

  const parts = (text.match(/\d+|\p{L}+/gu) ?? []).filter((part) => !FILLER.test(part));
  const weekday = parts.length === 4 && isWeekday(parts[0] ?? '') ? parts.shift() : undefined;
  if (parts.length !== 3 || /[^\p{L}\d ,./'’–-]/u.test(text)) return undefined;
  const readings = readParts(parts);
  // 23:00 in UTC is how a database writes the next midnight in Madrid, so its day is unknown.
  const isInstant = UTC.test(zone) && Number(hours) + Number(minutes) > 0;
  return readings && (isInstant ? { date: undefined } : { ...readings, weekday });
}
