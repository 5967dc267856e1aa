import { meanings } from '@recreo/words-es/meanings';
import { describe, expect, it } from 'vitest';
import { misfits } from '../../test/boxes.js';
import { PHONE, useHost } from '../../test/host.js';

const host = useHost();
const LONGEST = 'Animal doméstico de la familia de los félidos, que caza ratones y duerme al sol. '
  .repeat(4)
  .slice(0, 300);

async function play(attributes, options) {
  const game = await host.open(`<recreo-hangman ${attributes}></recreo-hangman>`, options);
  await game.click('Jugar');
  return game;
}

const giveUp = (game) => game.click('Abandonar', 'Abandonar');

describe('a clue', () => {
  it('shows from the start, as text, and is said once in a round', async () => {
    const clue = '<img src=x> <b>Brilla</b>';
    const themes = [{ id: 'a', name: '', words: ['sol'], clues: { sol: clue } }];
    const game = await play(`themes='${JSON.stringify(themes)}' words-lang="ca"`);
    expect(await game.part('clue').innerText()).toBe(clue);
    expect(await game.part('clue').locator('[lang=ca]').count()).toBe(1);
    await game.enter(...'sol');
    expect(await game.part('clue').innerText()).toBe(clue);
    expect((await game.heard()).filter((line) => line === `Pista: ${clue}`)).toHaveLength(1);
    await game.enter('');
    expect((await game.heard()).at(-1)).toBe(`Pista: ${clue}`);
  });

  it('waits for the word with clue-at="end"', async () => {
    const game = await play('words="Palabra;Pista\nsol;Brilla" clue-at="end"');
    expect(await game.run(({ shadowRoot }) => shadowRoot.innerHTML)).not.toContain('Brilla');
    await game.enter(...'sol');
    expect(await game.part('clue').innerText()).toBe('Brilla');
    expect(await game.heard()).toContain('Pista: Brilla');
  });

  it('is beside its word in the closing list, and in recreo-end', async () => {
    const game = await play('words="Palabra;Pista\nsol;Brilla" rounds="2" attempts="1"');
    await game.enter(...'sol', '', 'z');
    expect(await game.part('words').locator('li').allInnerTexts()).toEqual([
      'sol Brilla',
      'sol Brilla',
    ]);
    expect((await game.fired('end'))[0].words).toEqual([
      { word: 'sol', clue: 'Brilla', won: true },
      { word: 'sol', clue: 'Brilla', won: false },
    ]);
  });

  it('of 300 characters shows whole on a phone, with the word and the keyboard', async () => {
    const game = await play(`words='Palabra;Tema;Pista\ngato montés;Animales;${LONGEST}' solve`, {
      reducedMotion: 'reduce',
    });
    const found = [];
    const measure = async (screen) => {
      for (const [width, height] of [
        [320, 568],
        [390, 844],
        [568, 320],
        [844, 390],
      ]) {
        await game.page.setViewportSize({ width, height });
        const isCut = await game.part('clue').evaluate((p) => p.scrollHeight > p.clientHeight + 1);
        const faults = [...(await game.run(misfits)), ...(isCut ? ['the clue is cut'] : [])];
        found.push(...faults.map((fault) => `${screen}, ${width}: ${fault}`));
      }
    };
    await measure('letters');
    await game.enter('patomontes');
    await game.page.keyboard.type('gat');
    await measure('the whole word');
    await game.enter('omontes');
    await measure('won');
    expect(found).toEqual([]);
  });
});

describe('a meaning', () => {
  const withScript = { scripts: ['recreo-hangman', 'recreo-meanings'] };

  it('shows, and is said, once a built-in word is revealed', async () => {
    const game = await play('', withScript);
    expect(await game.part('clue').count()).toBe(0);
    await giveUp(game);
    const meaning = meanings[(await game.view()).word];
    expect(await game.part('meaning').innerText()).toBe(meaning);
    expect(await game.heard()).toContain(`Significado: ${meaning}`);
  });

  it('comes from the property too, which disturbs no game', async () => {
    const game = await play('');
    await giveUp(game);
    await game.set({ meanings: { [(await game.view()).word]: 'Algo' } });
    expect(await game.part('meaning').innerText()).toBe('Algo');
  });

  it('is not put on a word of the host’s own', async () => {
    const game = await play('words="gato"', withScript);
    await giveUp(game);
    expect([meanings.gato.length > 0, await game.part('clue').count()]).toEqual([true, 0]);
  });
});

