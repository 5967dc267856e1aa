import { describe, expect, it } from 'vitest';
import { useHost } from './host.js';
import { clearLevel } from './players.js';

const host = useHost();
const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));

/** An element whose host runs each game that the player asks for. */
async function hosted(name, attributes = '') {
  const game = await host.open(`<recreo-${name} ${attributes}></recreo-${name}>`, {
    scripts: [`recreo-${name}`, 'core'],
  });
  await game.run((element, name) => {
    const { core } = window;
    const rules = {
      wordle: () => core.wordle({ words: core.fiveLetters, answer: 'gatos' }),
      hangman: () => core.hangman({ themes: [{ id: 'a', name: '', words: ['sol'] }], attempts: 1 }),
      memory: (options) => core.memory(options),
    };
    window.newSession = (options) => core.createSession(rules[name](options));
    element.addEventListener('recreo-play', (event) => {
      event.preventDefault();
      element.session = window.newSession(event.detail.options);
    });
  }, name);
  return game;
}

describe("a host's records", () => {
  it('are the statistics of Wordle, with no code, and a change keeps what is typed', async () => {
    const game = await hosted('wordle');
    const records = [{ puzzle: 'a', won: true, tries: 2 }];
    await game.set({ statistics: { format: 1, records: [] } });
    await game.run((element) => (element.session = window.newSession()));
    await game.element.focus();
    await game.page.keyboard.type('ga');
    await game.set({ statistics: { format: 1, records } });
    await game.enter('tos');
    await game.click('Silenciar', 'Estadísticas');
    expect(await game.element.locator('dd').allTextContents()).toEqual(['1', '100%', '1', '1']);
    expect([await game.element.locator('details').count(), await stored(game)]).toEqual([0, {}]);
  });

  it('are the scores of hangman, and no nickname is asked', async () => {
    const game = await hosted('hangman');
    await game.set({ scores: [{ nickname: '<b>Ana</b>', score: 70 }] });
    await game.element.getByRole('radio', { name: 'Triple' }).check();
    await game.click('Jugar', 'Z', 'Menú', 'Puntuaciones');
    expect(await game.part('scores').locator('li').allTextContents()).toEqual(['<b>Ana</b> 70']);
    expect(await stored(game)).toEqual({});
  });

  it('are the bests and the chart of memory, which has the run in play once', async () => {
    const game = await hosted('memory');
    const bests = [
      { level: 1, errors: 0, timeMs: 2000 },
      { level: 2, errors: 0, timeMs: 2000, look: 'shapes' },
    ];
    const runs = [{ cleared: 7, errors: 5, timeMs: 9000 }];
    const bars = () => game.part('chart').locator('li').allTextContents();
    await game.set({ records: { bests, runs } });
    await game.click('Elegir nivel');
    await game.element.getByRole('checkbox').check();
    expect(await game.element.locator('.cleared').count()).toBe(1);
    await game.click('Nivel 3', 'Empezar');
    await clearLevel(game);
    await game.click('Terminar');
    expect(await game.part('result').innerText()).toMatch(/Fin de la partida\s+Niveles\s+1/);
    expect([await bars(), (await game.fired('end')).length]).toEqual([['7', '1'], 1]);
    await game.set({ records: { bests, runs: [...runs, await game.result()] } });
    expect([await bars(), await stored(game)]).toEqual([['7', '1'], {}]);
  });
});

it.each(['wordle', 'hangman', 'memory'])(
  '%s shows the result of a game that is over',
  async (name) => {
    const game = await hosted(name);
    await game.run((element) => {
      const session = window.newSession();
      session.send({ type: 'give-up' });
      window.fired.length = 0;
      element.session = session;
    });
    expect(await game.part('result').isVisible()).toBe(true);
    expect([await game.fired('start'), await game.fired('end')]).toEqual([[], []]);
  },
);

it.each([
  [true, /^En pausa/, 1],
  [false, /^Nivel/, 2],
])('memory between levels waits if it can be paused (%s)', async (canPause, text, level) => {
  const game = await hosted('memory');
  await game.click('Jugar', 'Empezar');
  await clearLevel(game);
  await game.run(async (element, canPause) => {
    const { session } = element;
    element.session = null;
    await element.updateComplete;
    element.session = canPause ? session : Object.assign(session, { pause: undefined });
  }, canPause);
  await game.page.clock.runFor(10_000);
  expect([await game.text(), (await game.view()).level]).toEqual([
    expect.stringMatching(text),
    level,
  ]);
});

it("a host's half-played daily Wordle does not start again, and has its number", async () => {
  const game = await hosted('wordle', 'daily');
  await game.run((element) => {
    const session = window.newSession();
    session.send({ type: 'guess', word: 'luces' });
    window.fired.length = 0;
    element.session = session;
  });
  await game.element.focus();
  await game.enter('gatos');
  expect([await game.fired('start'), await game.fired('end')]).toMatchObject([
    [],
    [{ puzzle: 14 }],
  ]);
  expect(await game.text()).toMatch(/Palabra n\.º 14[^]*Próxima palabra/);
});

it("no built-in word follows a host's session, if the host does not answer", async () => {
  const game = await host.open('<recreo-wordle></recreo-wordle>', {
    scripts: ['recreo-wordle', 'core'],
  });
  await game.run((element) => {
    const { createSession, wordle, fiveLetters } = window.core;
    element.session = createSession(wordle({ words: fiveLetters, answer: 'gatos' }));
    element.session.send({ type: 'give-up' });
  });
  await game.click('Jugar otra vez');
  expect([(await game.view()).answer, await game.notice()]).toEqual([
    'gatos',
    'Por ahora no hay otra partida',
  ]);
});

it('records of another shape are an error, until good ones come', async () => {
  const game = await hosted('memory');
  await game.set({ records: { bests: [], runs: [] } });
  await game.set({ records: { bests: [] } });
  expect(await game.part('error').innerText()).toContain(
    'options.records: expected { bests, runs }',
  );
  await game.set({ records: { bests: [], runs: [] } });
  expect(await game.button('Jugar').isVisible()).toBe(true);
});
