import { themes, themesUpTo } from '@recreo/words-es/themes';
import { describe, expect, it } from 'vitest';
import { PHONE, setHidden, useHost } from '../../test/host.js';

const host = useHost();

async function play(attributes, options) {
  const game = await host.open(`<recreo-hangman ${attributes}></recreo-hangman>`, options);
  await game.button('Jugar').click();
  return game;
}

const drawn = (game) =>
  game
    .part('figure')
    .locator('g path')
    .evaluateAll((paths) =>
      paths.reduce((sum, path) => sum + 1 - path.getAttribute('stroke-dashoffset'), 0),
    );

async function loseAs(game, nickname, right = '') {
  await game.enter(...right, 'z', '');
  await game.element.getByLabel('Tu apodo').fill(nickname);
  await game.enter('');
}

async function topTen(game) {
  await game.button('Puntuaciones').click();
  const lines = await game.part('scores').locator('li').allTextContents();
  await game.button('Volver').click();
  return lines;
}

describe('a run', () => {
  it('is won and lost by keyboard, with any key going on', async () => {
    const game = await play('words="gato" theme="Animales"');
    expect(await game.part('theme').innerText()).toContain('Animales');
    await game.page.keyboard.type('xg');
    expect([await game.part('letter').inputValue(), (await game.view()).letters]).toEqual([
      'G',
      {},
    ]);
    await game.enter('', 'a', 't', 'z', 'z');
    expect(await game.notice()).toBe('Ya has probado esa letra');
    await game.page.clock.runFor(20_500);
    expect(await game.part('time').innerText()).toContain('0:40');
    await game.enter('o');
    expect(await game.part('result').innerText()).toMatch(
      /¡Muy bien!\s+G\s+A\s+T\s+O[^]*\+35[^]*\+39[^]*74/,
    );

    await game.page.keyboard.press('q');
    expect([(await game.view()).round, await game.part('letter').inputValue()]).toEqual([2, '']);
    await game.enter(...'bcdefhij');
    expect(await game.part('result').innerText()).toMatch(
      /Se acabaron los intentos\s+G\s+A\s+T\s+O[^]*34/,
    );
    expect(await game.fired('end')).toMatchObject([
      { game: 'hangman', result: { score: 34, cleared: 1 } },
    ]);

    await game.page.keyboard.press('x');
    expect(await game.element.getByLabel('Tu apodo').inputValue()).toBe('');
    await game.enter('Ana');
    expect(await topTen(game)).toEqual(['Ana 34']);
  });

  it('is played by touch, and marks the keys', async () => {
    const game = await play('words="sol"', PHONE);
    for (const letter of 'SZ') await game.button(letter).tap();
    expect([await game.part('hit').innerText(), await game.part('miss').innerText()]).toEqual([
      'S',
      'Z',
    ]);
    for (const letter of 'OL') await game.button(letter).tap();
    await game.part('result').tap({ position: { x: 20, y: 20 } });
    expect((await game.view()).round).toBe(2);
  });

  it('needs no attribute, and can keep to one built-in theme', async () => {
    expect(themes.map(({ name }) => name)).toContain((await (await play('')).view()).theme);
    expect((await (await play('theme="animals"')).view()).theme).toBe('Animales');
  });

  it('is lost to the clock, and a late key does not skip the news', async () => {
    const game = await play('words="gato"', { hasty: true });
    await game.page.clock.runFor(50_000);
    expect(await game.heard()).toContain('Quedan 10 segundos');
    await game.page.clock.runFor(10_000);
    await game.enter('a');
    expect(await game.text()).toContain('Se acabó el tiempo');
    await game.page.clock.runFor(1000);
    await game.page.keyboard.press('a');
    expect(await game.text()).toContain('Tu apodo');
  });

  it('survives a reload, with its clock waiting', async () => {
    const game = await play('words="gato"');
    await game.enter('a');
    await game.page.clock.runFor(20_000);
    await game.page.reload();
    await game.page.clock.runFor(300_000);
    await game.button('Continuar').click();
    expect([await game.part('time').innerText(), (await game.view()).slots]).toEqual([
      'Tiempo\n0:40',
      [null, 'a', null, null],
    ]);
  });

  it('waits while its tab is hidden', async () => {
    const game = await play('words="gato"');
    await setHidden(game.page, true);
    await game.page.clock.runFor(120_000);
    expect(await game.part('word').count()).toBe(0);
    await setHidden(game.page, false);
    await game.enter('a');
    expect(await game.part('time').innerText()).toContain('1:00');
  });

  it.each([
    ['Triple', '3:00'],
    ['Sin límite', '∞'],
  ])('can be given more time by the player: %s', async (choice, shown) => {
    const game = await host.open('<recreo-hangman></recreo-hangman>');
    await game.element.getByRole('radio', { name: choice }).check();
    await game.button('Jugar').click();
    expect(await game.part('time').innerText()).toContain(shown);
  });
});