describe('a run and a top ten', () => {
  const withClue = (clue) => [{ id: 'a', name: '', words: ['sol'], clues: clue && { sol: clue } }];

  it.each([
    ['words', 'Palabra;Pista\nsol;Brilla', 'Palabra;Pista\nsol;Calienta'],
    ['words', 'sol', 'Palabra;Pista\nsol;Calienta'],
    ['themes', withClue('Brilla'), withClue('Calienta')],
    ['themes', withClue(undefined), withClue('Calienta')],
  ])('outlive a change of %s from %j to %j', async (name, before, after) => {
    const game = await host.open('<recreo-hangman attempts="1"></recreo-hangman>');
    await game.set({ [name]: before });
    await game.click('Jugar');
    await game.enter('s', 'z', '', 'Ana');
    await game.click('Jugar');
    await game.enter('o');

    await game.page.reload();
    await game.set({ [name]: after });
    expect(await game.view()).toMatchObject({ slots: [null, 'o', null], clue: 'Calienta' });
    await game.click('Continuar');
    await giveUp(game);
    await game.click('Continuar', 'Omitir', 'Puntuaciones');
    expect(await game.part('scores').innerText()).toMatch(/Ana\s+5/);

    await game.set({ words: 'Palabra;Pista\nmar;Calienta' });
    await game.click('Puntuaciones');
    expect(await game.text()).toContain('Aún no hay ninguna');
  });

  it('are found under the key of a text with its clues, and then outlive an edit', async () => {
    const game = await host.open('<recreo-hangman></recreo-hangman>', {
      scripts: ['recreo-hangman', 'core'],
    });
    const words = 'Palabra;Pista\nsol;Brilla';
    // The key and the table, as the first release made them.
    await game.page.evaluate((text) => {
      const { digest, hangman, addTopScore, emptyTopTen } = window.core;
      const { rules, jokers } = hangman({ themes: [{ id: '', name: '', words: ['sol'] }] }).start(
        '',
      );
      const key = digest([[text, null], rules, jokers]).slice(0, 16);
      const table = addTopScore(emptyTopTen, { nickname: 'Ana', score: 70 });
      localStorage.setItem(`recreo:hangman::top-ten:${key}`, JSON.stringify(table));
    }, words);
    for (const text of [words, words.replace('Brilla', 'Calienta')]) {
      await game.page.reload();
      await game.set({ words: text });
      await game.click('Puntuaciones');
      expect(await game.part('scores').innerText()).toMatch(/Ana\s+70/);
    }
  });
});

describe('words-lang', () => {
  it.each([
    ['plaça', 'PLAÇ'],
    ['cotxe', 'COTXE'],
    ['col·legi', 'COLEGI'],
  ])('plays the Catalan %s by touch', async (word, letters) => {
    const game = await play(`words="${word}" words-lang="ca"`, PHONE);
    expect(await game.button('Ñ').count()).toBe(0);
    for (const letter of letters) await game.button(letter).tap();
    expect(await game.view()).toMatchObject({ outcome: 'won', word, attemptsLeft: 8 });
  });

  it('gives English words 26 keys, and leaves the built-in words their Ñ', async () => {
    expect(await (await play('words="dog" words-lang="en"')).part('key').count()).toBe(26);
    expect(await (await play('words-lang="en"')).button('Ñ').count()).toBe(1);
  });
});

it.each(['clue-at', 'draw', 'words-lang'])('names a bad %s', async (name) => {
  const game = await host.open(`<recreo-hangman ${name}="x"></recreo-hangman>`);
  const option = name.replace(/-(.)/, (_, letter) => letter.toUpperCase());
  expect(await game.fired('error')).toMatchObject([{ error: expect.stringContaining(option) }]);
});
