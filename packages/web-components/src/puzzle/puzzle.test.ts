// What every game has as a puzzle: days, statistics, sharing, a server and challenges.
import { describe, expect, it } from 'vitest';
import { setHidden, useHost } from '../../test/host.js';
import { badGateway, DAY_MS, hangmanPaper, logIn, newspaper } from '../../test/newspaper.js';
import { clearLevel, missCells, watchUntil } from '../../test/players.js';
import { eventually, guess, letters, player, title, words } from '../../test/readers.js';

const host = useHost();
const figures = (game) => game.element.locator('dd').allTextContents();
const bars = async (game) => (await game.part('chart').locator('b').allTextContents()).join('');

async function open(markup, options) {
  const before = () => addEventListener('recreo-share', (event) => event.preventDefault());
  const game = await host.open(markup, { before, ...options });
  await game.element.focus();
  return game;
}

async function shared(game) {
  await game.click('Compartir');
  return (await game.fired('share')).at(-1).text;
}

describe('a daily hangman', () => {
  it('is one word with no clock, which is resumed, shared and counted', async () => {
    const game = await open(
      '<recreo-hangman daily words="ola" share-title="Mar"></recreo-hangman>',
    );
    expect([await title(game), (await game.view()).endsAt]).toEqual(['Palabra n.º 14', null]);
    await game.click('O', 'Z');
    await game.page.reload();
    await game.click('L', 'A');
    expect(await game.fired('end')).toMatchObject([{ puzzle: 14, result: { won: true } }]);
    expect(await game.text()).toMatch(/¡Muy bien![^]*Próxima palabra en 12:00:00/);
    expect(await shared(game)).toBe('Mar 14 7/8\n\n🟩🟩🟩🟩🟩🟩🟩🟥');
    await game.click('Partidas', /n\.º 13$/);
    expect(await letters(game, 'date')).toBe('14 de enero de 2026');
    await game.click('O', 'L', 'A', 'Estadísticas');
    expect([await figures(game), await bars(game)]).toEqual([['2', '100%', '2', '2'], '11000000']);
  });

  it('has the same built-in word for everyone, and another tomorrow', async () => {
    const wordOn = async (time) => {
      const game = await open('<recreo-hangman daily></recreo-hangman>', { time });
      await game.click('Abandonar', 'Abandonar');
      return (await game.view()).word;
    };
    const today = await wordOn('2026-01-15T08:00Z');
    expect(await wordOn('2026-01-15T20:00Z')).toBe(today);
    expect(await wordOn('2026-01-16T08:00Z')).not.toBe(today);
  });

  it("takes an editor's word, whose note shows at the end", async () => {
    host.site.put('/dias.csv', 'Fecha;Palabra;Nota\n15/1/2026;oca;Va de una a otra');
    const game = await open('<recreo-hangman calendar="/dias.csv"></recreo-hangman>');
    await game.click('O', 'C');
    expect(await game.part('clue').count()).toBe(0);
    await game.click('A');
    expect(await letters(game, 'clue')).toBe('Va de una a otra');
  });

  it('plays on a server, and shows how everyone did', async () => {
    const paper = hangmanPaper(host.site);
    const markup = `<recreo-hangman server="${paper.address}"></recreo-hangman>`;
    const [ana, luis] = [await open(markup), await open(markup)];
    await luis.click('Abandonar', 'Abandonar');
    await luis.part('totals').waitFor();
    await ana.click('O', 'Z', 'L', 'A');
    await eventually(() => letters(ana, 'totals')).toBe('2 partidas, 50% de victorias');
    await ana.click('Estadísticas');
    await ana.element.getByRole('radio', { name: 'Todos' }).check();
    expect([await figures(ana), await bars(ana)]).toEqual([['2', '50%'], '01000000']);
  });
});

