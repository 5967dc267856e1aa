import { fold } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { describe, expect, it } from 'vitest';
import { drive, useHost } from '../../test/host.js';
import { clearLevel } from '../../test/players.js';

const host = useHost();
const WORDLE = '<recreo-wordle puzzle="3"></recreo-wordle>';
const ANSWER = fold(fiveLetters.answers[3]);
const GAMES = 'recreo:wordle::games';
const STATISTICS = 'recreo:wordle::statistics:spanish';
const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));
const gameKey = async (game) =>
  Object.keys(await stored(game)).find((key) => key.includes(':game:'));
const saved = async (game) => (await stored(game))[await gameKey(game)] ?? '';
const words = async (game) => (await game.view()).rows.map(({ word }) => word);

async function guess(game, ...guesses) {
  await game.element.focus();
  await game.enter(...guesses);
}

async function reloadWith(game, values) {
  await game.page.goto(`${host.site.origin}/core.js`);
  await game.page.evaluate((values) => Object.assign(localStorage, values), values);
  await game.page.goto(game.url);
}

it('stores nothing before the first move, and then only values with a format number', async () => {
  const game = await host.open(
    `${WORDLE}<recreo-hangman></recreo-hangman><recreo-memory></recreo-memory>`,
    { scripts: ['recreo'] },
  );
  const [hangman, memory] = ['hangman', 'memory'].map((name) => drive(game.page, `recreo-${name}`));
  for (const { run } of [hangman, memory]) await run((element) => element.start());
  await game.page.clock.runFor(1000);
  await guess(game, 'aeiou');
  await game.page.reload();
  expect(await stored(game)).toEqual({});

  for (const { run } of [hangman, memory]) await run((element) => element.start());
  await guess(game, ANSWER);
  await guess(hangman, 'a');
  await clearLevel(memory);
  const formats = Object.values(await stored(game)).map((text) => JSON.parse(text).format);
  expect(formats).toEqual([1, 1, 1, 1, 1, 1]);
});

it('keeps elements with different ids apart', async () => {
  const first = await host.open(
    '<recreo-wordle id="a" daily></recreo-wordle><recreo-wordle id="b" daily></recreo-wordle>',
  );
  await guess(first, 'luces');
  await first.page.reload();
  expect([await words(first), await words(drive(first.page, '#b'))]).toEqual([['luces'], []]);
});

it('restores a game whose options a framework sets late, and starts anew on a real change', async () => {
  const game = await host.open('<recreo-wordle></recreo-wordle>');
  const options = { mode: 'hard', words: { answers: ['gatos'], guesses: ['luces'] } };
  await game.set(options);
  await guess(game, 'luces');
  await game.set(structuredClone(options));
  expect(await words(game)).toEqual(['luces']);
  await game.page.reload();
  await game.set(options);
  expect(await words(game)).toEqual(['luces']);
  await game.set({ attempts: 4 });
  expect(await words(game)).toEqual([]);
});

it('can be turned off, or replaced by the host', async () => {
  const game = await host.open(WORDLE.replace('>', ' storage="none">'));
  await guess(game, 'luces');
  await game.page.reload();
  expect(await words(game)).toEqual([]);

  const useSession = () =>
    game.run((element) => Object.assign(element, { storage: sessionStorage }).updateComplete);
  await useSession();
  await guess(game, 'perro');
  await game.page.reload();
  await useSession();
  expect([await words(game), await stored(game)]).toEqual([['perro'], {}]);
});

