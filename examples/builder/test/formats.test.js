// What teachers and pupils stored with a release. Never edit these files or record them again.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { designInLink } from '../src/link.js';
import { linkIn } from './editor.js';
import { launch, upload } from './platform.js';
import { press, useSchool, viewIn } from './pupil.js';

const school = useSchool();
const fixture = (name) => JSON.parse(readFileSync(`test/formats/${name}.json`, 'utf8'));
const store = (page, storage) =>
  page.addInitScript((stored) => Object.assign(localStorage, stored), storage);

it.each(Object.entries(fixture('places-1')))(
  'a place on a platform opens: %s',
  async (_, { design, record, view, sheet }) => {
    await upload(school, design);
    const frame = await launch(school, await school.newPage(), record);
    if (view) return expect(await viewIn(frame)).toMatchObject(view);
    await press(frame, 'Ver mi resultado');
    expect(await frame.locator('dd').allInnerTexts()).toEqual(expect.arrayContaining(sheet));
  },
);

it.each(Object.entries(fixture('pupil-storage-1')))(
  "what a link stored in a pupil's browser opens: %s",
  async (_, { hash, storage, view, hasResult }) => {
    const page = await school.newPage();
    await store(page, storage);
    await page.goto(`${school.site.origin}/play.html${hash}`);
    await page.getByRole('button', { name: 'Seguir con mi partida' }).click();
    await page.locator('[part=frame]').waitFor();
    expect(await viewIn(page)).toMatchObject(view);
    expect(await page.getByRole('button', { name: /^Entregar/ }).count()).toBe(Number(hasResult));
  },
);

it('a draft and its package open as the game of its link', async () => {
  const { storage, hash } = fixture('draft-1-typed');
  const design = designInLink(hash);
  expect(design.rows).toHaveLength(2);
  expect(await school.reopen(readFileSync('test/formats/package-2.zip'))).toEqual(design);
  const page = await school.newPage();
  await store(page, storage);
  await page.goto(school.site.origin);
  expect(designInLink(await linkIn(page))).toEqual(design);
});
