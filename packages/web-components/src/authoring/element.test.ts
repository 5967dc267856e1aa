import { beforeAll, expect, it } from 'vitest';
import { bundle } from '../../test/bundle.js';
import { drive, useHost } from '../../test/host.js';

const host = useHost();
beforeAll(() => void host.site.put('/own.js', bundle(`import './own-game.fixture.ts'`)));

async function open(markup, options) {
  const game = await host.open(markup, { scripts: ['own'], ...options });
  await game.run((element) => element.focus());
  return game;
}
const typed = (game) => game.part('typed').innerText();
const isSending = async (game) => (await game.part('sending').count()) > 0;

it('plays by key and by tap, tells the host, and plays again', async () => {
  const game = await open('<recreo-spell></recreo-spell>', { lang: 'ca' });
  await game.page.keyboard.type('sz');
  expect([await typed(game), await game.notice()]).toEqual(['Escriu: s', 'Aquesta no toca']);
  await game.click('O', 'L');
  expect(await game.heard()).toEqual(['s', 'Aquesta no toca', 'so', 'sol']);
  expect(await game.fired('end')).toMatchObject([{ game: 'spell', result: { won: true } }]);

  await game.click('Torna a jugar');
  // The board names no place for the focus, and still has the keys.
  await game.page.keyboard.type('s');
  expect(await typed(game)).toBe('Escriu: s');
  expect(await game.fired('play')).toMatchObject([{ options: { word: 'sol', loud: true } }]);
  expect(await game.fired('start')).toHaveLength(2);
});

it('goes on after a reload and in a second tab, paused only if it has a deadline', async () => {
  const game = await open('<recreo-spell></recreo-spell>');
  await game.click('S');
  const other = await game.anotherTab();
  await other.click('O');
  await game.click('L');
  expect([await typed(game), await other.fired('start')]).toEqual(['Escribe: sol', []]);

  // With a clock, it waits for its player.
  await game.set({ limitMs: 9000 });
  expect(await game.view()).toBeNull();
  await game.click('Jugar', 'S');
  await game.page.reload();
  await game.set({ limitMs: 9000 });
  await game.click('Continuar');
  expect(await typed(game)).toBe('Escribe: s');
});

it('reads each option as its default is typed, and names a bad one', async () => {
  const game = await open('<recreo-spell limit-ms="50" loud="false" extra="[1]"></recreo-spell>');
  expect(await game.run(({ limitMs, loud, extra }) => [limitMs, loud, extra])).toEqual([
    50,
    false,
    [1],
  ]);
  await game.set({ limitMs: 'soon' });
  expect(await game.text()).toContain('options.limitMs: expected a number, got "soon"');
  await game.set({ limitMs: undefined });
  await game.run((element) => element.setAttribute('word', ''));
  expect(await game.text()).toContain('options.word: expected a word');
  expect(await game.fired('error')).toHaveLength(2);
});

it('waits for no answer to a move that gave no event', async () => {
  const game = await open('<recreo-spell></recreo-spell>');
  for (const key of 'hq') {
    await game.page.keyboard.type(key);
    expect(await isSending(game), key).toBe(false);
  }
});

it('keeps its keys from a game that takes the whole page, whatever its tag', async () => {
  const game = await open(
    '<recreo-spell global-keys></recreo-spell><other-spell id="b"></other-spell>',
  );
  const other = drive(game.page, '#b');
  await other.run((element) => element.focus());
  await game.page.keyboard.type('s');
  expect([await typed(game), await typed(other)]).toEqual(['Escribe:', 'Escribe: s']);
});

