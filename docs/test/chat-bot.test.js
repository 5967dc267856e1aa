import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, it, vi } from 'vitest';

const SCRATCH = resolve('node_modules/.chat-bot');
const [, CODE] = /^```js\n([^]*?)^```/m.exec(readFileSync('chat-bot.md', 'utf8'));

mkdirSync(SCRATCH, { recursive: true });
afterAll(() => rmSync(SCRATCH, { recursive: true }));

let said;
let count = 0;

beforeEach(() => {
  said = [];
  vi.useFakeTimers({ now: Date.parse('2027-03-01T22:00Z') });
  vi.spyOn(console, 'log').mockImplementation((text) => said.push(text));
  // Every game gets the same seed, so that one that is lost tells the next one's word.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(7));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const heard = () => said.splice(0).join('\n---\n');

/** Starts a bot, and gives a function that writes to it and returns what it says. */
async function startBot(code = CODE) {
  const path = `${SCRATCH}/bot-${count++}.mjs`;
  writeFileSync(path, code);
  const { onMessage } = await import(path);
  heard();
  return async (text, chat = 'clase', id = `id-${count++}`) => {
    await onMessage(chat, text, id);
    return heard();
  };
}

async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  return heard();
}

it.each([
  ['as it stands', CODE],
  ['with jokers, whose deadline comes sooner', CODE.replace('jokers: []', 'jokers: undefined')],
])('says once that time is up, when it is: %s', async (_, code) => {
  const write = await startBot(code);
  expect(await write('/ahorcado')).toMatch(/⬜[^]*Tiempo: 2:00/);
  expect(await wait(5000)).toBe('');
  expect(await write('/ahorcado E')).toMatch(/La E (no )?está[^]*Tiempo: 1:55/);
  expect(await wait(114_999)).toBe('');
  const timeOut = await wait(1);
  expect(timeOut).toMatch(/^clase:\n[^]*Se acabó el tiempo[^]*La palabra era/);
  expect(timeOut).not.toContain('---');
  expect(vi.getTimerCount()).toBe(0);
});

it('takes whole words, and the timer of a won round does not cut the next one short', async () => {
  const write = await startBot();
  await write('/ahorcado');
  const [, word] = /La palabra era (.+)/.exec(await wait(120_000));
  expect(await write('/ahorcado a')).toContain('La partida ya ha terminado');

  await write('/ahorcado');
  expect(await write('/ahorcado qué sé yo')).toMatch(/No es QUE SE YO[^]*Quedan 7 intentos/);
  expect(await write('/ahorcado')).toContain('Quedan 7 intentos');
  expect(await write(`/ahorcado ${word.toLowerCase()}`)).toContain('¡Muy bien!');

  expect(await wait(60_000)).toBe('');
  await write('/ahorcado');
  expect(await wait(119_999)).toBe('');
  expect(await wait(1)).toContain('Se acabó el tiempo');
});

it('has one Wordle for a group each day, until midnight in Madrid', async () => {
  const write = await startBot();
  expect(await write('/wordle')).toContain('Adivina la palabra de 5 letras');
  expect(await write('/wordle aeiou')).toContain('No está en el diccionario');
  for (const word of ['gatos', 'luces', 'comes', 'rojas', 'casas']) await write(`/wordle ${word}`);
  const [, answer] = /La palabra era (.+)/.exec(await write('/wordle cosas'));
  expect(await write(`/wordle ${answer}`, 'familia')).toMatch(/^familia:[^]*¡A la primera!/);

  await wait(3_599_999);
  expect(await write(`/wordle ${answer}`)).toContain('La partida ya ha terminado');
  await wait(1);
  expect(await write('/wordle gatos')).toContain('Quedan 5 intentos');
});

it('plays a repeated message once, loses none that come together, and ignores chatter', async () => {
  const write = await startBot();
  const first = await write('/wordle gatos', 'clase', 'again');
  expect(await write('/wordle gatos', 'clase', 'again')).toBe(first);
  await Promise.all([write('/wordle luces'), write('/wordle comes')]);
  expect(await write('/wordle')).toContain('Quedan 3 intentos');
  for (const text of ['hola', '', '/ayuda', `/wordle ${'a'.repeat(5000)}`]) {
    expect(await write(text)).toBe('');
  }
});

it('does not take the name of the bot, or a sign after a command, for a guess', async () => {
  const write = await startBot();
  expect(await write('/ahorcado@mibot')).toContain('Quedan 8 intentos');
  expect(await write('/ahorcado@mibot e')).toMatch(/La E (no )?está/);
  expect(await write('/ahorcado??')).toBe('');
});

it('says the word of a round whose timer was lost, before it starts the next', async () => {
  const write = await startBot();
  await write('/ahorcado');
  vi.clearAllTimers();
  await wait(200_000);
  expect(await write('/ahorcado')).toMatch(/Se acabó el tiempo[^]*La palabra era/);
  expect(await write('/ahorcado')).toContain('Tiempo: 2:00');
});
