import { fiveLetterBooks } from '@recreo/words-es/books';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { describe, expect, it } from 'vitest';
import { PHONE, setHidden, useHost } from '../../test/host.js';

const host = useHost();
const { answers } = fiveLetters;
const words = async (game) => (await game.view()).rows.map(({ word }) => word);

async function open(attributes, options) {
  const game = await host.open(`<recreo-wordle ${attributes}></recreo-wordle>`, options);
  await game.element.focus();
  return game;
}

async function statistics(game) {
  await game.button('Estadísticas').click();
  const figures = await game.element.locator('dd').allTextContents();
  await game.button('Volver').click();
  return figures.join(' ');
}

describe('a game', () => {
  it('is won by keyboard, with a highlight and one end event', async () => {
    const game = await open('answer="cañón" puzzle="212"');
    await game.enter('canon');
    await game.page.keyboard.type('ca');
    await game.page.keyboard.press('Backspace');
    await game.page.keyboard.type('a');
    await game.page.keyboard.insertText('ñ');
    await game.enter('ON');
    expect(await game.element.locator('.winning').innerText()).toBe([...'CAÑÓN'].join('\n'));
    expect(await game.text()).toContain('¡Acertaste en 2 intentos!');
    expect(await game.fired('start')).toEqual([{ name: 'start', game: 'wordle', puzzle: 212 }]);
    expect(await game.fired('end')).toMatchObject([
      { game: 'wordle', puzzle: 212, result: { won: true, errors: 1 } },
    ]);

    await game.page.reload();
    expect(await words(game)).toEqual(['canon', 'cañon']);
    expect([...(await game.fired('start')), ...(await game.fired('end'))]).toEqual([]);
  });

  it('is lost by touch, and shows the answer spelled properly', async () => {
    const game = await host.open('<recreo-wordle answer="árbol"></recreo-wordle>', PHONE);
    for (const word of ['gatos', 'perro', 'luces', 'comes', 'rojas', 'niñez']) {
      for (const letter of word.toUpperCase())
        await game.button(new RegExp(`^${letter}(,|$)`)).tap();
      await game.button('Enviar').tap();
    }
    expect(await game.text()).toContain('La palabra era ÁRBOL');
  });

  it('needs no attribute, and goes on to another word', async () => {
    const game = await open('');
    const play = async () => {
      await game.enter('gatos', 'luces', 'comes', 'rojas', 'perros', 'casas', 'cosas');
      return (await game.view()).answer;
    };
    expect(answers).toContain(await play());
    await game.button('Jugar otra vez').click();
    await game.page.reload();
    expect(await words(game)).toEqual([]);
    await game.element.focus();
    await play();
    expect(await statistics(game)).toMatch(/^2 /);
  });

  it.each([
    ['', ['gato'], 'La palabra tiene 5 letras'],
    ['', ['aeiou'], 'No está en el diccionario'],
    ['', ['coser', 'coser'], 'Ya has probado esa palabra'],
    ['mode="hard"', ['coser', 'marca'], 'La C debe ir en la casilla 1'],
    ['mode="hard"', ['amado', 'pista'], 'Debe llevar la A 2 veces'],
    ['mode="ultra"', ['coser', 'cavar'], 'La R no va en la casilla 5'],
    ['mode="ultra"', ['coser', 'crema'], 'No lleva la E'],
  ])('with %j says why %j is refused', async (attributes, guesses, message) => {
    const game = await open(`answer="carta" ${attributes}`);
    await game.enter(...guesses);
    expect(await game.notice()).toBe(message);
    expect(await words(game)).toHaveLength(guesses.length - 1);
  });

  it('lets the player choose the mode, though not in mid-game', async () => {
    const game = await open('answer="carta"');
    const choose = async (mode) => {
      await game.button('Partidas').click();
      await game.element.getByRole('radio', { name: mode }).check();
      await game.button('Volver').click();
      return (await game.view()).mode;
    };
    expect(await choose('Ultra')).toBe('ultra');
    await game.enter('coser');
    expect(await choose('Normal')).toBe('ultra');
  });

  it('has accented keys with strict accents', async () => {
    const game = await open('answer="árbol" accents="strict"');
    await game.enter('arbol');
    await game.button('Á').click();
    await game.enter('rbol');
    expect(await words(game)).toEqual(['arbol', 'árbol']);
  });

  it('plays another length through the words property, with its dictionary', async () => {
    const game = await open('', { scripts: ['recreo-wordle', 'core'] });
    await game.run((element) => (element.words = window.core.sixLetters));
    await game.enter('perros', 'aeioua');
    expect([await words(game), await game.notice()]).toEqual([
      ['perros'],
      'No está en el diccionario',
    ]);
  });

  it('shows a repeated letter in the help', async () => {
    const game = await open('');
    await game.button('Cómo se juega').click();
    expect(await game.element.getByRole('img').getAttribute('aria-label')).toBe(
      'salsa: S en otro sitio, A en su sitio, L no está, S no está, A no está.',
    );
    await game.page.keyboard.press('Escape');
    await game.enter('gatos');
    expect(await words(game)).toEqual(['gatos']);
  });
});

