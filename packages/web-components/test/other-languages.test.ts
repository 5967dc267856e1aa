import { readFileSync } from 'node:fs';
import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { meanings as catalanMeanings } from '@recreo/words-ca/meanings';
import { themes as catalanThemes } from '@recreo/words-ca/themes';
import { fiveLetters as english } from '@recreo/words-en/five-letters';
import { meanings as englishMeanings } from '@recreo/words-en/meanings';
import { themes as englishThemes } from '@recreo/words-en/themes';
import { beforeAll, describe, expect, it } from 'vitest';
import { BUILT, useHost } from './host.js';

const host = useHost();
const played = async (game) => (await game.view()).rows.map(({ word }) => word);

beforeAll(() => {
  for (const lang of ['en', 'ca'])
    for (const name of [`recreo-words-${lang}.js`, `recreo-meanings-${lang}.js`])
      host.site.put(
        `/${name}`,
        readFileSync(`${BUILT}../../../words-${lang}/dist/browser/${name}`),
      );
});

describe.each([
  ['en', english, englishThemes, englishMeanings, 'tyres', 'TOAST'],
  ['ca', catalan, catalanThemes, catalanMeanings, 'plaça', 'COSTA'],
])('with the script of %s', (lang, { answers }, themes, meanings, guess, example) => {
  async function open(name, attributes) {
    const scripts = [`recreo-${name}`, `recreo-words-${lang}`, `recreo-meanings-${lang}`];
    const markup = `<recreo-${name} words-lang="${lang}" ${attributes}></recreo-${name}>`;
    const game = await host.open(markup, { scripts });
    await game.element.focus();
    return game;
  }

  it("Wordle plays that language's day, dictionary, meanings and example", async () => {
    const game = await open('wordle', 'daily');
    await game.enter(guess, 'perro');
    expect(await played(game)).toEqual([guess]);
    await game.click('Abandonar', 'Abandonar');
    expect((await game.view()).answer).toBe(answers[14]);
    expect(await game.part('meaning').innerText()).toBe(meanings[answers[14]]);
    expect(await game.part('meaning').locator('bdi').getAttribute('lang')).toBe(lang);
    await game.click('Cómo se juega');
    expect(await game.text()).toContain(example);
  });

  it('Wordle keeps its days apart from the Spanish ones', async () => {
    const game = await open('wordle', 'daily');
    await game.enter('salsa');
    await game.set({ wordsLang: 'es' });
    expect(await played(game)).toEqual([]);
    await game.set({ wordsLang: lang });
    expect(await played(game)).toEqual(['salsa']);
  });

  it.each([
    ['', []],
    ['dictionary="none"', ['zzzzz']],
  ])("Wordle checks the guesses at a host's own word, with %j", async (attributes, rows) => {
    const game = await open('wordle', `words="robot" ${attributes}`);
    await game.enter('zzzzz');
    expect(await played(game)).toEqual(rows);
  });

  it("hangman plays that language's themes", async () => {
    const game = await open('hangman', 'theme="animals" level="basic"');
    await game.click('Jugar');
    await game.run(({ session }) => session.send({ type: 'give-up' }));
    const { word, alphabet } = await game.view();
    expect(themes.find(({ id }) => id === 'animals').words).toContain(word);
    expect(alphabet).not.toContain('ñ');
  });
});

it('takes a script that comes late, and leaves a game in another language as it is', async () => {
  const game = await host.open(`<recreo-wordle words-lang="en" daily></recreo-wordle>
    <recreo-wordle id="other" storage="none"></recreo-wordle>`);
  const other = game.page.locator('#other');
  await other.evaluate(({ session }) => session.send({ type: 'guess', word: 'perro' }));
  expect((await game.view()).alphabet).toContain('ñ');
  await game.page.addScriptTag({ url: '/recreo-words-en.js' });
  expect((await game.view()).alphabet).not.toContain('ñ');
  expect(await other.evaluate(({ session }) => session.view.rows.length)).toBe(1);
});

it('says when a hint cannot be the answer', async () => {
  const game = await host.open(
    '<recreo-wordle coach answer="ratos" words="gatos, patos, ratos, datos, grupo"></recreo-wordle>',
    { time: null },
  );
  await game.element.focus();
  await game.enter('matos');
  await game.click('Pista');
  await game.element.getByText('Prueba GRUPO: no es, pero descarta').first().waitFor();
  await game.enter('grupo');
  await game.click('Pista');
  await game.part('coach').getByText('Prueba RATOS', { exact: true }).waitFor();
  expect(await game.part('coach').innerText()).toContain('1 palabra posible');
});

it("leaves the other languages' words out of the games' scripts", () => {
  const script = readFileSync(`${BUILT}recreo.js`, 'utf8');
  const starts = [english, catalan].map(({ answers }) => answers.slice(0, 40));
  const found = starts.map((words) => words.filter((word) => script.includes(` ${word} `)).length);
  expect(Math.max(...found)).toBeLessThan(20);
});
