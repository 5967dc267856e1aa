import { expect, it } from 'vitest';
import { PHONE, useHost } from '../../test/host.js';

const host = useHost();
const typed = async (game, part = 'typed') => (await game.part(part).allTextContents()).join('');

async function play(attributes, options) {
  const game = await host.open(`<recreo-hangman ${attributes}></recreo-hangman>`, options);
  await game.click('Jugar');
  return game;
}

it('takes one letter and Enter as a letter, and more as the whole word', async () => {
  const game = await play('words="oso pardo" solve');
  await game.enter('o', 'oso polar');
  expect(await game.view()).toMatchObject({ letters: { o: 'hit' }, attemptsLeft: 7 });
  expect(await game.part('wrong-words').locator('s').innerText()).toBe('OSOPOLAR');
  expect(await game.heard()).toContain('OSOPOLAR, fallo. Quedan 7 intentos');
  await game.enter('Oso párdo');
  expect(await game.view()).toMatchObject({ outcome: 'won', attemptsLeft: 7 });
});

it('charges nothing for a word of another length or one tried before, and keeps it', async () => {
  const game = await play('words="gato" solve');
  await game.enter('pat');
  expect([await game.notice(), await typed(game)]).toEqual(['La palabra tiene 4 letras', 'PAT']);
  await game.enter('o', 'pato');
  expect(await game.notice()).toBe('Ya has probado esa palabra');
  await game.page.keyboard.press('Escape');
  expect([await typed(game), (await game.view()).attemptsLeft]).toEqual(['', 7]);
});

it('is played by touch, with no form, and with l·l as two Ls', async () => {
  const game = await play('words="col·legi" words-lang="ca" solve', PHONE);
  const tap = async (...names) => {
    for (const name of names) await game.button(name).tap();
  };
  await tap('Resolver', 'Z', 'Volver a las letras', 'Resolver', ...'COLX', 'Borrar', ...'LEGI');
  expect(await game.part('word').innerText()).toMatch(/C\s*O\s*L\s*·\s*L\s*E\s*G\s*I/);
  expect([(await game.view()).letters, await game.element.locator('form').count()]).toEqual([
    {},
    0,
  ]);
  await tap('Probar');
  expect(await game.view()).toMatchObject({ outcome: 'won', attemptsLeft: 8 });
});

it('is not offered without the attribute', async () => {
  expect(await (await play('words="gato"')).button('Resolver').count()).toBe(0);
});

it('is pending on a slow line, is sent once, and comes back if it is lost', async () => {
  const game = await host.open('<recreo-hangman></recreo-hangman>', {
    scripts: ['recreo-hangman', 'core'],
  });
  await game.run((element) => {
    const { createSession, hangman } = window.core;
    const themes = [{ id: 'a', name: '', words: ['gato'] }];
    const session = createSession(hangman({ themes, solve: true }));
    const send = (action) => {
      window.sent.push(action.word ?? action.letter);
      if (!window.isCut) setTimeout(() => session.send(action), 400);
    };
    window.sent = [];
    element.session = Object.create(session, { send: { value: send } });
  });
  await game.element.focus();
  await game.enter('pato', '', 'pato');
  expect(await typed(game, 'pending')).toBe('PATO');
  await game.page.clock.runFor(400);
  expect([await typed(game), await game.part('sending').count()]).toEqual(['', 0]);

  await game.page.evaluate(() => (window.isCut = true));
  await game.enter('gato');
  await game.page.clock.runFor(15_000);
  expect([await typed(game), await typed(game, 'pending')]).toEqual(['GATO', '']);
  await game.page.evaluate(() => (window.isCut = false));
  await game.enter('');
  await game.page.clock.runFor(400);
  expect((await game.view()).outcome).toBe('won');
  expect(await game.page.evaluate(() => window.sent)).toEqual(['pato', 'gato', 'gato']);
});