describe('the daily word', () => {
  it.each([
    ['time-zone="Europe/Madrid"', 'America/Mexico_City', 15],
    ['', 'America/Mexico_City', 14],
    ['epoch="2026-01-10"', 'UTC', 5],
  ])('with %j, for a player in %s, is number %i', async (attributes, timezoneId, day) => {
    const game = await open(`daily ${attributes}`, { time: '2026-01-15T23:30Z', timezoneId });
    await game.page.keyboard.insertText(answers[day]);
    await game.enter('');
    expect(await game.fired('end')).toMatchObject([{ puzzle: day, result: { won: true } }]);
  });

  it('counts for the day on which it was opened', async () => {
    const game = await open('daily', { time: '2026-01-15T23:59Z' });
    await game.enter('gatos');
    await game.page.clock.runFor(120_000);
    await game.page.keyboard.insertText(answers[14]);
    await game.enter('');
    expect(await game.fired('end')).toMatchObject([{ puzzle: 14 }]);
    await game.page.reload();
    expect([await game.part('title').innerText(), await words(game)]).toEqual([
      'Palabra n.º 15',
      [],
    ]);
    expect(await statistics(game)).toBe('1 100% 1 1');
  });

  it('counts down to the next, and then offers it', async () => {
    const game = await open('daily attempts="1"', { time: '2026-01-15T22:59:58Z' });
    await game.enter('gatos');
    expect(await game.part('countdown').innerText()).toBe('Próxima palabra en 1:00:02');
    await game.page.clock.runFor(3000);
    expect(await game.part('countdown').innerText()).toBe('Próxima palabra en 59:59');
    await game.page.clock.fastForward(3_600_000);
    await game.button('Palabra del día').click();
    expect(await game.part('title').innerText()).toBe('Palabra n.º 15');
  });

  it('moves on by itself in a tab that was left untouched overnight', async () => {
    const game = await open('daily');
    await setHidden(game.page, true);
    await game.page.clock.fastForward(86_400_000);
    await setHidden(game.page, false);
    expect(await game.part('title').innerText()).toBe('Palabra n.º 15');
  });

  it('opens any past day, and no future one', async () => {
    const game = await open('daily', { time: '2026-03-01T12:00Z' });
    const openDate = async (date) => {
      await game.element.getByLabel('Otro día').fill(date);
      await game.button('Jugar').click();
      return game.part('title').innerText();
    };
    await game.enter('gatos');
    await game.button('Partidas').click();
    expect([await openDate('2026-03-02'), await openDate('2026-01-04')]).toEqual([
      'Partidas',
      'Palabra n.º 3',
    ]);
    await game.page.keyboard.insertText(answers[3]);
    await game.enter('');
    expect((await game.result()).won).toBe(true);
    await game.button('Partidas').click();
    await game.button('Palabra del día').click();
    expect(await words(game)).toEqual(['gatos']);
  });

  it('wraps round a short list, and says so of an empty one', async () => {
    const game = await open('puzzle="5000" words="uno, dos, tres"');
    await game.enter('tres');
    expect((await game.result()).won).toBe(true);
    await game.set({ words: { answers: [], guesses: [] } });
    expect(await game.part('error').innerText()).toContain('answers: expected at least one word');
  });

  it('keeps its answer when the list changes under a saved game', async () => {
    host.site.put('/daily.txt', 'gatos');
    const game = await open('daily src="/daily.txt"');
    await game.part('board').click();
    await game.enter('luces');
    host.site.put('/daily.txt', 'elefante\ngatos');
    await game.page.reload();
    await game.part('board').click();
    await game.enter('gatos');
    expect([await words(game), (await game.result()).won]).toEqual([['luces', 'gatos'], true]);
  });
});

