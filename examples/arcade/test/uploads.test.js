import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useArcade } from './use-arcade.js';

const MB = 1024 * 1024;
const arcade = useArcade('sqlite');

/** Sends the first megabyte of a photo, as a phone on a slow line would. */
function upload({ url, origin, cookie }, length) {
  const { hostname, host, port } = new URL(url);
  const socket = connect(port, hostname).setEncoding('latin1');
  const line = {
    heard: '',
    socket,
    ask: (text) => socket.write(`${text}\r\nhost: ${host}\r\n\r\n`),
  };
  socket.on('data', (text) => (line.heard += text)).on('error', () => {});
  line.ask(
    `PUT /api/me/photo HTTP/1.1\r\norigin: ${origin}\r\ncookie: ${cookie}\r\ncontent-length: ${length}`,
  );
  socket.write(Buffer.alloc(MB));
  return line;
}

async function refusedUpload(player, length) {
  const line = upload(player, length);
  await once(line.socket, 'data');
  return line;
}

test.each([
  ['photo-too-large', 'Ana', 11 * MB],
  ['not-logged-in', undefined, 5 * MB],
])('a slow upload that is refused as %s can end, and so hears why', async (code, name, length) => {
  const line = await refusedUpload(await arcade.visitor().enter(name), length);
  await wait(800);
  line.socket.write(Buffer.alloc(length - MB));
  line.ask('GET /api/rankings/rating HTTP/1.1');
  await expect.poll(() => line.heard).toContain('HTTP/1.1 200');
  expect(line.heard).toContain(code);
  line.socket.destroy();
});

test('a refused upload with no end is cut off', async () => {
  const { socket } = await refusedUpload(await arcade.visitor().enter('Bea'), 1024 * MB);
  let sent = 0;
  for (; sent < 200 && !socket.destroyed; sent++)
    await new Promise((resolve) => socket.write(Buffer.alloc(MB), resolve));
  expect(sent).toBeGreaterThan(30);
  expect(sent).toBeLessThan(200);
});

test('an upload that is dropped halfway, refused or not, harms nobody', async () => {
  const cris = await arcade.visitor().enter('Cris');
  (await refusedUpload(cris, 11 * MB)).socket.resetAndDestroy();
  const { socket } = upload(cris, 5 * MB);
  await wait(200);
  socket.resetAndDestroy();
  for (const length of [5000, 70_000, 300_000, 5000])
    expect((await cris.account('log-in', { email: 'a'.repeat(length) })).code).toBe('too-large');
  expect((await cris.request('GET', '/me/export')).status).toBe(200);
});
