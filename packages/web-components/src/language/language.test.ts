import { expect, it } from 'vitest';
import { useHost } from '../../test/host.js';
import { hangmanMessages } from '../hangman/messages.js';
import { matchMessages } from '../match/messages.js';
import { memoryMessages } from '../memory/messages.js';
import { puzzleMessages } from '../puzzle/messages.js';
import { wordleMessages } from '../wordle/messages.js';
import { commonMessages } from './messages.js';

const host = useHost();
const playButton = (game) => game.part('primary').innerText();

it.each([
  ['en-GB', '', 'Play'],
  ['es-MX', '', 'Jugar'],
  ['en', 'lang="ca-valencia"', 'Juga'],
  ['de', '', 'Jugar'],
  ['', '', 'Jugar'],
  ['not a_tag', '', 'Jugar'],
])('in a page in %j, with %j around it, says %s', async (lang, nearer, word) => {
  expect(
    await playButton(
      await host.open(`<div ${nearer}><recreo-memory></recreo-memory></div>`, { lang }),
    ),
  ).toBe(word);
});

it('follows a change of language, from inside a shadow tree too, and keeps the game', async () => {
  const game = await host.open('<recreo-hangman words="sol"></recreo-hangman><div></div>');
  await game.run((element) =>
    document.querySelector('div').attachShadow({ mode: 'open' }).append(element),
  );
  await game.button('Jugar').click();
  await game.enter('z');
  await game.page.evaluate(() => (document.documentElement.lang = 'en'));
  expect([await game.text(), await game.part('frame').getAttribute('lang')]).toEqual([
    expect.stringContaining('7 attempts left'),
    'en',
  ]);
});

it('lets a host replace a message or add a language, as text', async () => {
  const messages = {
    es: { play: '<b>¡Vamos!</b>' },
    fr: { play: 'Jouer', 'attempts-left': '{n} essai|{n} essais' },
  };
  const game = await host.open(
    `<recreo-hangman words="sol" attempts="2" messages='${JSON.stringify(messages)}'></recreo-hangman>`,
  );
  expect(await playButton(game)).toBe('<b>¡Vamos!</b>');
  await game.run((element) => (element.lang = 'fr-CA'));
  await game.button('Jouer').click();
  expect(await game.text()).toMatch(/Tiempo[^]*2 essais/);
  await game.enter('z');
  expect(await game.text()).toContain('1 essai\n');
});

it('has the same values in all three languages of every message, and one meaning for a key', () => {
  const catalogues = [
    commonMessages,
    hangmanMessages,
    matchMessages,
    memoryMessages,
    wordleMessages,
  ];
  const fields = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  const all = Object.assign({}, ...catalogues);
  for (const [key, texts] of catalogues.flatMap(Object.entries)) {
    expect(texts.map(fields), key).toEqual(Array(3).fill(fields(texts[0])));
    // A puzzle's screens speak of a word or of a game, under the same keys.
    if (!(key in puzzleMessages)) expect(texts, key).toBe(all[key]);
  }
});
