// Plays the handler over real sockets on Node, Bun and Deno, which must all answer alike.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { PuzzleRefusal } from '@recreo/core/puzzles';
import type { WordleArchive, WordleReview, WordleUpdate } from '@recreo/core/server';
import { buildSync } from 'esbuild';
import { bun, deno, QUIET, type Command } from '../engines/runtimes.js';

type Answer = WordleUpdate & WordleArchive & WordleReview & PuzzleRefusal;

/** A guest plays, is refused in several ways, and logs in. Gives what they were told. */
async function play(address: string): Promise<unknown[]> {
  const told: unknown[] = [];
  const headers = { 'content-type': 'application/json', cookie: '', 'x-user': '' };
  async function ask(query: string, init: object = {}): Promise<Answer> {
    const response = await fetch(address + query, { headers, ...init });
    assert.equal(response.headers.get('cache-control'), 'no-store');
    headers.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? headers.cookie;
    const answer = (await response.json()) as Answer;
    told.push([response.status, { ...answer, player: undefined }]);
    return answer;
  }
  const move = ({ player, puzzle }: Answer, id: string, action: object) =>
    ask('', { method: 'POST', body: JSON.stringify({ player, puzzle, id, action }) });

  const today = await ask('');
  assert.deepEqual([today.puzzle, today.nextDayInMs], [370, 23.5 * 3_600_000]);
  for (const id of ['a', 'a']) await move(today, id, { type: 'guess', word: 'salsa' });
  const won = await move(today, 'b', { type: 'guess', word: 'MAGÓS' });
  assert.deepEqual([won.view.clue, won.statistics.daily.tries], ['Son tres.', [0, 1]]);
  assert.equal((await ask('?review=370')).reviews.length, 2);
  assert.equal((await ask('?puzzle=369')).code, 'locked');
  assert.equal((await ask('?puzzle=371')).code, 'future-day');
  assert.equal((await ask('', { headers: { origin: 'https://other.test' } })).code, 'other-origin');
  assert.equal((await ask('', { method: 'POST', body: '{' })).code, 'bad-request');

  headers['x-user'] = 'ana';
  assert.ok((await move(await ask('?puzzle=369'), 'c', { type: 'give-up' })).view.answer);
  const states = (await ask('?from=368&to=371')).days.map(({ state }) => state);
  assert.deepEqual(states, ['new', 'lost', 'won', 'locked']);

  const large = new Blob([' '.repeat(10_000)]);
  for (const body of [large, large.stream()])
    assert.equal((await ask('', { method: 'POST', body, duplex: 'half' })).code, 'too-large');
  return told;
}

const folder = mkdtempSync(join(tmpdir(), 'recreo-handler-'));
const outfile = join(folder, 'serve.mjs');

async function playOn([program, ...args]: Command): Promise<unknown[]> {
  const server = spawn(program, [...args, outfile], {
    cwd: folder,
    env: QUIET,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const port of createInterface(server.stdout))
      return await play(`http://127.0.0.1:${port}/`);
    throw new Error(`${program} ended before it listened.`);
  } finally {
    server.kill();
  }
}

try {
  const entryPoints = [join(import.meta.dirname, 'serve.ts')];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
  });
  const expected = await playOn([process.execPath]);
  assert.deepEqual(await playOn(bun(folder)), expected);
  assert.deepEqual(await playOn([...deno(folder), '--allow-net=127.0.0.1']), expected);
  console.log(`The handler gave the same ${expected.length} answers on Node, Bun and Deno.`);
} finally {
  rmSync(folder, { recursive: true });
}
