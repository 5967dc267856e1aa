import { describe, expect, it } from 'vitest';
import { match, memory, RecreoError } from '../index.js';
import { createHost, memoryStore } from './index.js';
import { ADDRESS, device, newspaper } from './paper.fixture.js';

const SCHOOL = 'https://school.test';
const JSON_TYPE = { 'content-type': 'application/json' };
const ask = (init, options, address = ADDRESS) =>
  newspaper(options).handler(new Request(address, init));
const post = (body, headers) => ({
  method: 'POST',
  body,
  duplex: 'half',
  headers: { ...JSON_TYPE, ...headers },
});
const streamOf = (...chunks) =>
  ReadableStream.from(chunks.map((text) => new TextEncoder().encode(text)));

it('allows a named origin its cookie and its JSON, and lets no answer be cached', async () => {
  const { headers } = await ask(
    { method: 'OPTIONS', headers: { origin: SCHOOL } },
    { origins: [SCHOOL] },
  );
  expect(Object.fromEntries(headers)).toEqual({
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': 'content-type',
    'access-control-allow-origin': SCHOOL,
    'access-control-expose-headers': 'retry-after',
    'access-control-max-age': '7200',
    allow: 'GET, POST, OPTIONS',
    'cache-control': 'no-store',
    'content-type': 'application/json',
    vary: 'origin',
  });
});

it.each([
  [{ 'sec-fetch-site': 'none' }, 200],
  [{ origin: 'http://paper.test' }, 200],
  [{ origin: 'https://front.test', 'x-forwarded-host': 'front.test , inner' }, 200],
  [{ origin: 'paper.https://test' }, 403],
])('answers %j with %i', async (headers, status) => {
  expect((await ask({ headers })).status).toBe(status);
});

const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('cut')) });

it.each([
  [{ method: 'PUT' }, 'wrong-method', 'must be one of GET, POST, OPTIONS'],
  [{ headers: { origin: SCHOOL } }, 'other-origin', 'Name it in `origins`'],
  [post('{}', { 'content-type': 'application/jsonp' }), 'not-json', 'must be application/json'],
  [post('{'), 'bad-request', 'is not JSON'],
  [post(broken), 'bad-request', 'cut short'],
  [post(streamOf('{"pla', 'yer":1}')), 'bad-request', 'body.player'],
  [post('{"player":"a"}'.padEnd(4096), { 'content-length': '4096' }), 'bad-request', 'body.puzzle'],
  [post(' '.repeat(4097)), 'too-large', 'up to 4096 bytes'],
  [post(streamOf(), { 'content-length': '9' }), 'misconfigured', 'Mount the handler before it'],
  [post('{"player":"a","erase":true}'), 'no-cookie', 'needs the cookie'],
])('says why it refuses: %#', async (init, code, reason) => {
  const response = await ask(init);
  expect(await response.json()).toMatchObject({ code, message: expect.stringContaining(reason) });
  const { headers } = response;
  expect([headers.has('allow'), headers.has('retry-after')]).toEqual([
    code === 'wrong-method',
    false,
  ]);
});

it('tells the site of a body that something has read, and of what is no Request', async () => {
  const paper = newspaper();
  const request = new Request(ADDRESS, post('{}'));
  await request.text();
  expect([(await paper.handler(request)).status, paper.errors.length]).toEqual([500, 1]);
  for (const given of [undefined, {}, { headers: {} }])
    expect(() => paper.handler(given)).toThrow(
      expect.objectContaining({
        code: 'invalid-argument',
        message: expect.stringContaining('Fetch Request'),
      }),
    );
});

it("serves a player's statistics and export, and erases them", async () => {
  const reader = device(newspaper(), 'ana');
  await reader.play(300, '-');
  const text = async (query) => JSON.stringify(await reader.ask(query));
  expect(await text('?statistics')).toContain('"played":1');
  expect(await text('?export')).toContain('"games":[{"puzzle":300');
  expect(await text('?totals=x')).toContain('totals: expected');
  expect(await text('?review=x')).toContain('review: expected');
  expect(await text('?totals=300')).toContain('"finished":1');
  expect((await reader.post({ erase: true })).status).toBe(200);
  expect(await text('?statistics')).not.toContain('"played":1');
});

describe('a cookie', () => {
  const cookieFor = async (headers, address) =>
    (await ask({ headers }, { origins: [SCHOOL] }, address)).headers.get('set-cookie');

  it("is for another site only when it must be, and is not set for an account's owner", async () => {
    expect(await cookieFor({ origin: SCHOOL, 'sec-fetch-site': 'same-site' })).toMatch(
      /Lax; Secure$/,
    );
    expect(await cookieFor({}, 'http://paper.test/https')).toMatch(/Lax$/);
    expect(await cookieFor({ 'x-user': 'ana' })).toBe(null);
  });

  it('is taken only if it is a whole id under its own name', async () => {
    const id = 'a'.repeat(28);
    const cookies = [
      `recreo-wordle=${id}`,
      `recreo-wordle=:${id}`,
      `recreo-wordle=${id}:`,
      `recreo-others=${id}`,
    ];
    const set = await Promise.all(cookies.map((cookie) => cookieFor({ cookie })));
    expect(set.map((header) => header.includes(id))).toEqual([true, false, false, false]);
  });
});

describe('a host of a match', () => {
  const hosted = () => createHost(match(memory()), { store: memoryStore(), now: () => 0 });

  it('restarts with an empty room, once for each id', async () => {
    const host = hosted();
    const join = (player) => host.seat('room', player).send({ type: 'join' });
    await join('ana');
    expect((await host.restart('room', { id: '1' })).view.players).toEqual([]);
    await join('eva');
    expect((await host.restart('room', { id: '1' })).view.players).toMatchObject([{ id: 'eva' }]);
  });

  it("counts a rule's error as a refusal, but not a store's", () => {
    const errors = [
      new RecreoError('invalid-action', ''),
      new RecreoError('store-conflict', ''),
      new Error(),
    ];
    expect(errors.map(hosted().seat('room', 'ana').isRefusal)).toEqual([true, false, false]);
  });

  it('names what is wrong', async () => {
    const fault = (code) => expect.objectContaining({ code });
    expect(() => hosted().seat('room', '')).toThrow(fault('invalid-argument'));
    await expect(hosted().send()).rejects.toThrow(fault('invalid-argument'));
    await expect(hosted().restart('room', { id: 1 })).rejects.toThrow(fault('invalid-options'));
    expect(() => createHost(memory(), { store: memoryStore(), seed: 1 })).toThrow(
      expect.objectContaining({
        code: 'invalid-options',
        message: expect.stringContaining('a string or a function'),
      }),
    );
  });
});
