// How long each reader takes at its limit of size, beside a tenth of it, and to refuse more.
import * as core from '@recreo/core';
import { MAX_WORD_LIST_BYTES, parseWordList } from '@recreo/core/word-list';
import { median } from './race.js';

const ROUNDS = 5;
const game = core.wordle({ words: { answers: ['gatos'], guesses: [] } });
const session = core.createSession(game, { seed: 'limits' });
const moves = (length: number): object[] =>
  Array.from({ length }, () => ({ at: 0, action: { type: 'guess', word: 'Ñandú' } }));
const statistics = (length: number): core.Statistics => ({
  format: 1,
  records: Array.from({ length }, (_, puzzle) => ({ puzzle, won: true, tries: 3 })),
});
/** Rows of 16 bytes, each with another word. */
const table = (bytes: number): string =>
  Array.from(
    { length: Math.ceil(bytes / 16) },
    (_, row) => `"w${String(row).padStart(7, '0')}";tema\n`,
  )
    .with(0, 'palabra;tema   \n')
    .join('');

function time(read: () => unknown, shouldAccept: boolean): number {
  const started = performance.now();
  let isAccepted = true;
  try {
    read();
  } catch (error) {
    if (shouldAccept || !(error instanceof core.RecreoError)) throw error;
    isAccepted = false;
  }
  if (isAccepted !== shouldAccept) throw new Error('An input past its limit was accepted.');
  return performance.now() - started;
}

function measure<Input>(
  what: string,
  limit: number,
  make: (size: number) => Input,
  read: (input: Input) => unknown,
): object {
  const [tenth, full, past] = [make(limit / 10), make(limit), make(limit + 1)];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    tenth: time(() => read(tenth), true),
    full: time(() => read(full), true),
    past: time(() => read(past), false),
  }));
  const ms = (size: 'tenth' | 'full' | 'past'): number => median(rounds.map((one) => one[size]));
  return {
    what,
    limit,
    'at it, ms': Math.round(ms('full')),
    'cost of an item, to that at a tenth': +(ms('full') / ms('tenth') / 10).toFixed(1),
    'refusing one more, ms': +ms('past').toFixed(1),
  };
}

console.table([
  measure(
    'A save, by moves',
    1_000_000,
    (size) => ({ ...session.save(), moves: moves(size) }),
    (save) => core.createSession(game, { save }),
  ),
  measure(
    'A recording, by moves',
    1_000_000,
    (size) => ({ ...session.recording(), moves: moves(size) }),
    (recording) => core.replay(game, recording, { strict: false }),
  ),
  measure('Statistics, by games', 100_000, statistics, core.parseStatistics),
  measure(
    'A statistics code, by games',
    100_000,
    (size) => core.exportStatistics(statistics(size)),
    (code) => core.importStatistics(core.noStatistics, code),
  ),
  measure('A word list, by bytes', MAX_WORD_LIST_BYTES, table, parseWordList),
]);
