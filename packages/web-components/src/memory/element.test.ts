import { describe, expect, it } from 'vitest';
import { PHONE, setHidden, useHost } from '../../test/host.js';
import { clearLevel, missCells, pickCells, watchUntil } from '../../test/players.js';
import { shade } from './colors.js';
import { shapePath } from './shapes.js';

const host = useHost();
const TWO_LEVELS = `levels='[{"rows":2,"cols":2,"targets":1},{"rows":2,"cols":3,"targets":2}]'`;
const menu = (attributes = '', options) =>
  host.open(`<recreo-memory ${attributes}></recreo-memory>`, options);

async function play(attributes, options) {
  const game = await menu(attributes, options);
  await game.button('Jugar').click();
  await game.button('Empezar').click();
  await game.part('status').waitFor();
  return game;
}

describe('a run', () => {
  it('starts from an empty 4×4 grid, and is lost at the fifth error', async () => {
    const game = await menu();
    await game.button('Jugar').click();
    expect(await game.part('cell').count()).toBe(16);
    await game.button('Empezar').click();
    expect(await game.button('Empezar').count()).toBe(0);
    const lit = await watchUntil(game, 'recalling');
    await game.page.clock.runFor(2400);
    await pickCells(game, lit);
    expect(await game.part('summary').innerText()).toMatch(
      /¡Nivel 1 superado!\s+Tiempo\s+2,5 s\s+Errores\s+0/,
    );
    await watchUntil(game, 'ready');
    expect([await game.part('cell').count(), await game.part('found').count()]).toEqual([20, 0]);
    await missCells(game, 5);
    expect(await game.part('result').innerText()).toMatch(
      /Demasiados errores\s+Niveles\s+1[^]*Errores\s+5/,
    );
    expect(await game.fired('end')).toMatchObject([
      { game: 'memory', result: { won: false, cleared: 1 } },
    ]);
  });

  it('is won by touch, each touch one move', async () => {
    const game = await play(`${TWO_LEVELS} mode="sequence"`, PHONE);
    for (let level = 1; level <= 2; level++) {
      for (const cell of await watchUntil(game, 'recalling'))
        await game.part('cell').nth(cell).tap();
    }
    expect(await game.result()).toMatchObject({ won: true, errors: 0 });
    expect(await game.text()).toContain('¡Has superado todos los niveles!');
  });

  it('says what was cleared when it began past the first level', async () => {
    const game = await play(`${TWO_LEVELS} start-level="2"`);
    await clearLevel(game);
    expect(await game.part('title').innerText()).toBe('¡Nivel 2 superado!');
  });

  it('remembers the best of each level, and charts past runs', async () => {
    const game = await play(`${TWO_LEVELS} max-errors="2"`);
    for (const [errors, ms] of [
      [1, 0],
      [0, 3000],
      [0, 5000],
    ]) {
      const [cell] = await watchUntil(game, 'recalling');
      await game.page.clock.runFor(ms);
      await pickCells(game, [...Array(errors).fill((cell + 1) % 4), cell]);
      if (errors) await clearLevel(game);
      else await game.button('Terminar').click();
      if (ms === 5000) break;
      await game.button('Jugar otra vez').click();
      await game.button('Empezar').click();
    }
    expect(await game.part('chart').locator('li').allTextContents()).toEqual(['2', '1', '1']);
    await game.page.reload();
    await game.button('Elegir nivel').click();
    expect(await game.part('level').first().getAttribute('title')).toMatch(
      /^Nivel 1, mejor: 3,\d s, 0 errores$/,
    );
    await game.element.getByRole('radio', { name: 'Formas' }).check();
    expect(await game.part('level').first().getAttribute('title')).toBe('Nivel 1');
  });

  it("follows the player's choice of level, look, mode, pace and practice", async () => {
    const game = await menu('recall-ms="5000"');
    await game.button('Elegir nivel').click();
    for (const name of ['Dibujos', 'En orden', 'Lento'])
      await game.element.getByRole('radio', { name }).check();
    await game.element.getByRole('checkbox').check();
    await game.button('Nivel 7').click();
    await game.button('Empezar').click();
    expect(await game.view()).toMatchObject({
      level: 7,
      look: 'pictures',
      mode: 'sequence',
      maxErrors: null,
      recallMs: null,
      endsAt: 4500,
    });
  });

  it('can be run by the host, from the same menus', async () => {
    const game = await menu('start-level="3"', { scripts: ['recreo-memory', 'core'] });
    await game.run((element) =>
      element.addEventListener('recreo-play', (event) => {
        event.preventDefault();
        element.session = window.core.createSession(
          window.core.memory({ ...event.detail.options, maxErrors: 1 }),
        );
      }),
    );
    await game.button('Jugar').click();
    await game.button('Empezar').click();
    await missCells(game, 1);
    expect(await game.view()).toMatchObject({ level: 3, phase: 'over' });
    await game.button('Menú').click();
    expect([(await game.fired('end')).length, (await game.fired('leave')).length]).toEqual([1, 1]);
  });

  it('gives its result to the host when the player ends it', async () => {
    const game = await play('max-errors="none"');
    await clearLevel(game);
    await game.button('Terminar').click();
    expect(await game.fired('end')).toMatchObject([
      { result: { over: true, won: false, cleared: 1 } },
    ]);
  });
});

