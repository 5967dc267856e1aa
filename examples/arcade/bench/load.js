// 500 players and a class of 40 on loopback, beside a bare echo, and rankings at a million.
import { once } from 'node:events';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { openArcade, until } from '../test/arcade.js';
import { Player } from '../test/player.js';
import { startServer } from '../test/server.js';
import { ENGINES } from '../test/store.js';
import { bigRoom } from './big-room.js';
import { drive, seatCrowd } from './crowd.js';
import { addMillionResults } from './million.js';

const PLAYERS = 500;
const WAVES = 3;
const here = (file) => join(import.meta.dirname, file);
const share = (sorted, fraction) => +sorted[Math.floor(sorted.length * fraction)].toFixed(1);
const median = (values) =>
  share(
    values.toSorted((a, b) => a - b),
    0.5,
  );

async function echoRate(players = PLAYERS) {
  const server = await startServer({}, [here('echo.js')]);
  const clients = [];
  try {
    for (let count = 0; count < players; count++) {
      clients.push(
        await Object.assign(new Player(server.url), {
          heard: null,
          table: { id: crypto.randomUUID() },
        }).connect(),
      );
    }
    const movers = clients.map((client) => () => client.move({ type: 'guess', letter: 'a' }));
    await drive(movers, 1, 0);
    return (await drive(movers, 3, 0)).perSecond;
  } finally {
    for (const client of clients) client.socket.close();
    await server.stop();
  }
}

async function wave(arcade, players) {
  const stored = async () =>
    (await arcade.store.query('select count(*) as n from moves where "moveId" is not null'))[0].n;
  const movers = await seatCrowd(arcade, players);
  const before = await stored();
  const steady = await drive(movers, 8, 500);
  let pushed = 0;
  for (const { socket } of players) socket.on('table:update', () => pushed++);
  const saturated = await drive(movers, 3, 0);
  // Each move is answered, and one that changes the standings is sent to the rivals too.
  const messages = saturated.perSecond * (1 + pushed / saturated.latencies.length);
  const lost = steady.latencies.length + saturated.latencies.length - ((await stored()) - before);

  await Promise.all(players.map((player) => player.act({ type: 'leave' })));
  for (const player of players) player.socket.close();
  await until(
    async () => (await (await fetch(`${arcade.server.url}/healthz`)).json()).tables === 0,
  );
  arcade.server.child.send('heap');
  const [heap] = await once(arcade.server.child, 'message');
  const echo = await echoRate();
  return {
    'moves/s': Math.round(steady.perSecond),
    'p50 ms': share(steady.latencies, 0.5),
    'p99 ms': share(steady.latencies, 0.99),
    lost,
    'top moves/s': Math.round(saturated.perSecond),
    'top messages/s': Math.round(messages),
    'echo/s': Math.round(echo),
    'moves, messages, % of echo': [saturated.perSecond, messages]
      .map((rate) => Math.round((100 * rate) / echo))
      .join(', '),
    'heap MB after': +(heap / 1e6).toFixed(1),
  };
}

async function rankingTimes(reader) {
  const times = {};
  for (const [name, path] of Object.entries({
    'first page and own place': '/rankings/memory',
    'page 1,000': '/rankings/memory?page=1000',
    history: '/me/history',
  })) {
    const samples = [];
    for (let count = 0; count < 15; count++) {
      const start = performance.now();
      const { status } = await reader.request('GET', path);
      if (status !== 200) throw new Error(`${path}: ${status}`);
      samples.push(performance.now() - start);
    }
    times[`${name}, ms`] = median(samples);
  }
  return times;
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : ENGINES) {
  const NODE_OPTIONS = `--expose-gc --import ${JSON.stringify(here('probe.js'))}`;
  const arcade = await openArcade(engine, { RATE_LIMIT_FACTOR: '1000', NODE_OPTIONS });
  try {
    const players = [];
    for (let count = 0; count < PLAYERS; count++)
      players.push(Object.assign(await arcade.visitor().enter(null), { heard: null }));
    const waves = [];
    for (let count = 0; count < WAVES; count++) waves.push(await wave(arcade, players));
    console.log(engine);
    console.table(waves);
    if (waves.some(({ lost }) => lost !== 0)) process.exitCode = 1;

    const room = await bigRoom(arcade);
    const ofEcho = +(room['moves/s in play'] / (await echoRate(40))).toFixed(2);
    console.table([{ ...room, '÷ echo': ofEcho }]);

    const reader = await arcade.visitor().enter('Reader');
    await arcade.store.run(
      `insert into rankings (ranking, "userId", score, "reachedAt") values ('memory', '${reader.id}', 400000, 1)`,
    );
    const empty = await rankingTimes(reader);
    await arcade.restart(() => addMillionResults(arcade.store));
    console.table({ empty, 'a million results': await rankingTimes(reader) });
  } finally {
    await arcade.close();
  }
}
