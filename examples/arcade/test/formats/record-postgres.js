// Plays a little of everything on PostgreSQL, and dumps it into a new file. From examples/arcade:
// ../../.ci/with-postgres npx tsx test/formats/record-postgres.js test/formats/arcade-<n>.sql.gz
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { openArcade, pattern, rightMoves, startMatch, until, WRONG } from '../arcade.js';
import { PASSWORD } from '../player.js';

const arcade = await openArcade('postgres', { RATE_LIMIT_FACTOR: '1000' });

/** Several rounds and levels, so that a replay depends on more than the first draw. */
async function playRuns(player) {
  await player.ask('solo:start', { game: 'hangman' });
  const moves = rightMoves((await arcade.secrets(player.table.id)).seed);
  for (let count = 0; count < 100; count++) await player.move(moves.next().value);
  await player.act({ type: 'leave' });

  await player.ask('solo:start', { game: 'memory' });
  for (const level of [1, 2, 3]) {
    await until(() => player.board.level === level);
    for (const cell of await pattern(player)) await player.move({ type: 'pick', cell });
  }
  await player.act({ type: 'leave' });
}

try {
  const players = await arcade.players('Ana', 'Bea', 'Eva');
  const [ana, bea, eva] = players;
  for (const [index, name] of ['ana', 'bea', 'eva'].entries())
    await players[index].account('email', { email: `${name}@example.com`, password: PASSWORD });
  const square = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
  await ana.request('PUT', '/me/photo', await square.png().toBuffer());
  await playRuns(eva);

  await ana.ask('solo:start', { game: 'wordle' });
  await arcade.solve(ana, 1);
  await startMatch('wordle', [ana, bea]);
  await arcade.solve(bea);
  await arcade.solve(ana, 2);

  // A match and a game alone are left in play.
  await startMatch('wordle', [ana, bea]);
  await arcade.solve(ana, 1);
  await bea.guess(WRONG[0]);
  await bea.ask('solo:start', { game: 'hangman', options: { roundMs: null } });
  await bea.move({ type: 'guess', letter: 'a' });

  for (const player of players) await player.account('log-out');
  await arcade.server.stop('SIGTERM');
  const options = ['--inserts', '--no-owner', '--no-privileges', arcade.store.env.DATABASE_URL];
  const dump = execFileSync('pg_dump', options, { encoding: 'utf8' });
  // Lines that start with a backslash are for psql, and are not SQL.
  writeFileSync(process.argv[2], gzipSync(dump.replace(/^\\.*\n/gm, '')), { flag: 'wx' });
} finally {
  await arcade.close();
}