it('shows whether each joker is ready, active, expired or used', async () => {
  const game = await play('words="gato"');
  const states = () =>
    game.part('joker').evaluateAll((jokers) => jokers.map(({ part }) => part[1]).join(' '));
  await game.button('Más tiempo, disponible').click();
  await game.page.clock.runFor(10_000);
  expect(await states()).toBe('used ready expired');
  await game.enter(...'gato', '');
  await game.button('Tiempo ×2, disponible').click();
  await game.button('Una letra, disponible').click();
  expect([await states(), await game.part('found').count()]).toEqual(['used used active', 1]);
});

it.each([
  [8, 2],
  [4, 4],
  [16, 1],
  [32, 0.5],
])('with %i attempts, two misses draw %d of the eight parts', async (attempts, parts) => {
  const game = await play(`words="gato" attempts="${attempts}"`);
  expect([await game.part('figure').locator('g path').count(), await drawn(game)]).toEqual([8, 0]);
  await game.enter('x', 'z');
  expect(await drawn(game)).toBe(parts);
});

it('suits a classroom: no gallows, no timer, and a closing list of words', async () => {
  const gallows = await (await play('')).part('figure').innerHTML();
  const game = await play(
    'words="sol, mar" drawing="snowman" round-ms="none" rounds="2" continue-on-loss attempts="1"',
  );
  expect(await game.part('figure').innerHTML()).not.toBe(gallows);
  await game.page.clock.runFor(600_000);
  await game.enter('z');
  const missed = (await game.view()).word;
  const other = missed === 'sol' ? 'mar' : 'sol';
  await game.enter('', ...other);
  expect(await game.part('words').allInnerTexts()).toEqual([
    `Acertadas · 1\n\n${other}`,
    `Falladas · 1\n\n${missed}`,
  ]);
});

describe('the top ten', () => {
  it('survives reloads, shows nicknames as text, and is kept per list and rules', async () => {
    const game = await play('words="gato" attempts="1"');
    await loseAs(game, '<img src=x onerror=alert(1)>');
    for (const [nickname, right] of [
      ['Bea', 'g'],
      ['Carlos', ''],
    ]) {
      await game.button('Jugar').click();
      await loseAs(game, nickname, right);
    }
    await game.page.reload();
    expect(await topTen(game)).toEqual(['Bea 5', '<img src=x onerror=alert(1)> -5', 'Carlos -5']);
    await game.set({ attempts: 2 });
    expect(await topTen(game)).toEqual([]);
    await game.set({ attempts: 1, words: 'perro' });
    expect(await topTen(game)).toEqual([]);
  });

  it('asks no name for a score that misses it, and says which time it is for', async () => {
    const scores = Array(10).fill({ nickname: 'Ana', score: 50 });
    const game = await host.open('<recreo-hangman words="gato" attempts="1"></recreo-hangman>', {
      before: `const { getItem } = Storage.prototype;
        Storage.prototype.getItem = function (key) {
          return key.includes('top-ten') ? '${JSON.stringify({ format: 1, scores })}' : getItem.call(this, key);
        };`,
    });
    await game.element.getByRole('radio', { name: 'Triple' }).check();
    await game.click('Jugar', 'Z');
    expect(await game.text()).toContain('Esta vez no entras');
    await game.click('Jugar otra vez', 'Z', 'Menú', 'Puntuaciones');
    expect(await game.text()).toContain('Tiempo: Triple');
  });

  it('takes a run once, though two tabs show its end', async () => {
    const game = await play('words="gato" attempts="1"');
    await game.enter('z');
    const tab = await game.anotherTab();
    for (const each of [game, tab]) {
      await each.button('Continuar').click();
      await each.element.getByLabel('Tu apodo').fill('Ana');
      await each.button('Guardar').click();
    }
    expect(await topTen(tab)).toEqual(['Ana -5']);
  });
});

it('keeps to a level of the built-in words', async () => {
  const game = await play('level="basic" theme="animals" rounds="6" continue-on-loss attempts="1"');
  const basic = themesUpTo('basic').find(({ id }) => id === 'animals').words;
  await game.run(({ session }) => {
    while (!session.result.over) {
      for (const letter of 'wkx') session.send({ type: 'guess', letter });
      session.send({ type: 'continue' });
    }
  });
  const played = (await game.view()).history.map(({ word }) => word);
  expect([played.length, played.filter((word) => !basic.includes(word))]).toEqual([6, []]);
});

it('runs no game behind an error', async () => {
  const game = await host.open('<recreo-hangman></recreo-hangman>');
  await game.set({ attempts: 0 });
  await game.run((element) => element.start());
  expect([await game.view(), await game.fired('start')]).toEqual([null, []]);
});
