import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { importedTitle, moodleWith } from './moodle.js';
import { design, gameIn, playWords, press, selfClued, useSchool, viewIn } from './pupil.js';

const school = useSchool();
const exercise = (game, changes) =>
  design(game, { rows: selfClued('año', 'mercado', 'ciudad', 'plaza'), passMark: 60, ...changes });
const SAVED = 'Tu nota está guardada';

async function begin(made = exercise('wordle'), pageOptions = {}) {
  const moodle = await moodleWith(school, made, pageOptions);
  await moodle.launch();
  return moodle;
}

/** All that a finished attempt leaves: its mark, each word, and a result that opens again. */
async function expectWhole(moodle, played) {
  const score = 25 * played.filter(({ won }) => won).length;
  const interactions = played.flatMap(({ word, won }, index) =>
    Object.entries({
      id: expect.stringMatching(/^[a-z]+_[\da-f]{4}$/),
      type: 'fill-in',
      'correct_responses.0.pattern': word,
      student_response: won ? word : `✗ ${word}`,
      result: won ? 'correct' : 'wrong',
    }).map(([name, value]) => [`cmi.interactions.${index}.${name}`, value]),
  );
  await expect
    .poll(() => moodle.tracks)
    .toMatchObject({
      'cmi.core.lesson_status': score >= 60 ? 'passed' : 'failed',
      'cmi.core.score.raw': score,
      'cmi.core.score.min': 0,
      'cmi.core.score.max': 100,
      'cmi.core.exit': '',
      ...Object.fromEntries(interactions),
    });
  await moodle.launch('review');
  await press(moodle.frame, 'Ver mi resultado');
  expect(await moodle.frame.locator('dl').innerText()).toContain(played.at(-1).word);
}

it('leaves the attempt untouched by a preview', async () => {
  const moodle = await moodleWith(school, exercise('wordle'));
  await moodle.launch('browse');
  await playWords(moodle.frame, [true]);
  await moodle.leave();
  await moodle.launch();
  expect(moodle.tracks['cmi.core.lesson_status']).toBe('incomplete');
  await expectWhole(moodle, await playWords(moodle.frame, [true, false, true, true]));
});

it('gives its mark to an attempt that a preview once completed without one', async () => {
  const moodle = await moodleWith(school, exercise('wordle'));
  moodle.tracks['cmi.core.lesson_status'] = 'completed';
  await moodle.launch('review');
  await moodle.frame.getByText('solo para practicar').waitFor();
  await moodle.launch();
  await expectWhole(moodle, await playWords(moodle.frame, [true, true, true, true]));
});

describe.each([
  ['offline', (moodle, isDown) => moodle.page.context().setOffline(isDown)],
  ['cut off beyond its own network', (moodle, isDown) => (moodle.line = isDown ? 'cut' : 'up')],
  ['answered with a 503', (moodle, isDown) => (moodle.line = isDown ? 'busy' : 'up')],
])('a pupil who is %s', (_, setDown) => {
  async function failAtTheEnd(wins) {
    const moodle = await begin();
    const played = await playWords(moodle.frame, wins.slice(0, -1));
    await moodle.page.waitForLoadState('networkidle');
    await setDown(moodle, true);
    played.push(...(await playWords(moodle.frame, wins.slice(-1))));
    expect(await moodle.frame.getByText(SAVED).count()).toBe(0);
    await moodle.frame.getByText('no ha guardado tu nota').waitFor();
    return { moodle, played };
  }

  it('at the last word has it all arrive on leaving', async () => {
    const { moodle, played } = await failAtTheEnd([true, false, true, true]);
    await setDown(moodle, false);
    await moodle.leave();
    await expectWhole(moodle, played);
  });

  it.each([true, false])(
    'is told "saved" only once it is so, with every word won: %s',
    async (won) => {
      const { moodle, played } = await failAtTheEnd(Array(4).fill(won));
      await moodle.page.clock.runFor(40_000);
      await moodle.frame.getByText('no ha guardado tu nota').waitFor();
      await setDown(moodle, false);
      await expect
        .poll(
          async () => (
            await moodle.page.clock.runFor(15_000),
            moodle.frame.getByText(SAVED).count()
          ),
        )
        .toBe(1);
      const { commits, tracks } = structuredClone({
        commits: moodle.commits,
        tracks: moodle.tracks,
      });
      expect(tracks['cmi.core.score.raw']).toBe(won ? 100 : 0);
      await moodle.page.clock.runFor(40_000);
      expect(moodle.commits).toBe(commits);
      await expectWhole(moodle, played);
    },
  );

  it('for a word in the middle loses none from the report', async () => {
    const moodle = await begin();
    const played = await playWords(moodle.frame, [true]);
    await moodle.page.waitForLoadState('networkidle');
    await setDown(moodle, true);
    played.push(...(await playWords(moodle.frame, [false])));
    await moodle.frame.getByText('no ha guardado tu avance').waitFor();
    await setDown(moodle, false);
    played.push(...(await playWords(moodle.frame, [true, true])));
    await expect
      .poll(
        async () => (await moodle.page.clock.runFor(15_000), moodle.frame.getByText(SAVED).count()),
      )
      .toBe(1);
    await expectWhole(moodle, played);
  });
});

it.each([
  [1366, 657],
  [390, 664],
])('shows the whole game in a window of %i by %i before it starts', async (width, height) => {
  const { frame } = await begin(exercise('hangman'), { viewport: { width, height } });
  const { y, height: tall } = await frame.locator('.page').boundingBox();
  expect([Math.round(y), Math.round(y + tall)]).toEqual([60, height]);
  await press(frame, 'Jugar');
  const keyboard = await frame.locator('[part=keyboard]').boundingBox();
  expect(keyboard.y + keyboard.height).toBeLessThanOrEqual(height);
});

it('imports a title in any script', async () => {
  const title = `${'Ж'.repeat(100)} & <b> "ñ" 😀`;
  const { bytes } = await school.download('scormPackage', exercise('wordle', { title }));
  const manifest = strFromU8(unzipSync(bytes)['imsmanifest.xml']);
  expect(await importedTitle(school.teacher, manifest)).toBe(title);
});

it("keeps hangman's time as the teacher set it", async () => {
  const { frame } = await begin(exercise('hangman', { options: { 'round-ms': '120000' } }));
  expect(await frame.getByRole('radio').count()).toBe(0);
  await gameIn(frame).evaluate((game) => game.start());
  expect((await viewIn(frame)).endsAt).toBe(120_000);
});
