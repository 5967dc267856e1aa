import { digest } from '../digest.js';
import { fieldError, refuseNewer } from '../field-error.js';
import { anything, strictObject, string } from '../schema.js';
import {
  MAX_RECORDS,
  mergeStatistics,
  parseStatistics,
  type Statistics,
  type WordleRecord,
} from './statistics.js';

/** Room for an address. */
const MAX_LIST_NAME = 10_000;

/** The options of {@link exportStatistics} and {@link importStatistics}. */
export interface StatisticsCodeOptions {
  /** Any name for the word list, the same on every device. A code that names none fits any list. Of several, the first is written and any is read. */
  readonly list?: string | readonly string[] | undefined;
}

// A code is `recreo1.<record>.<record>….<checksum>`, or `recreo2.<list>.<record>…` if it names its
// list. A record is D and a day or F and an id, then W or L and the tries: `D14W3`.
const checksum = (body: string): string => digest(body).slice(0, 8);

function listTags(options: StatisticsCodeOptions): string[] {
  const { list = [] } = strictObject({ list: anything })(options, 'invalid-options', 'options');
  return [list]
    .flat()
    .map((name) => checksum(string(0, MAX_LIST_NAME)(name, 'invalid-options', 'options.list')));
}

const writeRecord = ({ puzzle, won, tries }: WordleRecord): string =>
  `${typeof puzzle === 'number' ? 'D' : 'F'}${puzzle}${won ? 'W' : 'L'}${tries}`;

function readRecord(record: string): unknown {
  const [, day, id, outcome, tries] = /^(?:D(-?\d+)|F([a-z\d]+))([WL])(\d+)$/.exec(record) ?? [];
  return { puzzle: id ?? Number(day), won: outcome === 'W', tries: Number(tries) };
}

/**
 * Statistics as one line of plain text, to carry to another device.
 *
 * @example
 * ```ts
 * import { exportStatistics, noStatistics } from '@recreo/core';
 *
 * const code = exportStatistics(noStatistics, { list: 'spanish' });
 * ```
 */
export function exportStatistics(
  statistics: Statistics,
  options: StatisticsCodeOptions = {},
): string {
  const [list] = listTags(options);
  const head = list === undefined ? ['recreo1'] : ['recreo2', list];
  const body = [...head, ...statistics.records.map(writeRecord)].join('.');
  return `${body}.${checksum(body)}`;
}

/**
 * Merges a code from {@link exportStatistics} into `statistics`. Importing it twice adds nothing.
 * Spaces and line breaks, which mail programs add, are ignored.
 *
 * @throws {@link RecreoError} with the code `invalid-statistics` or `newer-format`, or with
 * `statistics-mismatch` if the code names another list than `options` does.
 * @example
 * ```ts
 * import { importStatistics, noStatistics } from '@recreo/core';
 *
 * const fromCode = (code: string) => importStatistics(noStatistics, code, { list: 'spanish' });
 * ```
 */
export function importStatistics(
  statistics: Statistics,
  code: string,
  options: StatisticsCodeOptions = {},
): Statistics {
  const lists = listTags(options);
  const pasted = string(0, MAX_RECORDS * 50)(code, 'invalid-statistics', 'code');
  const [head = '', ...parts] = pasted.replace(/\s/g, '').split('.', MAX_RECORDS + 3);
  const sum = parts.pop();
  const format = Number(/^recreo([1-9]\d*)$/.exec(head)?.[1]);
  refuseNewer({ format }, 2, 'code');
  if (Number.isNaN(format) || sum !== checksum([head, ...parts].join('.'))) {
    throw fieldError('invalid-statistics', 'code', 'a whole, unchanged statistics code', code);
  }
  const named = format === 2 ? parts.shift() : undefined;
  if (named !== undefined && lists.length > 0 && !lists.includes(named)) {
    throw fieldError('statistics-mismatch', 'code', 'one made with this word list', code);
  }
  return mergeStatistics(
    statistics,
    parseStatistics({ format: 1, records: parts.map(readRecord) }),
  );
}
