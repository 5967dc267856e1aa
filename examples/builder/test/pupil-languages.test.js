import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { fiveLetters as english } from '@recreo/words-en/five-letters';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { choose, inEditor, linkIn } from './editor.js';
import { design, send, settled, useSchool, viewIn } from './pupil.js';

const folder = mkdtempSync(join(tmpdir(), 'recreo-languages-'));
afterAll(() => rmSync(folder, { recursive: true }));
const school = useSchool();
const inCatalan = design('wordle', { options: { 'words-lang': 'ca' } });
const DICTIONARY_NOTICE = '/*! Catalan guesses';

/** Gives the rows that were taken of a word and of nonsense, and the answer. */
async function tried(page, word) {
  await settled(page);
  const guesses = [word, 'zzzzz'].map((word) => ({ type: 'guess', word }));
  await send(page, ...guesses, { type: 'give-up' });
  const { rows, answer } = await viewIn(page);
  return [rows.map((row) => row.word), answer];
}

async function openFiles(files, name) {
  for (const [path, bytes] of Object.entries(files)) writeFileSync(join(folder, path), bytes);
  const page = await school.newPage({ offline: true });
  await page.goto(pathToFileURL(join(folder, name)).href);
  return page;
}

it('a link plays the English words that the teacher chose, or says that they did not load', () =>
  inEditor(async (page) => {
    await choose(page, 'Wordle');
    await choose(page.getByRole('group', { name: 'Idioma de las palabras' }), 'English');
    await expect.poll(async () => (await viewIn(page))?.alphabet).toHaveLength(26);
    await page.goto(await linkIn(page));
    const [rows, answer] = await tried(page, 'tyres');
    expect([rows, english.answers.includes(answer)]).toEqual([['tyres'], true]);

    // In a context of its own, where the failed request is not taken for a fault.
    const offline = await page.context().browser().newPage({ locale: 'es' });
    await offline.route('**/recreo-words-en.js', (route) => route.abort());
    await offline.goto(page.url());
    await offline.getByText('No se han podido cargar las palabras').waitFor();
  }));

it('a package has the Catalan dictionary in a file apart, with its licence', async () => {
  const files = unzipSync((await school.download('scormPackage', inCatalan)).bytes);
  const holders = Object.keys(files).filter((name) =>
    strFromU8(files[name]).includes(DICTIONARY_NOTICE),
  );
  expect(holders).toEqual(['recreo-words-ca.js']);
  expect(strFromU8(files['LICENSE-LGPL.txt'])).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  const [rows, answer] = await tried(await openFiles(files, 'index.html'), 'cases');
  expect([rows, catalan.answers.includes(answer)]).toEqual([['cases'], true]);
});

it('a single file has the Catalan answers, and no dictionary', async () => {
  const { name, bytes } = await school.download('singleFile', inCatalan);
  expect(bytes.toString()).not.toContain(DICTIONARY_NOTICE);
  const [rows, answer] = await tried(await openFiles({ [name]: bytes }, name), 'cases');
  expect([rows, catalan.answers.includes(answer)]).toEqual([['cases', 'zzzzz'], true]);
});
