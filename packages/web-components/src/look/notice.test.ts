import { describe, expect, it } from 'vitest';
import { underNotice } from '../../test/boxes.js';
import { useHost } from '../../test/host.js';

const host = useHost();

async function expectPassingNotice(game, text) {
  const notice = game.part('notice');
  await notice.waitFor();
  const [box, frame] = [await notice.boundingBox(), await game.part('frame').boundingBox()];
  expect([await notice.innerText(), await game.run(underNotice)]).toEqual([text, []]);
  expect(box.y).toBeGreaterThan(frame.y);
  expect(box.y + box.height).toBeLessThan(frame.y + frame.height);
  await game.page.clock.runFor(2000);
  expect(await notice.isVisible()).toBe(true);
  await game.page.clock.runFor(3000);
  expect(await notice.isVisible()).toBe(false);
}

describe.each([
  [320, 568],
  [844, 390],
])('at %i × %i a notice covers nothing, and goes', (width, height) => {
  const open = (markup) =>
    host.open(markup, {
      viewport: { width, height },
      reducedMotion: 'reduce',
      permissions: ['clipboard-write'],
    });

  it('for a used letter, and moves no key', async () => {
    const game = await open(
      '<recreo-hangman words="oso hormiguero" theme="Animales"></recreo-hangman>',
    );
    await game.button('Jugar').click();
    await game.page.clock.runFor(1000);
    const keys = await game.part('keyboard').boundingBox();
    await game.enter('o', 'o');
    expect(await game.part('keyboard').boundingBox()).toEqual(keys);
    await expectPassingNotice(game, 'Ya has probado esa letra');
  });

  it.each([0, 4, 5])('for an unknown word after %i guesses', async (count) => {
    const game = await open('<recreo-wordle answer="gatos" coach></recreo-wordle>');
    await game.element.focus();
    await game.enter(...['salir', 'cuero', 'mundo', 'perro', 'luces'].slice(0, count), 'aeiou');
    await expectPassingNotice(game, 'No está en el diccionario');
  });

  it.each([1, 6])('for a copied result, with %i rows', async (attempts) => {
    const game = await open(
      `<recreo-wordle answer="gatos" attempts="${attempts}"></recreo-wordle>`,
    );
    await game.element.focus();
    await game.enter('gatos');
    await game.page.clock.runFor(1000);
    await game.button('Compartir').click();
    await expectPassingNotice(game, 'Copiado');
  });
});

it('a notice that is repeated gets its whole time again', async () => {
  const game = await host.open('<recreo-wordle answer="gatos"></recreo-wordle>');
  await game.element.focus();
  await game.enter('aeiou');
  await game.page.clock.runFor(3000);
  await game.enter('');
  await game.page.clock.runFor(3000);
  expect(await game.notice()).toBe('No está en el diccionario');
});
