import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { meanings } from '@recreo/words-en/meanings';
import { expect, test } from 'vitest';
import { usePhones } from './browser.js';
import { openClass, pupilsIn } from './classes.js';
import { useArcade } from './use-arcade.js';

const arcade = useArcade('sqlite');
const phone = usePhones(arcade);

test('each language has its own game alone, and its own quick rooms but for the memory grid', async () => {
  const [ana, bea] = await arcade.players('Ana', 'Bea');
  const tableOf = async (player, name, message) => (await player.ask(name, message)).table.id;
  const spanish = await tableOf(ana, 'solo:start', { game: 'wordle' });
  await ana.ask('solo:start', { game: 'wordle', lang: 'ca' });
  await ana.guess('perro');
  await ana.guess('plaça');
  expect(ana.board.rows.map(({ word }) => word)).toEqual(['plaça']);
  expect(await tableOf(ana, 'solo:resume', { game: 'wordle' })).toBe(spanish);

  const meet = async (game) =>
    (await tableOf(ana, 'match:quick', { game, lang: 'ca' })) ===
    (await tableOf(bea, 'match:quick', { game, lang: 'en' }));
  expect([await meet('hangman'), await meet('memory')]).toEqual([false, true]);
});

test("a race with no list has the site's words and dictionary in its language", async () => {
  const teacher = await arcade.player(null);
  const lesson = { words: [], lang: 'ca', options: { dictionary: 'words' } };
  const [pupil] = await pupilsIn(arcade, await openClass(teacher, 'wordle', lesson), 'Pau');
  await teacher.move({ type: 'start' });
  await expect.poll(() => pupil.view.phase, { timeout: 10_000 }).toBe('playing');
  await pupil.guess('perro');
  await pupil.guess('cases');
  expect(pupil.board.rows.map(({ word }) => word)).toEqual(['cases']);
  await teacher.move({ type: 'end' });
  const words = teacher.view.words.map(({ word }) => word);
  expect([words.length > 0, words.filter((word) => !catalan.answers.includes(word))]).toEqual([
    true,
    [],
  ]);
});

test("the menu's choice gives the daily puzzles and a game alone their words", async () => {
  const { page, follow, guess, reads, see } = await phone();
  await page.goto('/');
  await page.getByLabel('Idioma de las palabras').selectOption('en');
  await see('the menu');
  await follow('Wordle del día');
  await guess('tyres');
  await page.locator('[part~=tile]:is([part~=absent], [part~=present])').first().waitFor();

  await page.goto('/play/wordle');
  await page.locator('[part=keyboard]').waitFor();
  const [{ id }] = await arcade.store.query('select id from tables order by "createdAt" desc');
  const { answer } = await arcade.secrets(id);
  await guess(answer);
  await reads(meanings[answer]);
});