it.each([
  ['throws', () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') })],
  [
    'is full',
    () => {
      for (let size = 2 ** 23, key = 0; size >= 1;) {
        try {
          localStorage.setItem(key++, 'x'.repeat(size));
        } catch {
          size = Math.floor(size / 2);
        }
      }
    },
  ],
])('says so once, and plays to the end, when localStorage %s', async (_, before) => {
  const game = await host.open(WORDLE, { before });
  await guess(game, 'luces', 'perro');
  expect(await game.notice()).toContain('No se puede guardar');
  await game.page.clock.runFor(6000);
  await guess(game, ANSWER);
  expect(await game.notice()).not.toContain('No se puede guardar');
  expect((await game.heard()).filter((line) => line.includes('guardar'))).toHaveLength(1);
  await game.button('Estadísticas').click();
  expect([await words(game), await game.element.locator('dd').first().innerText()]).toEqual([
    ['luces', 'perro', ANSWER],
    '1',
  ]);
});

it('warns of nothing with `storage="none"`, and refuses storage that answers by promise', async () => {
  const game = await host.open(WORDLE.replace('>', ' storage="none">'));
  await guess(game, 'luces');
  expect(await game.notice()).toBe('');
  await game.run((element) => {
    element.storage = { getItem: async () => null, setItem() {} };
  });
  expect(await game.text()).toContain('options.storage: expected a getItem that answers at once');
});

it('tells every listener of its session, though one throws', async () => {
  const game = await host.open(WORDLE);
  const heard = await game.run(({ session }) => {
    const heard = [];
    const stop = session.subscribe(() => JSON.parse(''));
    session.subscribe((_, events) => heard.push(...events.map(({ type }) => type)));
    try {
      session.send({ type: 'guess', word: 'luces' });
    } catch ({ name }) {
      heard.push(name);
    }
    stop();
    return heard;
  });
  expect(heard).toEqual(['guessed', 'SyntaxError']);
});

describe('bad stored values', () => {
  const statistics = JSON.stringify({ format: 1, records: [{ puzzle: 2, won: true, tries: 4 }] });

  it.each(['{"v":', 'null', '[]', '{"format":1,"games":[{"key":1}]}'])(
    '%s gives a new game and leaves the statistics',
    async (value) => {
      const game = await host.open(WORDLE);
      await reloadWith(game, {
        [GAMES]: value,
        'recreo:wordle::preferences': value,
        [STATISTICS]: statistics,
      });
      await guess(game, ANSWER);
      await game.page.reload();
      expect(await words(game)).toEqual([ANSWER]);
      expect(
        JSON.parse((await stored(game))[STATISTICS]).records.map(({ puzzle }) => puzzle),
      ).toEqual([2, 3]);
    },
  );

  it.each([
    ['an impossible save', (text) => text.replace('"attempts":6', '"attempts":0'), false],
    ['a newer save', (text) => text.replace('"save":{"format":1', '"save":{"format":2'), true],
    ['a newer stored game', (text) => text.replace('{"format":1', '{"format":2'), true],
  ])('%s gives a new game', async (_, spoil, isKept) => {
    const game = await host.open(WORDLE);
    await guess(game, 'luces');
    const key = await gameKey(game);
    const values = {
      [key]: spoil(await saved(game)),
      [STATISTICS]: '{"format":2,"anything":[]}',
    };
    await reloadWith(game, values);
    await guess(game, 'perro', ANSWER);
    expect(await words(game)).toEqual(['perro', ANSWER]);
    const after = await stored(game);
    expect([after[key] === values[key], after[STATISTICS]]).toEqual([isKept, values[STATISTICS]]);
  });
});

describe('two tabs', () => {
  it.each([WORDLE, `<recreo-wordle words="${ANSWER}"></recreo-wordle>`])(
    'lose no guess, and count a win once: %s',
    async (markup) => {
      const game = await host.open(markup);
      const stale = await game.anotherTab();
      await guess(game, 'luces');
      await expect.poll(() => saved(stale)).toContain('luces');
      await guess(stale, 'perro', ANSWER);
      expect(await words(stale)).toEqual(['luces', 'perro', ANSWER]);
      await expect.poll(() => saved(game)).toContain('perro');
      await guess(game, ANSWER);
      expect(await words(game)).toEqual(['luces', 'perro', ANSWER]);

      const [, statistics] = Object.entries(await stored(game)).find(([key]) =>
        key.includes('statistics'),
      );
      expect(JSON.parse(statistics).records).toMatchObject([{ won: true, tries: 3 }]);
      expect([(await game.fired('end')).length, (await stale.fired('end')).length]).toEqual([0, 1]);
    },
  );

  it('leave alone the game that the other has gone on to', async () => {
    const game = await host.open('<recreo-wordle attempts="2" words="gatos"></recreo-wordle>');
    await guess(game, 'gatos');
    const stale = await game.anotherTab();
    await game.button('Jugar otra vez').click();
    await guess(game, 'luces');
    await expect.poll(() => saved(stale)).toContain('luces');
    await stale.button('Jugar otra vez').click();
    await game.page.reload();
    expect([await words(game), await words(stale)]).toEqual([['luces'], ['luces']]);
  });

  it('lose no guess when the stale one changes its mode', async () => {
    const game = await host.open('<recreo-wordle daily></recreo-wordle>');
    const stale = await game.anotherTab();
    await guess(game, 'luces');
    await expect.poll(() => saved(stale)).toContain('luces');
    await stale.button('Partidas').click();
    await stale.element.getByRole('radio', { name: 'Difícil' }).check();
    expect(await stale.view()).toMatchObject({ mode: 'normal', rows: [{ word: 'luces' }] });
  });
});

describe("a host's own list", () => {
  it('keeps its game and its streak when it is edited, and is not that of another page', async () => {
    const game = await host.open('<recreo-wordle daily></recreo-wordle>');
    await game.set({ words: 'gatos' });
    await guess(game, 'gatos');
    await game.page.reload();
    await game.set({ words: 'gatos, perro, luces' });
    await game.button('Estadísticas').click();
    expect([await words(game), await game.element.locator('dd').first().innerText()]).toEqual([
      ['gatos'],
      '1',
    ]);

    await game.page.evaluate(() => history.pushState(null, '', '/another-lesson'));
    await game.set({ words: 'perro' });
    expect(await words(game)).toEqual([]);
  });

  it("or an editor's puzzle has no part in the daily streak", async () => {
    const game = await host.open(
      '<recreo-wordle puzzle="900" answer="gatos" attempts="1"></recreo-wordle>',
    );
    await guess(game, 'luces');
    await game.set({ puzzle: null, answer: null, daily: true });
    await game.button('Estadísticas').click();
    expect(await game.element.locator('dd').first().innerText()).toBe('0');
  });
});

it('comes back after a reload to the game that was in progress, and then to its own', async () => {
  const game = await host.open('<recreo-wordle attempts="2"></recreo-wordle>');
  await game.button('Partidas').click();
  await game.button('Palabra del día').click();
  expect(await game.fired('play')).toMatchObject([{ options: { mode: 'normal', puzzle: 14 } }]);
  for (const [word, title] of [
    ['luces', 'Palabra n.º 14'],
    ['gatos', 'Juego libre'],
  ]) {
    await guess(game, word);
    await game.page.reload();
    expect(await game.part('title').innerText()).toBe(title);
  }
});

it('goes on with its game when a framework passes a new storage object', async () => {
  const game = await host.open('<recreo-wordle></recreo-wordle>');
  const render = () =>
    game.run((element) => {
      element.storage = {
        getItem: (key) => sessionStorage.getItem(key),
        setItem: (key, value) => sessionStorage.setItem(key, value),
      };
    });
  await render();
  await guess(game, 'luces');
  await render();
  expect(await words(game)).toEqual(['luces']);
});
