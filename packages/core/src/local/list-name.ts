// A list is identified by its place and not by its words, so that correcting it keeps its saved
// games. It counts as a new list only if it shares no word with the one stored for that place.
import { digest, shortDigest } from '../digest.js';
import { lowerCase } from '../letters.js';
import type { LocalData } from './data.js';
import { field } from './fields.js';

/** So many of a list's words are remembered, as digests. */
const SAMPLE = 64;
const MAX_LISTS = 100;

/** Where a word list is. */
export interface ListPlace {
  /** The id that its caller has given it, which then decides. */
  readonly id?: string | undefined;
  /** Otherwise, the full address of its file, or its page. */
  readonly place: string;
  /** Tells apart the lists of one page that have words in common. */
  readonly position?: number | undefined;
  /**
   * Whether it replaced another list while the page was open. It then has its own games, even under
   * the same id.
   */
  readonly isReplacement?: boolean | undefined;
  /** Whether any other word makes it another list, and not a correction. */
  readonly isExact?: boolean | undefined;
  /** Whatever else makes it another list, such as the length of its words. */
  readonly variant?: object | undefined;
  /** The names that it may have had in an earlier release. */
  readonly earlier?: readonly string[] | undefined;
}

/** The names of a list in storage. In each list of names, those after the first are earlier ones. */
export interface ListName {
  /** Of its saved games. */
  readonly games: readonly string[];
  /** Of its statistics and scores. */
  readonly records: readonly string[];
  /** Those that are the same on every device, for a statistics code. */
  readonly codes: readonly string[];
  /** To be called when something has been stored under them. */
  note?(): void;
}

interface Noted {
  readonly name: string;
  readonly whole: string;
  readonly sample: readonly string[];
  readonly position: number;
}

/**
 * Names a word list, so that two lists never share a game or statistics, and a correction keeps both.
 *
 * @example
 * ```ts
 * import { listName, LocalData } from '@recreo/core/local';
 *
 * const name = (data: LocalData) => listName(data, ['sol'], { id: '', place: '/words.csv', position: 0, isReplacement: false });
 * ```
 */
export function listName(data: LocalData, words: readonly string[], at: ListPlace): ListName {
  const { id, position = 0, earlier = [] } = at;
  const base = digest({ place: id ?? at.place, ...at.variant }).slice(0, 12);
  const all = new Set(words.map((word) => shortDigest(lowerCase(word.trim().normalize('NFC')))));
  const sorted = [...all].sort();
  const whole = digest(sorted).slice(0, 12);

  const lists = field.listOf<Noted>(({ name, sample }) => Array.isArray(sample) && Boolean(name));
  const read = (): readonly Noted[] => data.readFields(`lists:${base}`, { lists }).lists;
  const noted = read();
  const isCorrected = (each: Noted): boolean =>
    !at.isExact && each.position === position && each.sample.some((one) => all.has(one));
  const found =
    noted.find((each) => each.whole === whole) ??
    noted.find(isCorrected) ??
    (id !== undefined && !at.isReplacement ? noted[0] : undefined);
  const isFirst = found === noted[0];
  const name =
    found?.name ?? (id !== undefined && isFirst ? base : digest([base, whole]).slice(0, 12));

  function note(): void {
    const own = { name, whole, position, sample: sorted.slice(0, SAMPLE) };
    const before = read();
    const index = before.findIndex((each) => each.name === name);
    if (before[index]?.whole === whole && before[index].position === position) return;
    const after = index < 0 ? [...before, own] : before.with(index, own);
    data.writeFields(`lists:${base}`, { lists: after.slice(-MAX_LISTS) });
  }
  if (found) note();

  // Earlier releases gave each list of a page its own name.
  const inherited = isFirst || position > 0 ? earlier : [];
  return {
    games: [name, ...inherited],
    records: id === undefined ? [name, ...inherited] : [base, ...earlier],
    codes: [base, ...earlier],
    note,
  };
}
