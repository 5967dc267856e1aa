import { digest } from '../digest.js';
import { mistake, refuseNewer } from '../mistake.js';
import { text } from '../schema.js';
import {
  MAX_RECORDS,
  mergeStatistics,
  parseStatistics,
  type Statistics,
  type WordleRecord,
} from './statistics.js';

// A code is `recreo<format>.<record>.<record>….<checksum>`. A record is D and a day or F and an id,
// then W or L and the tries: `D14W3`.
const checksum = (body: string): string => digest(body).slice(0, 8);

const writeRecord = ({ puzzle, won, tries }: WordleRecord): string =>
  `${typeof puzzle === 'number' ? 'D' : 'F'}${puzzle}${won ? 'W' : 'L'}${tries}`;

function readRecord(record: string): unknown {
  const [, day, id, outcome, tries] = /^(?:D(-?\d+)|F([a-z\d]+))([WL])(\d+)$/.exec(record) ?? [];
  return { puzzle: id ?? Number(day), won: outcome === 'W', tries: Number(tries) };
}

/** Statistics as one line of plain text, to carry to another device. */
export function exportStatistics({ format, records }: Statistics): string {
  const body = [`recreo${format}`, ...records.map(writeRecord)].join('.');
  return `${body}.${checksum(body)}`;
}

/**
 * Merges a code from {@link exportStatistics} into `statistics`. Importing it twice adds nothing.
 * Spaces and line breaks, which mail programs add, are ignored.
 *
 * @throws {@link RecreoError} with the code `invalid-statistics` or `newer-format`.
 */
export function importStatistics(statistics: Statistics, code: string): Statistics {
  const pasted = text(0, MAX_RECORDS * 50)(code, 'invalid-statistics', 'code');
  const [head = '', ...records] = pasted.replace(/\s/g, '').split('.', MAX_RECORDS + 2);
  const sum = records.pop();
  const format = Number(/^recreo(\d+)$/.exec(head)?.[1]);
  refuseNewer({ format }, 1, 'code');
  if (sum !== checksum([head, ...records].join('.'))) {
    throw mistake('invalid-statistics', 'code', 'a whole, unchanged statistics code', code);
  }
  return mergeStatistics(statistics, parseStatistics({ format, records: records.map(readRecord) }));
}
