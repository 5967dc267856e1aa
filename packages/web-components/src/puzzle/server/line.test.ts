// A slow line, a broken one, and other devices: nothing typed is lost, and nothing is played twice.
import { describe, expect, it } from 'vitest';
import { setHidden, useHost } from '../../../test/host.js';
import { badGateway, holdMoves, holdNext, logIn, newspaper } from '../../../test/newspaper.js';
import { eventually, guess, letters, player, reader, title, words } from '../../../test/readers.js';

const host = useHost();
const OFFLINE = 'Sin conexión. Reintentando…';

describe('a guess', () => {
  it('stays pending past 15 seconds of silence, and is played once', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    const release = holdMoves(paper);
    await game.enter('salsa', 'mundo');
    await game.page.keyboard.type('li');
    await game.page.clock.runFor(16_000);
    await eventually(() => paper.posts.length).toBe(2);
    expect([await letters(game, 'pending'), await letters(game, 'connection')]).toEqual([
      'SALSAMUNDO',
      OFFLINE,
    ]);
    release();
    await eventually(() => words(game)).toEqual(['salsa', 'mundo']);
    expect([await letters(game, 'typed'), await letters(game, 'connection')]).toEqual(['LI', '']);
    expect((await game.heard()).join()).not.toMatch(/No se ha podido|Ya has probado/);
  });

  it('whose answer was lost leaves the drafts, and those typed after it follow', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    paper.line = (_, answer) => answer().then(badGateway);
    await game.enter('salsa', 'mundo');
    await game.page.keyboard.type('li');
    await game.part('offline').waitFor();
    paper.line = null;
    await game.page.clock.runFor(500);
    await eventually(() => words(game)).toEqual(['salsa', 'mundo']);
    expect(await letters(game, 'typed')).toBe('LI');
    expect((await game.heard()).filter((line) => line.startsWith('salsa:'))).toHaveLength(1);
  });

  it('that wins unanswered ends the game once', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    paper.line = (_, answer) => answer().then(badGateway);
    await game.enter('gatos');
    await game.part('offline').waitFor();
    paper.line = null;
    await game.page.clock.runFor(500);
    await game.part('result').waitFor();
    expect([await game.heard(), await game.fired('end')]).toEqual([
      expect.arrayContaining(['¡A la primera!']),
      [expect.anything()],
    ]);
  });

  it('made with no network goes as soon as there is one, after the mode chosen before it', async () => {
    const game = await player(host, newspaper(host.site));
    await game.context.setOffline(true);
    await game.click('Partidas');
    await game.element.getByRole('radio', { name: 'Ultra' }).check();
    await game.click('Palabra del día');
    await game.enter('salsa');
    await game.part('offline').waitFor();
    await game.context.setOffline(false);
    await eventually(game.view).toMatchObject({ mode: 'ultra', rows: [{ word: 'salsa' }] });
    expect(await game.heard()).toEqual(
      expect.arrayContaining([OFFLINE, 'Vuelve a haber conexión']),
    );
  });

  it('is still delivered when the player goes on to another puzzle', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    paper.line = ({ method }, answer) => (method === 'POST' ? badGateway() : answer());
    await game.enter('salsa');
    await game.part('offline').waitFor();
    await game.click('Partidas', 'Juego libre');
    await eventually(() => title(game)).toBe('Juego libre');
    const delivered = new Promise((resolve) => {
      paper.line = ({ method }, answer) => answer().finally(() => method === 'POST' && resolve());
    });
    await game.page.clock.runFor(500);
    await delivered;
    await game.click('Partidas', 'Palabra del día');
    await eventually(() => words(game)).toEqual(['salsa']);
  });

  it('that is refused stays typed, with the reason', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    paper.line = () => new Response('', { status: 401 });
    await game.enter('salsa');
    await eventually(() => letters(game, 'refused')).toContain('ha rechazado');
    paper.line = null;
    await game.page.keyboard.press('Enter');
    await eventually(() => words(game)).toEqual(['salsa']);
    expect(await game.part('connection').count()).toBe(0);

    await game.context.clearCookies();
    await game.enter('mundo');
    await eventually(() => letters(game, 'no-cookie')).toContain('permitir las cookies');
  });
});

