import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { BUILT, drive, useHost } from './host.js';
import { clearLevel, watchUntil } from './players.js';

const host = useHost();
const GAMES = ['hangman', 'wordle', 'memory'];
const ALL = GAMES.map((name) => `<recreo-${name}></recreo-${name}>`).join('');
const ENTRIES = ['', '/hangman', '/match', '/memory', '/react', '/wordle'].map(
  (path) => `@recreo/web-components${path}`,
);

describe('loading', () => {
  it('the script twice is no error, and the elements work', async () => {
    const game = await host.open('<recreo-wordle answer="gatos"></recreo-wordle>', {
      scripts: ['recreo-wordle', 'recreo', 'recreo-wordle'],
    });
    await game.element.focus();
    await game.enter('gatos');
    expect(await game.fired('end')).toHaveLength(1);
  });

  it.each([
    ['module', 'await import(entry)'],
    ['commonjs', 'require(entry)'],
  ])('every entry point as %s in plain Node leaves no fake window', (type, load) => {
    const code = `const counts = [];
      for (const entry of ${JSON.stringify(ENTRIES)}) counts.push(Object.keys(${load}).length);
      console.log(counts.join(), typeof window, typeof document);`;
    const output = execFileSync(process.execPath, [`--input-type=${type}`, '-e', code], {
      encoding: 'utf8',
    });
    expect(output.trim()).toBe('5,2,2,2,4,2 undefined undefined');
  });

  it.each(GAMES)(
    'a bare import of %s in a production bundle defines its tag, with only its words',
    async (name) => {
      const entry = {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? `${import.meta.dirname}/entry.js` : null),
        load: (id) =>
          id.endsWith('/entry.js') ? `import '@recreo/web-components/${name}';` : null,
      };
      const { output } = await build({
        logLevel: 'silent',
        plugins: [entry],
        build: { write: false, rollupOptions: { input: 'entry', output: { format: 'iife' } } },
      });
      const [{ code }] = output;
      host.site.put(`/bundled-${name}.js`, code);
      const game = await host.open(`<recreo-${name}></recreo-${name}>`, {
        scripts: [`bundled-${name}`],
      });
      expect(await game.part('frame').isVisible()).toBe(true);
      // The name of a theme, and a stretch of the packed guesses.
      expect([/Animales/.test(code), /\p{L}{5000}/u.test(code)]).toEqual([
        name === 'hangman',
        name === 'wordle',
      ]);
    },
  );

  it('works in a page of another charset, and makes no request', async () => {
    host.site.requests.length = 0;
    const url = host.site.put(
      '/latin.html',
      '<!doctype html><meta charset="windows-1252"><script src="/recreo.js"></script><recreo-wordle puzzle="1" words="gatos, ca&ntilde;&oacute;n" coach attempts="1"></recreo-wordle>',
    );
    const game = await host.visit(await host.browser.newContext(), url, 'recreo-wordle');
    await game.element.focus();
    await game.enter('gatos');
    expect(await game.text()).toMatch(/Palabra n\.º 1[^]*CAÑÓN/);
    await game.button('Análisis').click();
    await game.element.getByText('2 grupos · 2 → 1').waitFor();
    expect(host.site.requests.filter((path) => path !== '/favicon.ico')).toEqual([
      '/latin.html',
      '/recreo.js',
    ]);
  });

  it('each script is plain ASCII, and carries the notices of what it holds', () => {
    for (const name of [
      'recreo',
      'recreo-wordle',
      'recreo-hangman',
      'recreo-memory',
      'recreo-match',
    ]) {
      const code = readFileSync(`${BUILT}${name}.js`, 'utf8');
      expect(/[^\0-~]/.test(code)).toBe(false);
      expect(code).toMatch(/^\/\*! Recreo .* MIT/);
      expect(/Mozilla Public License[^]*ODC-BY/.test(code)).toBe(
        ['recreo', 'recreo-wordle'].includes(name),
      );
    }
    expect(readFileSync(`${BUILT}NOTICE.md`, 'utf8')).toMatch(
      /Google LLC[^]*Santiago Bosio[^]*MOZILLA PUBLIC LICENSE/,
    );
  });
});

it("lays its grid out under default-src 'self', with no violation", async () => {
  const headers = {
    'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
  };
  const before = () =>
    addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
      console.error(violatedDirective),
    );
  const memory = await host.open(
    `<recreo-memory start-level="4"></recreo-memory><recreo-hangman words="a, b"></recreo-hangman><recreo-wordle></recreo-wordle>`,
    { headers, before, scripts: ['recreo'] },
  );
  await memory.run((element) => element.start());
  await watchUntil(memory, 'showing');
  const boxes = await memory
    .part('cell')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  expect([new Set(boxes.map(({ y }) => y)).size, new Set(boxes.map(({ x }) => x)).size]).toEqual([
    5, 6,
  ]);
  expect(boxes[0].width).toBeGreaterThan(50);
  expect(
    await memory.element
      .locator('.cell .face')
      .first()
      .evaluate((face) => getComputedStyle(face).backgroundColor),
  ).toMatch(/^oklch/);
});