describe('the pattern', () => {
  it('gives no extra look after a hidden tab, and loses nothing', async () => {
    const game = await play('');
    await game.page.clock.runFor(1500 + 500);
    await game.page.evaluate(() => {
      const { setTimeout, clearTimeout } = window;
      window.timers = new Set();
      window.clearTimeout = (id) => (window.timers.delete(id), clearTimeout(id));
      window.setTimeout = (...given) =>
        [setTimeout(...given)].map((id) => (window.timers.add(id), id))[0];
    });
    await setHidden(game.page, true);
    expect(await game.part('lit').count()).toBe(0);
    await game.page.clock.runFor(60_000);
    await setHidden(game.page, false);
    expect(await game.page.evaluate(() => window.timers.size)).toBe(1);
    await game.page.clock.runFor(1099);
    expect(await game.part('lit').count()).toBe(3);
    await game.page.clock.runFor(1);
    expect([await game.part('lit').count(), (await game.view()).errors]).toEqual([0, 0]);
  });

  it('gives no extra look after a reload either', async () => {
    const game = await play('');
    await clearLevel(game);
    await game.page.clock.runFor(1800 + 1500 + 1700);
    await game.page.reload();
    await game.button('Continuar').click();
    expect(await game.part('lit').count()).toBe(4);
    await game.page.clock.runFor(100);
    expect(await game.part('lit').count()).toBe(0);
  });

  it('is never imitated by the hover', async () => {
    const game = await play('');
    await watchUntil(game, 'recalling');
    const paint = (index) =>
      game
        .part('cell')
        .nth(index)
        .evaluate((cell) => [getComputedStyle(cell).background, getComputedStyle(cell).boxShadow]);
    await game.part('cell').first().hover();
    expect(await paint(0)).toEqual(await paint(1));
  });
});

it('has a tutorial that plays a level by itself and then lets the player try', async () => {
  const game = await menu();
  await game.button('Tutorial').click();
  await game.page.clock.runFor(4100 + 800);
  expect([await game.part('found').count(), await game.element.locator('.finger').count()]).toEqual(
    [1, 1],
  );
  await game.part('cell').evaluateAll((cells) => cells.forEach((cell) => cell.click()));
  expect([await game.part('found').count(), await game.part('missed').count()]).toEqual([1, 0]);

  await game.page.clock.runFor(1600 + 1500 + 1500);
  const lit = await game
    .part('cell')
    .evaluateAll((cells) =>
      cells.flatMap(({ part }, index) => (part.contains('lit') ? [index] : [])),
    );
  await game.page.clock.runFor(10_000);
  await pickCells(game, lit);
  expect(await game.text()).toContain('¡Eso es!');
  expect([await game.fired('end'), await game.page.evaluate(() => localStorage.length)]).toEqual([
    [],
    0,
  ]);
});