it('draws a game that a slow server holds, with no rules of its own', async () => {
  const game = await open('<recreo-drawn></recreo-drawn>');
  await game.click('Jugar');
  expect(await game.notice()).toBe('Por ahora no hay otra partida');
  await game.run((element) => {
    const { createSession, createRemote, spell } = window.own;
    const held = createSession(spell());
    let seq = 0;
    const update = (events) => ({
      seq: ++seq,
      now: 0,
      view: held.view,
      result: held.result,
      events,
    });
    async function send(action) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      if (action.letter === 'z') throw new Error('Forbidden');
      return update(held.send(action));
    }
    element.addEventListener('recreo-play', () => {
      const transport = { open: async () => update([]), send, isRefusal: () => true };
      element.session = createRemote(transport, update([]));
    });
  });
  await game.click('Jugar', 'S', 'S');
  expect([await typed(game), await isSending(game)]).toEqual(['Escribe:', true]);
  await game.page.clock.runFor(1000);
  expect([await typed(game), await isSending(game)]).toEqual(['Escribe: s', false]);
  expect([await game.heard(), (await game.fired('start')).length]).toEqual([
    ['Por ahora no hay otra partida', 's'],
    1,
  ]);

  await game.click('Z');
  await game.page.clock.runFor(400);
  expect(await game.notice()).toMatch(/^No se ha podido enviar/);
});

it('has a place in a match from another script, with its own words and styles', async () => {
  const ana = await open('<recreo-match></recreo-match>', { scripts: ['recreo-match', 'own'] });
  await ana.run((element) => {
    const { match, spell, createSession, localSeat, description } = window.own;
    const race = match(spell());
    const session = createSession(race);
    window.bea = localSeat(race, session, 'bea');
    for (const type of ['join', 'ready']) window.bea.send({ type });
    element.session = localSeat(race, session, 'ana');
    element.games = [description];
  });
  expect(await ana.part('limits').innerText()).toMatch(/Deslices\s+3/);
  await ana.click('Entrar', '¡Listo!');
  await ana.page.clock.runFor(3000);
  await ana.page.keyboard.type('szhq');
  expect([await typed(ana), await ana.notice()]).toEqual(['Escribe: s', 'Esa no toca']);
  expect(await isSending(ana)).toBe(false);
  expect(await ana.part('players').getAttribute('aria-label')).toBe('Jugadores');
  const spacing = (name) => ana.part(name).evaluate((part) => getComputedStyle(part).letterSpacing);
  expect([await spacing('typed'), await spacing('players')]).toEqual(['3px', 'normal']);

  await ana.set({ lang: 'en', messages: { en: { players: 'Spell' } } });
  await ana.page.keyboard.type('ol');
  await ana.page.evaluate(() => window.bea.send({ type: 'leave' }));
  expect(await ana.text()).toMatch(/3\sletters[^]*Spell: sol\s+You won!/);

  await ana.run((element) => (element.games = [{ ...window.own.description, board: 1 }]));
  expect(await ana.text()).toContain('games[0].board: expected a function, got 1');
});

it('shows a message of one text in every language, unless the host has its own', async () => {
  const game = await open('<recreo-spell></recreo-spell><x-plain lang="ca"></x-plain>');
  await game.page.evaluate(() => {
    const { defineGameElement, description, spell } = window.own;
    const messages = { ...description.messages, players: 'Spell' };
    defineGameElement('x-plain', { ...description, messages }, { rules: spell });
  });
  const plain = drive(game.page, 'x-plain');
  expect(await typed(plain)).toBe('Spell:');
  await plain.set({ lang: 'fr', messages: { fr: { players: 'Tape' } } });
  expect(await typed(plain)).toBe('Tape:');
});

it("keeps the styles of a host's subclass of the match beside the game's", async () => {
  const game = await open('<x-match></x-match><recreo-spell></recreo-spell>', {
    scripts: ['recreo-match', 'own'],
  });
  await game.page.evaluate(() => {
    const { match, spell, createSession, localSeat, description } = window.own;
    const Match = customElements.get('recreo-match');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[part=limits] { word-spacing: 7px }');
    class HostsMatch extends Match {
      static styles = [Match.styles, sheet];
    }
    customElements.define('x-match', HostsMatch);
    const race = match(spell());
    const session = localSeat(race, createSession(race), 'ana');
    Object.assign(document.querySelector('x-match'), { games: [description], session });
  });
  const limits = drive(game.page, 'x-match').part('limits');
  expect(await limits.evaluate((part) => getComputedStyle(part).wordSpacing)).toBe('7px');
});

