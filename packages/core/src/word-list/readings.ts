// Where a list can be read in several ways, its error offers those that work.
import { isWordListError } from './errors.js';
import type { Collector } from './sheet.js';
import type { WordListColumns, WordListError, WordListReading } from './types.js';

type Options = WordListReading['options'];

/** Enough to tell one reading from another. */
const ENTRIES_SHOWN = 5;

/** The likely meanings of a table's first three columns of text. */
export function columnChoices({ rows, reason }: WordListError): WordListColumns[] {
  if (reason === 'themes-or-clues')
    return [
      { word: 1, clue: null, theme: 0 },
      { word: 0, clue: 1, theme: null },
    ];
  if (rows.length === 0) return [];
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const [a, b, c] = Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some((cells) => /\p{L}/u.test(cells[column] ?? '')),
  );
  const orders =
    c === undefined
      ? [
          [a, b],
          [b, a],
          [a, c, b],
          [b, c, a],
        ]
      : [
          [a, b, c],
          [a, c, b],
          [b, a, c],
          [b, c, a],
        ];
  const tables = orders.flatMap(([word, clue = null, theme = null]) =>
    word === undefined ? [] : { word, clue, theme },
  );
  return [...tables, { everyCell: true }];
}

/** Those of the choices that can be read, each with its first entries, and no two alike. */
export function readingsOf(
  choices: readonly Options[],
  read: (options: Options, collector: Collector) => void,
): WordListReading[] {
  const readings = choices.flatMap((options) => {
    const entries: WordListReading['entries'][number][] = [];
    const add: Collector['add'] = ({ word, clue = '', theme = '' }) => {
      if (word && entries.length < ENTRIES_SHOWN) entries.push({ word, clue, theme });
    };
    try {
      read(options, { add, warn: () => undefined });
    } catch (error) {
      if (isWordListError(error)) return [];
      throw error;
    }
    return entries.length ? { options, entries } : [];
  });
  const keys = readings.map(({ entries }) => JSON.stringify(entries));
  return readings.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}