describe('the looks', () => {
  const square = (color) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v1H0z" fill="${color}"/></svg>`;

  it.each(['colors', 'shapes', 'pictures', 'photos'])(
    '%s: at levels 4 and 20 the targets, and only they, match the cue',
    async (look) => {
      const photos = ['red', 'green', 'blue']
        .map((color) => host.site.put(`/${color}.svg`, square(color)))
        .join(' ');
      for (const level of [4, 20]) {
        const game = await play(
          `start-level="${level}" ${look === 'photos' ? `look="pictures" pictures="${photos}"` : `look="${look}"`}`,
        );
        await watchUntil(game, 'showing');
        const [cue, ...cells] = await game.element
          .locator('.prompt .cue, .cell')
          .evaluateAll((boxes) =>
            boxes.map(
              (box) =>
                box.querySelector('canvas')?.toDataURL() ?? box.querySelector('.face')?.outerHTML,
            ),
          );
        expect(cells.flatMap((face, cell) => (face === cue ? [cell] : []))).toEqual(
          (await game.view()).lit,
        );
        expect(new Set(cells.filter(Boolean)).size).toBe(3);
        expect(cue.startsWith('data:')).toBe(look === 'photos');
      }
    },
  );

  it('bring shades and shapes closer with every level, but never together', () => {
    const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
    const gap = (draw, family, similarity, take) => {
      const [a, b, c] = [0, 1, 2].map((variant) =>
        take(numbers(draw({ family, similarity }, variant))),
      );
      return Math.min(
        ...[
          [a, b],
          [b, c],
          [a, c],
        ].map(([x, y]) => Math.hypot(...x.map((value, index) => value - y[index]))),
      );
    };
    for (let family = 0; family < 6; family++) {
      const levels = Array.from({ length: 17 }, (_, index) => (index + 4) / 20);
      const lightness = levels.map((similarity) => gap(shade, family, similarity, ([l]) => [l]));
      const outline = levels.map((similarity) => gap(shapePath, family, similarity, (all) => all));
      for (const gaps of [lightness, outline]) expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
      expect(lightness.at(-1)).toBeGreaterThan(0.05);
      expect(outline.at(-1) / outline[0]).toBeGreaterThan(0.3);
    }
  });

  it('wait for a slow photo before the clock starts', async () => {
    let release;
    const requested = new Promise((resolve) => host.site.put('/slow.svg', resolve));
    void requested.then(
      (response) =>
        (release = () =>
          response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(square('red'))),
    );
    const game = await menu('look="pictures"');
    await game.set({ pictures: ['/slow.svg'] });
    await game.button('Jugar').click();
    await game.button('Empezar').click();
    await requested;
    await game.page.clock.runFor(4000);
    expect(await game.view()).toBeNull();
    release();
    await game.part('status').waitFor();
    await watchUntil(game, 'showing');
    expect(await game.element.locator('canvas').count()).toBe(3);
  });

  it('are loaded once another option, which was bad, is mended', async () => {
    const photo = host.site.put('/red.svg', square('red'));
    const game = await menu(`look="pictures" pictures="${photo}" storage="disk"`);
    await game.set({ storage: 'none' });
    await game.button('Jugar').click();
    await game.button('Empezar').click();
    await game.part('status').waitFor();
    await watchUntil(game, 'showing');
    expect(await game.element.locator('canvas').count()).toBe(3);
  });

  it('fall back on the built-in pictures, at no cost, when photos fail', async () => {
    const game = await play('look="pictures" pictures="/missing.png /core.js"');
    await watchUntil(game, 'showing');
    expect(await game.element.locator('.cell .picture').count()).toBe(3);
    await clearLevel(game);
    expect(await game.result()).toMatchObject({ cleared: 1, errors: 0 });
  });
});
