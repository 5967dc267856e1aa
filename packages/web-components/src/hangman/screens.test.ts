import { expect, it } from 'vitest';
import { PHONE, useHost } from '../../test/host.js';

const host = useHost();
const open = (attributes, options) =>
  host.open(`<recreo-hangman ${attributes}></recreo-hangman>`, options);

it("has each joker's rule on a screen, and says it of one that has expired", async () => {
  const game = await open('words="sol"', PHONE);
  await game.click('Cómo se juega');
  expect(await game.text()).toMatch(/Alarga esta ronda[^]*Descubre una casilla[^]*valen el doble/);
  await game.click('Volver', 'Jugar');
  await game.page.clock.runFor(11_000);
  await game.button('Tiempo ×2, caducado').tap({ force: true });
  expect(await game.notice()).toMatch(/caducado.*valen el doble/);
});

it('stops its clock while it asks whether to give up', async () => {
  const game = await open('words="sol"');
  await game.click('Jugar', 'Abandonar');
  await game.page.clock.runFor(90_000);
  await game.click('Seguir jugando');
  await game.page.clock.runFor(1000);
  expect(await game.part('time').innerText()).toContain('0:59');
});

it('does not cheer a score below zero, and confirms that it is saved', async () => {
  const game = await open('words="sol" attempts="1"');
  await game.click('Jugar', 'Z', 'Continuar');
  expect(await game.text()).toMatch(/^[^¡]*Puesto 1 de la tabla/);
  await game.enter('Ana');
  expect(await game.notice()).toBe('Puntos guardados');
});

it('keeps Continue in sight in a low room, under a word of two lines', async () => {
  const phrase = 'quien a buen árbol se arrima buena sombra';
  const game = await open(`words="${phrase}" solve`, { viewport: { width: 568, height: 280 } });
  await game.click('Jugar');
  await game.enter(phrase);
  const [button, frame] = [
    await game.button('Continuar').boundingBox(),
    await game.part('frame').boundingBox(),
  ];
  expect(button.y + button.height).toBeLessThanOrEqual(frame.y + frame.height);
});

it('keeps labels inside their buttons where the browser has a minimum size for text', async () => {
  const browser = await host.launch(['--blink-settings=defaultFontSize=20,minimumFontSize=18']);
  for (const markup of [
    '<recreo-hangman words="sol" solve></recreo-hangman>',
    '<recreo-wordle daily></recreo-wordle>',
  ]) {
    const game = await host.open(markup, { browser, viewport: { width: 360, height: 740 } });
    if (markup.includes('hangman')) await game.click('Jugar');
    const outside = await game.run(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('button')]
        .filter(
          (each) =>
            each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1,
        )
        .map(({ textContent }) => textContent.trim()),
    );
    expect(outside).toEqual([]);
  }
  await browser.close();
});