describe('a daily memory', () => {
  it('waits for its player, has the same levels for all, and charts a loss too', async () => {
    const [game, other] = [0, 1].map(() => open('<recreo-memory daily></recreo-memory>'));
    const patterns = [];
    for (const each of [await other, await game]) {
      await each.page.clock.runFor(60_000);
      expect((await each.view()).phase).toBe('ready');
      await each.click('Jugar');
      patterns.push(await watchUntil(each, 'recalling'));
    }
    expect(patterns[0]).toEqual(patterns[1]);

    // A reload does not show the pattern again.
    const mine = await game;
    await mine.page.reload();
    await mine.click('Continuar');
    expect((await mine.view()).phase).toBe('recalling');
    for (const cell of patterns[0]) await mine.part('cell').nth(cell).click();
    await clearLevel(mine);
    await missCells(mine, 5);
    expect(await shared(mine)).toBe('Recreo 14 2/5\n\n🟩🟩🟥⬜⬜');
    await mine.click('Estadísticas');
    expect([await figures(mine), await bars(mine)]).toEqual([['1', '0%', '0', '0'], '001']);
  });

  it('takes no server', async () => {
    const game = await open('<recreo-memory server="/api"></recreo-memory>');
    expect(await letters(game, 'error')).toContain('options.server: expected none for this game');
  });
});

describe.each([
  ['wordle', 'daily', (game) => game.click('Partidas'), (game) => game.enter('niña')],
  ['hangman', '', () => {}, (game) => game.click('N', 'I', 'Ñ', 'A')],
])('a challenge in %s', (name, attributes, reach, win) => {
  const markup = (more) => `<recreo-${name} ${attributes} ${more}></recreo-${name}>`;

  async function link(game, word) {
    await reach(game);
    await game.click('Retar a alguien');
    await game.element.getByLabel('La palabra').fill(word);
    await game.element.getByLabel('Una pista').fill('<b>Pequeña</b>');
    await game.click('Enviar el reto');
    return game.part('challenge-link').inputValue();
  }

  it('is a link to the same page, which hides its word and counts in no statistics', async () => {
    const game = await open(markup('challenges'));
    const address = await link(game, 'Niña');
    expect(address.split('?')[0]).toBe(game.url);
    expect((await game.fired('share'))[0].text).toContain(address);
    expect(decodeURIComponent(address.split('=')[1])).not.toMatch(/ni[nñ]a|peque/i);

    await game.page.goto(address);
    await game.element.focus();
    expect([await title(game), await letters(game, 'clue')]).toEqual(['Un reto', '<b>Pequeña</b>']);
    await win(game);
    expect([(await game.result()).won, await game.fired('end')]).toEqual([true, []]);
    expect(await game.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
      'statistics',
    );
    await game.click('Otra partida');
    expect([game.page.url(), await title(game)]).toEqual([
      game.url,
      expect.not.stringContaining('reto'),
    ]);

    await game.page.goto(address.slice(0, -2));
    expect(await game.notice()).toBe('El enlace del reto está incompleto');
  });

  it('refuses a word that cannot be played, and is off by default', async () => {
    const game = await open(markup('challenges'));
    expect([await link(game, '42'), await game.notice()]).toEqual([
      '',
      expect.stringContaining('solo letras'),
    ]);
    await game.click('Volver');
    const query = new URL(await link(game, 'sol')).search;
    const plain = await open(markup(''));
    await plain.page.goto(plain.url + query);
    expect([await title(plain), await plain.part('clue').count()]).toEqual([
      expect.not.stringContaining('reto'),
      0,
    ]);
  });
});