it('moves statistics to another device, once, and refuses a bad code', async () => {
  const win = async (game, puzzle) => {
    await game.set({ puzzle, answer: 'gatos' });
    await game.element.focus();
    await game.enter('gatos');
  };
  const transfer = async (game) => {
    await game.button('Estadísticas').click();
    await game.element.getByText('Pasar a otro dispositivo').click();
  };
  const [old, next] = [await open(''), await open('')];
  for (const puzzle of [10, 11]) await win(old, puzzle);
  await transfer(old);
  const code = await old.element.getByLabel('Tu código').inputValue();

  await win(next, 12);
  await transfer(next);
  const notices = [];
  for (const text of [code, code, code.slice(0, -2)]) {
    await next.element.getByLabel('Pega aquí').fill(text);
    await next.button('Importar').click();
    notices.push(await next.notice());
  }
  expect(notices).toEqual([
    '2 partidas añadidas',
    '0 partidas añadidas',
    'El código está incompleto o no es válido',
  ]);
  expect(await next.element.locator('dd').allTextContents()).toEqual(['3', '100%', '3', '3']);
  expect(await next.part('chart').locator('b').allTextContents()).toEqual([
    '3',
    '0',
    '0',
    '0',
    '0',
    '0',
  ]);
});

describe('sharing', () => {
  const TEXT =
    'El <b>Diario</b> 7 3/6*\n\n🟨🟩⬜⬜⬜\n⬜🟩⬜🟩🟩\n🟩🟩🟩🟩🟩\n\nhttps://example.com/';
  async function share(options) {
    const game = await open(
      'answer="gatos" puzzle="7" mode="hard" share-title="El <b>Diario</b>" share-url="https://example.com/"',
      options,
    );
    await game.enter('salsa', 'palos', 'gatos');
    await game.button('Compartir').click();
    return game;
  }

  it('copies the squares on a computer', async () => {
    const game = await share({ permissions: ['clipboard-read', 'clipboard-write'] });
    await expect.poll(game.notice).toBe('Copiado');
    expect(await game.page.evaluate(() => navigator.clipboard.readText())).toBe(TEXT);
    expect(await game.fired('share')).toMatchObject([{ text: TEXT, puzzle: 7 }]);
  });

  it('opens the share sheet on a phone', async () => {
    const game = await share({
      ...PHONE,
      before: () => (navigator.share = async (data) => (window.shared = data)),
    });
    expect(await game.page.evaluate(() => window.shared)).toEqual({ text: TEXT });
  });

  it('shows the text to select where there is neither', async () => {
    const game = await share({
      before: () => Object.defineProperties(navigator, { clipboard: {}, share: {} }),
    });
    const field = game.element.getByRole('textbox');
    await field.focus();
    expect(
      await field.evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      ),
    ).toBe(TEXT);
  });
});

describe('sound', () => {
  function countAudio() {
    const { AudioContext, OscillatorNode } = window;
    window.audio = { contexts: 0, notes: 0 };
    window.AudioContext = class extends AudioContext {
      count = window.audio.contexts++;
    };
    window.OscillatorNode = class extends OscillatorNode {
      count = window.audio.notes++;
    };
  }
  const audio = (game) => game.page.evaluate(() => window.audio);

  it('is made only for a win, and not when muted', async () => {
    const game = await open('answer="gatos"', { before: countAudio });
    await game.enter('luces');
    expect(await audio(game)).toEqual({ contexts: 0, notes: 0 });
    await game.enter('gatos');
    expect(await audio(game)).toEqual({ contexts: 1, notes: 4 });

    await game.button('Silenciar').click();
    await game.page.reload();
    await game.set({ answer: 'perro' });
    await game.element.focus();
    await game.enter('perro');
    expect([(await game.result()).won, await audio(game)]).toEqual([
      true,
      { contexts: 0, notes: 0 },
    ]);
  });

  it('may be missing', async () => {
    const game = await open('answer="gatos"', { before: () => delete window.AudioContext });
    await game.enter('gatos');
    expect(await game.fired('end')).toHaveLength(1);
  });
});