it('names the part of a description or a definition that is wrong', async () => {
  const game = await open('<recreo-spell></recreo-spell>');
  const { said, unguarded } = await game.run((element) => {
    const { defineGameElement, defineWordGameElement, description } = window.own;
    let tags = 0;
    function attempt(parts, definition, tag = `x-${++tags}`, define = defineGameElement) {
      try {
        return void define(tag, { ...description, ...parts }, definition);
      } catch (error) {
        return `${error.name} ${error.message}`;
      }
    }
    const fields = Object.keys(element).filter((name) => !name.startsWith('_'));
    return {
      unguarded: fields.filter((name) => !attempt({}, { options: { [name]: 1 } })),
      said: [
        attempt({}, {}, 'Spell'),
        attempt({ id: undefined }),
        attempt({ styles: 'p {}' }),
        attempt({ messages: { hello: ['Hola', 'Hello'] } }),
        attempt({ borad: description.board }),
        attempt({ progress: { ...description.progress, cleared: 'words' } }),
        attempt({}, { rules: {} }),
        attempt({}, { options: { seed: 'a' } }),
        attempt({}, { options: { size: undefined } }),
        attempt({}, {}, 'x-words', defineWordGameElement),
      ],
    };
  });
  expect(unguarded).toEqual([]);
  expect(said.map((line) => /^RecreoError ([^:]+):/.exec(line)?.[1])).toEqual([
    'tag',
    'description.id',
    'description.styles',
    'description.messages.hello',
    'description.borad',
    'description.progress.cleared',
    'definition.rules',
    'definition.options',
    'definition.options.size',
    'definition.rules',
  ]);
});

it("refuses an option that would overwrite a field of a puzzle's element", async () => {
  const game = await open('<recreo-spell></recreo-spell>');
  const { fields, taken } = await game.run(() => {
    const { definePuzzleElement, description } = window.own;
    const Element = definePuzzleElement('x-puzzle', description);
    const fields = Object.keys(new Element()).filter((name) => !name.startsWith('_'));
    const taken = fields.filter((name, index) => {
      try {
        return definePuzzleElement(`x-${index}`, description, { options: { [name]: 1 } });
      } catch {
        return false;
      }
    });
    return { fields, taken };
  });
  expect(fields).toContain('source');
  expect(taken).toEqual([]);
});

it.each([
  ['{ id: "other" }', 'definition.rules().id: expected "other", as in the description'],
  ['{ board: () => ({}) }', 'description.board().render: expected a function'],
  ['{ board: ({ t }) => t("hi") }', 't(key): expected the key of a message, got "hi"'],
])('shows what is wrong with %s once a game is made', async (parts, message) => {
  const game = await open('<recreo-spell></recreo-spell><x-late></x-late>');
  await game.page.evaluate(
    `void own.defineGameElement('x-late', { ...own.description, ...${parts} }, { rules: own.spell })`,
  );
  expect(await drive(game.page, 'x-late').part('error').innerText()).toContain(message);
});

it('brings no built-in game or word, and the list reader only when it is used', () => {
  const all = bundle(`import * as all from '../dist/authoring.js'; console.log(all)`);
  expect(all).toContain('word-list-ambiguous');
  expect(all).not.toMatch(/recreo-(hangman|wordle|memory|match)|joker|abeja|level-done/);
  expect(
    bundle(`import { defineGameElement } from '../dist/authoring.js'; defineGameElement()`),
  ).not.toMatch(/word-list-ambiguous|list-repeated/);
});