describe('on a server', () => {
  it('an option of the rules gives a warning', async () => {
    const game = await player(host, newspaper(host.site), {
      attributes: 'attempts="3" time-zone="UTC"',
    });
    const [{ warnings }] = await game.fired('warning');
    expect(warnings.map(({ code, entry }) => [code, entry])).toEqual([
      ['ignored-option', 'time-zone'],
      ['ignored-option', 'attempts'],
    ]);
  });

  async function offline() {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    paper.line = ({ method }, answer) => (method === 'POST' ? badGateway() : answer());
    return [game, () => ((paper.line = null), game.page.clock.runFor(10_000))];
  }

  it('a waiting give-up shows, and ends the typing', async () => {
    const [game, mend] = await offline();
    await game.click('Abandonar', 'Abandonar');
    await game.enter('salsa');
    await game.part('offline').waitFor();
    expect([await letters(game, 'typed'), await letters(game, 'giving-up')]).toEqual([
      '',
      'Abandonando…',
    ]);
    await mend();
    await eventually(game.view).toMatchObject({ phase: 'lost', rows: [] });
  });

  it.each([
    ['going to free play', (game) => game.click('Partidas', 'Juego libre')],
    ['a reload', (game) => game.page.reload()],
  ])('waiting guesses are all played, in order, after %s', async (_, leave) => {
    const [game, mend] = await offline();
    await game.enter('salsa', 'mundo');
    await game.part('offline').waitFor();
    await leave(game);
    await game.click('Partidas', 'Palabra del día');
    await eventually(() => letters(game, 'pending')).toBe('SALSAMUNDO');
    await game.part('offline').waitFor();
    await mend();
    await eventually(() => words(game)).toEqual(['salsa', 'mundo']);
    expect(await game.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
      'waiting',
    );
  });

  it("a first guess after midnight, behind a paywall, says why and offers today's word", async () => {
    const paper = newspaper(host.site, { mayOpen: () => false });
    const game = await player(host, paper);
    await game.page.keyboard.type('salsa');
    paper.time += DAY_MS / 2;
    await game.page.clock.fastForward(DAY_MS / 2);
    await game.enter('');
    await eventually(() => letters(game, 'too-late')).toContain('Ha pasado la medianoche');
    await eventually(game.notice).toBe('');
    await game.click('Palabra del día');
    await eventually(() => title(game)).toBe('Palabra n.º 15');
  });

  it("logging in gives today's board, after a declined day or another subscriber's", async () => {
    const paper = newspaper(host.site);
    paper.subscribers.add('ana').add('bea');
    const game = await player(host, paper);
    async function become(user) {
      const before = await game.run((element) => element.session.latest.player);
      await logIn(game, user);
      await game.run((element) => element.refresh());
      await eventually(() => game.run((element) => element.session.latest.player)).not.toBe(before);
      return title(game);
    }
    await game.click('Partidas', '6, Palabra n.º 5, bloqueada');
    await eventually(() => game.fired('locked')).toHaveLength(1);
    await game.click('Volver');
    expect(await become('ana')).toBe('Palabra n.º 14');

    await game.click('Partidas', '6, Palabra n.º 5');
    await eventually(() => title(game)).toBe('Palabra n.º 5');
    await guess(game, 'salsa');
    expect([await become(''), await become('bea')]).toEqual(['Palabra n.º 14', 'Palabra n.º 14']);
    await game.page.reload();
    expect(await title(game)).toBe('Palabra n.º 14');
  });
});

