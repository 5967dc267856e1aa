import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { launchChromium } from '@recreo/browsers/chromium';
import { freePort } from '@recreo/browsers/free-port';
import { restartable } from '@recreo/browsers/restartable';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { connectPuzzles } from '@recreo/core/remote';
import { memoryStore, puzzleHandler } from '@recreo/core/server';
import { themes } from '@recreo/words-es/themes';
import express from 'express';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DATABASES, temporaryFolder } from './databases.js';

const RECIPES = {
  'node-sqlite.ts': () => ({}),
  'hono-postgres.ts': DATABASES.PostgreSQL,
  'express-redis.ts': DATABASES.Redis,
};
const TSX = createRequire(import.meta.url).resolve('tsx');

async function run(recipe, cwd, env) {
  const PORT = String(await freePort());
  const server = await restartable([process.execPath, '--import', TSX, resolve(recipe)], 'port', {
    cwd,
    env: { ...process.env, ...env, PORT },
  });
  onTestFinished(server.kill);
  return { ...server, address: `http://127.0.0.1:${PORT}/api/ahorcado` };
}

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

describe.each(Object.entries(RECIPES))('%s', (recipe, startDatabase) => {
  it('loses and doubles no move, with two processes of which one is killed', async () => {
    const [folder, { url }] = [temporaryFolder(), await startDatabase()];
    const two = await Promise.all([0, 1].map(() => run(recipe, folder, { DATABASE_URL: url })));
    let turn = 0;
    // Every request goes to both at once, and either's answer is taken.
    async function toBoth(address, init) {
      const query = new URL(address).search;
      const answers = await Promise.allSettled(two.map((one) => fetch(one.address + query, init)));
      const { value } = answers[turn++ % 2];
      return value ?? Promise.reject(Error('down'));
    }
    const readers = Array.from({ length: 12 }, () =>
      connectPuzzles(two[0].address, { fetch: toBoth }),
    );
    const games = await Promise.all(readers.map((reader) => reader.open()));
    const guessAll = (letter) =>
      Promise.all(games.map((game) => game.send({ type: 'guess', letter })));

    await guessAll('w');
    await guessAll('k');
    await two[0].kill();
    const pending = guessAll('x');
    await two[0].start();
    await pending;
    for (const game of games) {
      expect(Object.keys(game.view.letters).sort()).toEqual(['k', 'w', 'x']);
      expect(game.view.word).toBe(null);
    }

    await Promise.all(games.map((game) => game.send({ type: 'give-up' })));
    expect([...new Set(games.map(({ view }) => view.word))]).toEqual([expect.any(String)]);
    expect(await readers[0].totals(games[0].puzzle)).toMatchObject({ started: 12, finished: 12 });
    for (const game of games) game.close();
  });
});

it('the manual shows the shortest recipe as it is', () => {
  const recipe = 'node-sqlite.ts';
  const manual = readFileSync('../../docs/server.md', 'utf8');
  expect(manual).toContain(`\`\`\`ts ${recipe}\n${readFileSync(recipe, 'utf8')}\`\`\``);
});

it.each(Object.entries(RECIPES).slice(1))(
  '%s serves a guest on a page of another site',
  async (recipe, startDatabase) => {
    const site = `http://localhost:${await listen((_, response) => response.end('Colegio'))}`;
    const { url } = await startDatabase();
    const { address } = await run(recipe, temporaryFolder(), { DATABASE_URL: url, ORIGINS: site });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site);

    const letters = await page.evaluate(async (api) => {
      const ask = async (init) => (await fetch(api, { credentials: 'include', ...init })).json();
      const { player, puzzle } = await ask();
      await ask({
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ player, puzzle, id: '1', action: { type: 'guess', letter: 'a' } }),
      });
      return Object.keys((await ask()).view.letters);
    }, address);
    expect(letters).toEqual(['a']);
  },
);

describe('a mistake in Express is named', () => {
  async function post(mount) {
    const app = express();
    mount(app, puzzleHandler(hangmanPuzzle({ themes }), { store: memoryStore(), onError() {} }));
    app.use((error, request, response, next) =>
      error.code ? response.status(500).send(error.message) : next(error),
    );
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    return (await fetch(`http://127.0.0.1:${await listen(app)}/`, init)).text();
  }

  it('with no adapter', async () => {
    expect(await post((app, handler) => app.all('/', handler))).toContain('getRequestListener');
  });

  it('behind a body parser', async () => {
    const mount = (app, handler) => app.use(express.json()).all('/', getRequestListener(handler));
    expect(await post(mount)).toContain('express.json()');
  });
});
