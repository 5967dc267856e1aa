// An .xlsx file stores a date or a percentage as a plain number, with its format apart.
import { DAY_MS } from '../dates.js';

export type NumberKind = 'plain' | 'percent' | 'date' | 'time';

/** The number of 1 January 1970, where days count from 1900 and where they count from 1904. */
const UNIX_DAY = { 1900: 25_569, 1904: 24_107 };
/** 31 December 9999, the last date that a spreadsheet shows. */
const LAST_DAY = 2_958_465;

/** @param code - The format's pattern, which the built-in formats do not have. */
export function kindOfFormat(id: number, code?: string): NumberKind {
  if (code === undefined) {
    if (id === 9 || id === 10) return 'percent';
    if ((id >= 14 && id <= 17) || id === 22) return 'date';
    return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) ? 'time' : 'plain';
  }
  // Quoted or escaped text, colours and locales say nothing of the kind. `[h]` is hours.
  const pattern = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\]|general/gi, '');
  if (/[dy]|mmm/i.test(pattern)) return 'date';
  if (/[hs]/i.test(pattern)) return 'time';
  return pattern.includes('%') ? 'percent' : 'plain';
}

/** Spreadsheets show 15 digits, which hides the error of `0.1 + 0.2`. */
const rounded = (value: number): string => String(Number(value.toPrecision(15)));

/** A stored number as text. Dates come as `2027-01-06`, and times as `10:30`. */
export function numberText(stored: string, kind: NumberKind, epoch: 1900 | 1904): string {
  const value = Number(stored);
  if (!stored.trim() || !Number.isFinite(value)) return stored;
  if (kind === 'percent') return `${rounded(value * 100)}%`;
  if (kind === 'plain' || value < 0 || value > LAST_DAY) return rounded(value);
  const moment = new Date(Math.round(((value - UNIX_DAY[epoch]) * DAY_MS) / 1000) * 1000);
  const [date = '', time = ''] = moment.toISOString().split('T');
  return kind === 'date' ? date : time.slice(0, 5);
}