describe('in the browser', () => {
  const begin = {
    wordle: (game) => game.enter('luces'),
    hangman: (game) => game.click('Jugar', 'Z'),
  };

  it.each(Object.keys(begin))(
    'two lessons with the same `src` each have their own %s',
    async (name) => {
      const markup = `<meta charset="utf-8"><script src="/recreo-${name}.js"></script>
      <recreo-${name} src="vocabulario.csv" global-keys></recreo-${name}>`;
      const game = await open(`<recreo-${name}></recreo-${name}>`);
      async function isBegunIn(lesson, list) {
        host.site.put(`/${lesson}/vocabulario.csv`, list);
        await game.page.goto(host.site.put(`/${lesson}/index.html`, markup));
        await game.part('title').first().waitFor();
        return (await game.result())?.errors === 1;
      }
      await isBegunIn('tema1', 'gatos\nperro');
      await begin[name](game);
      expect([
        await isBegunIn('tema2', 'gatos\nnieve'),
        await isBegunIn('tema1', 'gatos\nperros\npatos'),
        await isBegunIn('tema1', 'verde\nlibro'),
        await isBegunIn('tema1', 'gatos\nperro'),
      ]).toEqual([false, true, false, true]);
    },
  );

  it('a half-played word outlasts any number of other days, and two tabs lose nothing', async () => {
    const game = await open('<recreo-wordle daily words="gatos"></recreo-wordle>', {
      time: '2026-03-01T12:00Z',
    });
    await game.enter('luces');
    const tab = await game.anotherTab();
    for (let puzzle = 0; puzzle < 40; puzzle++)
      await tab.run(async (element, puzzle) => {
        await Object.assign(element, { puzzle }).updateComplete;
        element.session.send({ type: 'guess', word: puzzle === 0 ? 'perro' : 'gatos' });
      }, puzzle);
    await game.page.reload();
    await tab.set({ puzzle: 0 });
    expect([await words(game), await words(tab)]).toEqual([['luces'], ['perro']]);
    const keys = await game.page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => key.includes(':game:'))).toHaveLength(2 + 31);
  });

  it('a reload comes back to a free game that was only resumed', async () => {
    const game = await open('<recreo-wordle daily words="gatos"></recreo-wordle>');
    await game.click('Partidas', 'Juego libre');
    await game.enter('luces');
    await game.click('Partidas', 'Palabra del día', 'Partidas', 'Juego libre');
    await game.page.reload();
    expect([await title(game), await words(game)]).toEqual(['Juego libre', ['luces']]);
  });

  it('the transfer of statistics stays open while the player fetches a code from another tab', async () => {
    const game = await open('<recreo-wordle></recreo-wordle>');
    await game.click('Estadísticas');
    await game.element.getByText('Pasar a otro dispositivo').click();
    for (const isHidden of [true, false]) await setHidden(game.page, isHidden);
    await game.element.getByRole('radio', { name: 'Palabra del día' }).check();
    expect(await game.element.getByLabel('Pega aquí').isVisible()).toBe(true);
  });
});

describe('module scripts', () => {
  async function load(markup) {
    const before = host.site.requests.length;
    const game = await host.open(
      `<script type="module" src="/modules/${/recreo-\w+/.exec(markup)[0]}.js"></script>${markup}`,
      { scripts: [] },
    );
    await game.part('frame').waitFor();
    const loaded = async () => {
      const paths = new Set(
        host.site.requests.slice(before).filter((path) => path.endsWith('.js')),
      );
      const texts = await Promise.all(
        [...paths].map(async (path) => (await fetch(host.site.origin + path)).text()),
      );
      const parts = { reader: 'list-repeated', solver: 'trappedOpeners', client: 'retry-after' };
      return Object.keys(parts).filter((part) => texts.join().includes(parts[part]));
    };
    return { ...game, loaded };
  }

  it('load the reader, the solver and the client only when each is needed', async () => {
    const game = await load('<recreo-wordle daily></recreo-wordle>');
    expect([await title(game), await game.loaded()]).toEqual(['Palabra n.º 14', []]);
    await game.set({ coach: true });
    expect([await game.part('coach').count(), await game.loaded()]).toEqual([1, ['solver']]);
    await game.set({ words: 'gatos, perro' });
    expect(await game.loaded()).toEqual(['reader', 'solver']);
    await game.set({ coach: false, words: null, server: newspaper(host.site).address });
    await game.part('board').click();
    await guess(game, 'salsa');
    expect(await game.loaded()).toContain('client');
  });

  it('begin a game that was started while its list was loading', async () => {
    host.site.put('/lista.txt', 'sol');
    const game = await load('<recreo-hangman></recreo-hangman>');
    await game.run((element) => Object.assign(element, { src: '/lista.txt' }).start());
    await eventually(async () => (await game.view())?.slots).toEqual([null, null, null]);
  });

  it('say so if a part cannot be loaded', async () => {
    const game = await load('<recreo-hangman></recreo-hangman>');
    await game.context.setOffline(true);
    await game.set({ words: 'sol' });
    expect(await letters(game, 'error')).toContain('No se ha podido cargar el juego');
  });
});