describe('opening', () => {
  it('says that it is loading, then that it is offline, and comes by itself', async () => {
    const paper = newspaper(host.site);
    let fail;
    const failure = new Promise((resolve) => (fail = resolve));
    paper.line = () => failure;
    const game = await reader(host, paper);
    expect(await game.text()).toBe('Cargando…');
    fail(new Response('', { status: 503, headers: { 'retry-after': '3' } }));
    expect(await title(game)).toBe(OFFLINE);
    paper.line = null;
    await game.page.clock.runFor(3000);
    await eventually(() => title(game)).toBe('Palabra n.º 14');
  });

  it('names an address that is no handler, to the host too', async () => {
    const game = await reader(host, { address: '/core.js' });
    await eventually(game.text).toContain('"/core.js" answered HTTP 200, and not as wordleHandler');
    expect((await game.fired('error'))[0].error).toMatch(/^invalid-options: options.server: /);
  });

  it("names the address in place of a gateway's own words", async () => {
    const paper = newspaper(host.site);
    paper.line = () => Response.json({ message: 'Not Found' }, { status: 404 });
    const game = await reader(host, paper);
    await eventually(game.text).toContain(`"${paper.address}" answered HTTP 404`);
  });

  it('says that it is offline after 15 seconds of silence, and asks again', async () => {
    const paper = newspaper(host.site);
    const held = holdNext(paper);
    const game = await reader(host, paper);
    await held.arrived;
    await game.page.clock.runFor(15_000);
    await eventually(game.text).toContain(OFFLINE);
    await game.page.clock.runFor(500);
    await eventually(() => title(game)).toBe('Palabra n.º 14');
  });

  it("gives up a request that it makes again, whose cookie would cost a new guest's first guess", async () => {
    const paper = newspaper(host.site);
    const held = holdNext(paper);
    const game = await reader(host, paper);
    await held.arrived;
    const aborted = game.page.waitForEvent('requestfailed');
    await game.page.evaluate(() => dispatchEvent(new Event('focus')));
    await game.part('board').waitFor();
    held.release();
    expect((await aborted).url()).toContain(paper.address);
    await guess(game, 'salsa');
  });

  it('says that `server` is missing, once a framework has had time to set it', async () => {
    const game = await host.open('<recreo-wordle></recreo-wordle>', {
      scripts: ['recreo-wordle-remote'],
    });
    await game.page.clock.runFor(4000);
    expect([await game.text(), await game.fired('error')]).toEqual(['Cargando…', []]);
    await game.page.clock.runFor(1000);
    await eventually(() => letters(game, 'error')).toContain('options.server: expected a web');
    expect(await game.fired('error')).toHaveLength(1);
    await game.set({ server: newspaper(host.site).address });
    await eventually(() => title(game)).toBe('Palabra n.º 14');
  });

  it('stops asking once the element is out of the page, but not for a move within it', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    await game.page.keyboard.type('sal');
    await game.run((element) => document.body.append((window.kept = element)));
    expect(await letters(game, 'typed')).toBe('SAL');
    await game.page.evaluate(() => {
      window.asked = 0;
      const { fetch } = window;
      window.fetch = (...request) => (window.asked++, fetch(...request));
      window.kept.remove();
    });
    await game.page.evaluate(() => dispatchEvent(new Event('online')));
    expect(await game.page.evaluate(() => window.asked)).toBe(0);
    await game.page.evaluate(() => document.body.append(window.kept));
    await eventually(() => title(game)).toBe('Palabra n.º 14');
  });
});

describe('another device', () => {
  it("has its guesses shown when the tab is seen again, or with this one's next", async () => {
    const paper = newspaper(host.site);
    const phone = await player(host, paper, { user: 'ana' });
    const desk = await player(host, paper, { user: 'ana' });
    await desk.page.keyboard.type('mun');
    await guess(phone, 'salsa');
    await setHidden(desk.page, false);
    await eventually(() => words(desk)).toEqual(['salsa']);
    expect(await letters(desk, 'typed')).toBe('MUN');
    await guess(phone, 'libro');
    await desk.enter('do', 'verde');
    await eventually(() => words(desk)).toEqual(['salsa', 'libro', 'mundo', 'verde']);
  });

  it("or tab's log-in takes the game away, though the player goes to another screen", async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper, { user: 'ana' });
    await guess(game, 'salsa');
    await logIn(game, 'bea');
    const held = holdNext(paper, ({ method }) => method === 'GET');
    await game.enter('mundo');
    await held.arrived;
    await game.click('Estadísticas');
    await eventually(() => words(game)).toEqual([]);
    expect(await game.part('connection').count()).toBe(0);
  });

  it("or tab's log-in takes the game away, though the player asks for a locked day", async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper, { user: 'ana' });
    await guess(game, 'salsa');
    await logIn(game, 'bea');
    const release = holdMoves(paper);
    await game.enter('mundo');
    await eventually(() => paper.posts.length).toBe(2);
    await game.click('Partidas');
    const held = holdNext(paper, ({ url }) => url.endsWith('puzzle=5'));
    await game.click('6, Palabra n.º 5, bloqueada');
    await held.arrived;
    release();
    await eventually(() => game.run((element) => element.session.status)).toBe('refused');
    held.release();
    await eventually(() => words(game)).toEqual([]);
    expect(await game.fired('locked')).toHaveLength(1);
  });

  it('or tab that logs in as someone else gets no guess that was made for this player', async () => {
    const game = await player(host, newspaper(host.site), { user: 'ana' });
    await guess(game, 'salsa');
    await logIn(game, 'bea');
    await game.enter('mundo');
    await eventually(() => words(game)).toEqual([]);
    await logIn(game, 'ana');
    await setHidden(game.page, false);
    await eventually(() => words(game)).toEqual(['salsa']);
  });
});