describe('coming and going', () => {
  /** Counts what is listening or waiting outside the elements themselves. */
  function countLeftovers() {
    const live = (window.live = new Set());
    const wrap = (owner, name, note) => {
      const original = owner[name];
      owner[name] = function (...given) {
        const result = original.apply(this, given);
        note(this, result, ...given);
        return result;
      };
    };
    window.countTimers = () => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => {
        const id = setTimeout(() => (live.delete(id), run()), ms);
        return (live.add(id), id);
      };
      wrap(window, 'clearTimeout', (_, __, id) => live.delete(id));
      for (const target of [window, document]) {
        wrap(target, 'addEventListener', (_, __, type, listener) => live.add(listener));
        wrap(target, 'removeEventListener', (_, __, type, listener) => live.delete(listener));
      }
      wrap(MutationObserver.prototype, 'observe', (observer) => live.add(observer));
      wrap(MutationObserver.prototype, 'disconnect', (observer) => live.delete(observer));
    };
  }

  it.each(GAMES)('%s added and removed 100 times leaves no listener or timer', async (name) => {
    const { page } = await host.open('', { before: countLeftovers, scripts: ['recreo'] });
    const counts = await page.evaluate(async (name) => {
      window.countTimers();
      let most = 0;
      for (let count = 0; count < 100; count++) {
        const element = Object.assign(document.createElement(`recreo-${name}`), {
          globalKeys: true,
          words: name === 'memory' ? undefined : 'sol',
        });
        document.body.append(element);
        element.start?.();
        await element.updateComplete;
        most = Math.max(most, window.live.size);
        element.remove();
        await element.updateComplete;
      }
      return { most, left: window.live.size };
    }, name);
    expect(counts.most).toBeGreaterThan(2);
    expect(counts.left).toBe(0);
  });

  it('a game that is moved goes on, one letter a key', async () => {
    const { page } = await host.open(`${ALL}<aside></aside>`, { scripts: ['recreo'] });
    const [hangman, wordle, memory] = GAMES.map((name) => drive(page, `recreo-${name}`));
    await wordle.set({ globalKeys: true });
    for (const { run } of [hangman, memory]) await run((element) => element.start());
    await page.keyboard.type('ga');
    await page.clock.runFor(1000);
    for (const { run } of [hangman, wordle, memory])
      await run((element) => document.querySelector('aside').append(element));
    await wordle.enter('tos');
    await page.clock.runFor(1000);
    expect([(await wordle.view()).rows[0].word, await hangman.part('time').innerText()]).toEqual([
      'gatos',
      'Tiempo\n0:58',
    ]);
    await clearLevel(memory);
    expect((await memory.result()).cleared).toBe(1);
  });
});

describe('options', () => {
  it.each([
    [
      '<recreo-wordle attempts="seis">',
      'options.attempts: expected an integer (1 to 100), got "seis"',
    ],
    ['<recreo-wordle daily time-zone="Madrid">', 'options.timeZone'],
    ['<recreo-memory storage="session">', 'options.storage'],
    ['<recreo-hangman jokers=\'["skip"]\'>', 'options.jokers.0'],
    ['<recreo-wordle puzzle="1.5">', 'options.puzzle'],
    ['<recreo-wordle answer="oso polar">', 'oso polar'],
    [
      '<recreo-hangman drawing="<img>">',
      'options.drawing: expected gallows or snowman, got "<img>"',
    ],
    ['<recreo-hangman themes="animals dinosaurs">', 'got "dinosaurs"'],
    ['<recreo-hangman points="{hit">', 'options.points'],
    ['<recreo-memory start-level="21">', 'options.startLevel: expected 1 to 20, got 21'],
  ])('%s shows its error inside the element', async (markup, message) => {
    const game = await host.open(markup);
    expect(await game.part('error').innerText()).toContain(message);
    expect([(await game.fired('error')).length, await game.view()]).toEqual([1, null]);
  });

  it('may be set as text, and before the script has loaded', async () => {
    const game = await host.open('<recreo-wordle></recreo-wordle>', { scripts: [] });
    await game.set({ attempts: '3', daily: '', words: null });
    await game.page.addScriptTag({ url: '/recreo-wordle.js' });
    expect([(await game.view()).attempts, await game.part('title').innerText()]).toEqual([
      3,
      'Palabra n.º 14',
    ]);
  });

  it("include a host's own session, which is covered while the host pauses it", async () => {
    const game = await host.open('<recreo-wordle></recreo-wordle>', {
      scripts: ['recreo-wordle', 'core'],
    });
    await game.run((element) => {
      const { createSession, wordle, sixLetters } = window.core;
      element.session = window.own = createSession(wordle({ words: sixLetters, answer: 'camión' }));
    });
    await game.page.evaluate(() => window.own.pause());
    expect(await game.part('board').count()).toBe(0);
    await game.button('Continuar').click();
    await game.enter('camion');
    expect(await game.page.evaluate(() => [window.own.result.won, localStorage.length])).toEqual([
      true,
      0,
    ]);
    await game.set({ session: null });
    expect((await game.view()).length).toBe(5);
  });
});