describe('the coach', () => {
  it('is off unless the host asks', async () => {
    expect(await (await open('')).part('coach').count()).toBe(0);
  });

  it('is off where it knows no word but the answer', async () => {
    expect(await (await open('coach answer="planeta"')).part('coach').count()).toBe(0);
  });

  it('counts the words, hints from its book, reviews, and marks the shared game', async () => {
    const game = await open('coach answer="gaita"', { time: null });
    const coach = () => game.part('coach').innerText();
    expect(await coach()).toContain(`${answers.length} palabras posibles`);
    await game.button('Pista').click();
    await expect.poll(coach).toContain(`Prueba ${fiveLetterBooks.normal.moves[''].toUpperCase()}`);

    await game.element.focus();
    await game.enter('salir', 'cuero');
    expect(await coach()).toContain('2 palabras posibles');
    await game.page.reload();
    await game.element.focus();
    await game.enter('gaita');
    await game.button('Compartir').click();
    expect((await game.fired('share'))[0].text).toMatch(/^Recreo 3\/6 💡\n/);
    await game.element.getByRole('textbox').waitFor();
    await game.page.keyboard.press('Escape');
    await game.button('Análisis').click();
    await expect.poll(() => game.part('review').locator('tbody tr').count()).toBe(3);
    expect(await game.part('review').locator('tr').last().innerText()).toMatch(/2 → 1\s+✓ La tuya/);
    expect(await game.part('skill-and-luck').innerText()).toMatch(
      /^Habilidad. Tus jugadas te han costado 0,\d intentos más.\s+Suerte. Buena: te ha ahorrado/,
    );
  });

  it('hints between frames for rules that have no book', async () => {
    const game = await open('coach attempts="7"', { time: null });
    // Frames are drawn while it thinks only if it gives way to the page.
    const frames = await game.run(async ({ shadowRoot }) => {
      shadowRoot.querySelector('.coach button').click();
      let count = 0;
      for (; !shadowRoot.querySelector('.coach').textContent.includes('Prueba'); count++)
        await new Promise(requestAnimationFrame);
      return count;
    });
    expect(frames).toBeGreaterThan(3);
  });
});

describe('the row', () => {
  const row = (game) =>
    game.element
      .locator('.current .tile')
      .evaluateAll((all) =>
        all
          .map(
            ({ textContent, part }) => (textContent || '_') + (part.contains('cursor') ? '<' : ''),
          )
          .join(''),
      );

  it('has blanks and a cursor, by space, arrows and tap', async () => {
    const game = await open('answer="gatos"', { hasTouch: true });
    await game.page.keyboard.type('g  os');
    await game.page.keyboard.press('Enter');
    expect([await row(game), await game.notice()]).toEqual(['G__OS', 'La palabra tiene 5 letras']);
    await game.part('tile').nth(2).tap();
    await game.page.keyboard.press('ArrowLeft');
    expect(await row(game)).toBe('G_<_OS');
    await game.enter('at');
    expect((await game.result()).won).toBe(true);
  });

  it('is sent by Enter after a click on the sound, and a second Enter says nothing', async () => {
    const game = await open('answer="gatos"');
    await game.page.keyboard.type('luces');
    await game.click('Silenciar');
    await game.enter('', '');
    expect([await words(game), await game.notice()]).toEqual([['luces'], '']);
  });
});

it('offers no review of a game with no guess, and does not praise one that was given up', async () => {
  const game = await open('coach', { time: null });
  await game.click('Abandonar', 'Abandonar');
  expect(await game.button('Análisis').count()).toBe(0);
  await game.click('Jugar otra vez');
  await game.set({ answer: 'gaita' });
  await game.enter(fiveLetterBooks.normal.moves['']);
  await game.click('Abandonar', 'Abandonar', 'Análisis');
  expect(await game.part('skill-and-luck').innerText()).toContain('pero abandonaste');
});
