// How long each reader takes at its limit of size, beside a tenth of it, and to refuse more.
import * as core from '@recreo/core';
import { MAX_WORD_LIST_BYTES, parseWordList } from '@recreo/core/word-list';
import { median } from './race.js';

const ROUNDS = 5;
const game = core.wordle({ words: { answers: ['gatos'], guesses: [] } });
const session = core.createSession(game, { seed: 'limits' });
const moves = (length) =>
  Array.from({ length }, () => ({ at: 0, action: { type: 'guess', word: 'Ñandú' } }));
const statistics = (length) => ({
  format: 1,
  records: Array.from({ length }, (_, puzzle) => ({ puzzle, won: true, tries: 3 })),
});
/** Rows of 16 bytes, each with another word. */
const table = (bytes) =>
  Array.from(
    { length: Math.ceil(bytes / 16) },
    (_, row) => `"w${String(row).padStart(7, '0')}";tema\n`,
  )
    .with(0, 'palabra;tema   \n')
    .join('');

const READERS = {
  'A save, by moves': [
    1_000_000,
    (size) => ({ ...session.save(), moves: moves(size) }),
    (save) => core.createSession(game, { save }),
  ],
  'A recording, by moves': [
    1_000_000,
    (size) => ({ ...session.recording(), moves: moves(size) }),
    (recording) => core.replay(game, recording),
  ],
  'Statistics, by games': [100_000, statistics, core.parseStatistics],
  'A statistics code, by games': [
    100_000,
    (size) => core.exportStatistics(statistics(size)),
    (code) => core.importStatistics(core.noStatistics, code),
  ],
  'A word list, by bytes': [MAX_WORD_LIST_BYTES, table, parseWordList],
};

function time(read, input, shouldAccept) {
  const started = performance.now();
  let isAccepted = true;
  try {
    read(input);
  } catch (error) {
    if (shouldAccept || !(error instanceof core.RecreoError)) throw error;
    isAccepted = false;
  }
  if (isAccepted !== shouldAccept) throw new Error('An input past its limit was accepted.');
  return performance.now() - started;
}

const rows = Object.entries(READERS).map(([what, [limit, make, read]]) => {
  const inputs = [limit / 10, limit, limit + 1].map(make);
  const rounds = Array.from({ length: ROUNDS }, () =>
    inputs.map((input, index) => time(read, input, index < 2)),
  );
  const [tenth, full, past] = inputs.map((_, index) => median(rounds.map((ms) => ms[index])));
  return {
    what,
    limit,
    'at it, ms': Math.round(full),
    'cost of an item, to that at a tenth': +(full / tenth / 10).toFixed(1),
    'refusing one more, ms': +past.toFixed(1),
  };
});
console.table(rows);
