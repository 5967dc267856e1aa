import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { MAX_SCORM_WORDS } from '../src/sharing/scorm-package.js';
import { inFrame, launch, leave, outcomesIn, platformPage, recordIn, upload } from './platform.js';
import {
  design,
  faultsOfAccess,
  gameIn,
  playWords,
  press,
  rows,
  selfClued,
  send,
  useSchool,
  viewIn,
} from './pupil.js';

const school = useSchool();
const WORDS = selfClued('año', 'ano', 'mercado', 'ciudad');
const exercise = (game, changes) => design(game, { rows: WORDS, passMark: 60, ...changes });

async function begin(made, record, refuses) {
  await upload(school, made);
  const page = await school.newPage();
  await page.clock.install();
  const frame = await launch(school, page, record, refuses);
  if (made.game !== 'wordle') await gameIn(frame).evaluate((game) => game.start());
  return { page, frame };
}

/** As when the battery runs out: the page is told nothing, and only what was committed is left. */
async function crash(page) {
  const frame = await launch(school, page, await recordIn(page));
  await gameIn(frame).evaluate(({ session }) => session.resume());
  return frame;
}

it('is one page and a manifest that names it', async () => {
  const title = 'A & <b> "ñ" \x01😀';
  const { name, bytes } = await school.download('scormPackage', exercise('hangman', { title }));
  const files = unzipSync(bytes);
  expect([name, ...Object.keys(files)]).toEqual([
    'a-b-n-scorm.zip',
    'imsmanifest.xml',
    'index.html',
  ]);
  const found = await school.teacher.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml');
    const [item, resource] = ['item', 'resource'].map((tag) => manifest.querySelector(tag));
    return {
      tags: [...manifest.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
      texts: [...item.children].map(({ textContent }) => textContent),
      isLinked: item.getAttribute('identifierref') === resource.getAttribute('identifier'),
      type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
    };
  }, strFromU8(files['imsmanifest.xml']));
  expect(found).toEqual({
    tags: 'manifest metadata schema schemaversion organizations organization title item title masteryscore resources resource file',
    texts: ['A & <b> "ñ"  😀', '60'],
    isLinked: true,
    type: 'sco',
  });
});

describe.each(['hangman', 'wordle'])('%s', (game) => {
  it('goes on where it was, and ends with the score, the status, the time and each word', async () => {
    const { page, frame } = await begin(exercise(game), { student_data: { mastery_score: '60' } });
    const asked = school.site.requests.length;
    const played = await playWords(frame, [true, false]);
    await send(frame, { type: 'continue' });
    const { length } = (await viewIn(frame)).clue;
    await send(frame, {
      type: 'guess',
      ...(game === 'hangman' ? { letter: 'z' } : { word: 'z'.repeat(length) }),
    });
    const before = await viewIn(frame);
    // It asks only whether the platform can be reached.
    expect(new Set(school.site.requests.slice(asked))).toEqual(new Set(['/package/index.html']));
    expect(await viewIn(await crash(page))).toEqual(before);

    const paused = await leave(page);
    expect(paused.core).toMatchObject({
      lesson_status: 'incomplete',
      exit: 'suspend',
      score: { raw: '' },
    });
    await launch(school, page, paused);
    await gameIn(frame).evaluate(({ session }) => session.resume());
    played.push(...(await playWords(frame, [true, true])));
    await frame.getByText('Tu nota está guardada').waitFor();
    await page.clock.fastForward('01:02:00');
    const record = await leave(page);
    expect(record.core).toMatchObject({
      lesson_status: 'passed',
      exit: '',
      score: { raw: '75', min: '0', max: '100' },
      session_time: expect.stringMatching(/^01:0[23]:\d\d$/),
    });
    expect(outcomesIn(record)).toEqual(played);
    const ids = Object.values(record.interactions).map(({ id }) => id);
    expect(new Set(ids.filter((id) => /^\w+$/.test(id))).size).toBe(4);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  it('goes on after the teacher has corrected a clue', async () => {
    const { page, frame } = await begin(exercise(game));
    const played = await playWords(frame, [false]);
    const record = await leave(page);
    await upload(school, exercise(game, { rows: WORDS.map((row) => ({ ...row, clue: 'Otra' })) }));
    expect((await viewIn(await launch(school, page, record))).history).toMatchObject(played);
  });
});

it('offers no top ten in hangman, since the page would forget it', async () => {
  const { frame } = await begin(exercise('hangman'));
  await playWords(frame, [true, true, true, true]);
  const buttons = (name) => frame.getByRole('button', { name });
  await buttons('Jugar otra vez').waitFor();
  expect(await buttons('Guardar puntos').count()).toBe(0);
});

it('refuses a longer list', async () => {
  const list = rows(...Array.from({ length: MAX_SCORM_WORDS + 1 }, (_, index) => `a${index}`));
  await expect(
    school.download('scormPackage', exercise('hangman', { rows: list })),
  ).rejects.toThrow('up to 500 words');
});

it('keeps a word that the clock took before any move', async () => {
  const { page, frame } = await begin(exercise('hangman'));
  await page.clock.fastForward(61_000);
  await expect.poll(async () => (await viewIn(frame)).phase).toBe('round-lost');
  expect(await viewIn(await crash(page))).toMatchObject({ phase: 'round-lost', round: 1 });
});

it('keeps the time that a pupil was let choose, and marks built-in words', async () => {
  await upload(school, design('hangman', { options: { 'time-choice': '' } }));
  const page = await school.newPage();
  const frame = await launch(school, page);
  await frame.getByRole('radio').last().check();
  await press(frame, 'Jugar');
  await send(frame, { type: 'guess', letter: 'w' });
  await launch(school, page, await leave(page));
  expect(await viewIn(frame)).toMatchObject({
    rounds: 10,
    endsAt: null,
    letters: { w: expect.any(String) },
  });
  await send(frame, { type: 'give-up' });
  expect((await leave(page)).core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '0' },
  });
});

it('marks one built-in word of Wordle, which is never the daily one', async () => {
  const { page, frame } = await begin(design('wordle', { options: { daily: '' } }));
  await send(frame, { type: 'guess', word: 'zafio' });
  expect((await viewIn(await crash(page))).rows).toHaveLength(1);
  expect(await gameIn(frame).evaluate(({ daily }) => daily)).toBe(false);
  await send(frame, { type: 'give-up' });
  const { answer } = await viewIn(frame);
  expect(outcomesIn(await leave(page))).toEqual([{ word: answer, won: false }]);
});

it('marks the memory grid by its levels, and only under the teacher’s rules', async () => {
  const { page, frame } = await begin(design('memory', { options: { levels: '5' }, passMark: 50 }));
  const until = async (phase) => {
    while ((await viewIn(frame)).phase !== phase) await page.clock.runFor(300);
    return viewIn(frame);
  };
  const pick = (cells) => send(frame, ...cells.map((cell) => ({ type: 'pick', cell })));
  const { lit } = await until('showing');
  await until('recalling');
  await pick([[...Array(9).keys()].find((cell) => !lit.includes(cell))]);
  expect(await viewIn(await crash(page))).toMatchObject({ phase: 'recalling', errors: 1 });
  await pick(lit);
  await until('showing');
  await send(frame, { type: 'give-up' });
  const record = await leave(page);
  expect(record.core).toMatchObject({ lesson_status: 'failed', score: { raw: '20' } });
  expect(outcomesIn(record)).toEqual([
    { word: '1', won: true },
    { word: '2', won: false },
  ]);

  await launch(school, page);
  await frame.getByRole('button', { name: /nivel/ }).click();
  await frame.locator('[part~=level]').last().click();
  await press(frame, 'Empezar');
  await send(frame, { type: 'give-up' });
  await frame.getByText('Esta partida no cuenta').waitFor();
  expect((await leave(page)).core.lesson_status).toBe('incomplete');
});

it('gives the next pupil, a new attempt and a changed list each a new game', async () => {
  const { page, frame } = await begin(exercise('wordle'));
  await playWords(frame, [true, true]);
  const { suspend_data } = await leave(page);
  const roundWith = async (record) => (await viewIn(await launch(school, page, record))).round;
  const resumed = { suspend_data, core: { lesson_status: 'incomplete' } };
  expect(await roundWith({})).toBe(1);
  expect(await roundWith({ suspend_data, core: { lesson_status: 'not attempted' } })).toBe(1);
  expect(await roundWith({ ...resumed, suspend_data: suspend_data.slice(0, 60) })).toBe(1);
  expect(await roundWith(resumed)).toBe(2);
  // This platform has forgotten the interactions, so it is told them again.
  await playWords(frame, [false]);
  expect(outcomesIn(await leave(page)).map(({ won }) => won)).toEqual([true, true, false]);
  await upload(school, exercise('wordle', { rows: WORDS.slice(1) }));
  const changed = await launch(school, page, resumed);
  await changed.getByText('La actividad ha cambiado').waitFor();
  expect((await viewIn(changed)).round).toBe(1);
});

it('changes no mark by playing again or in review, where it shows the result', async () => {
  const { page, frame } = await begin(exercise('wordle'), { core: { student_name: 'Vidal, Pau' } });
  await playWords(frame, [true, false, false, false]);
  await frame.locator('[part~=primary]').click();
  await press(frame, 'Jugar otra vez');
  await playWords(frame, [true, true, true, true]);
  const record = await leave(page);
  expect(record.core).toMatchObject({ lesson_status: 'failed', score: { raw: '25' } });

  await launch(school, page, {
    ...record,
    core: { ...record.core, lesson_mode: 'review', credit: 'no-credit' },
  });
  await playWords(frame, [true, true, true, true]);
  await press(frame, 'Ver mi resultado');
  expect(await frame.locator('dl').innerText()).toMatch(
    /Vidal, Pau\s+Nota\s+2,5 \/ 10 · No superado/,
  );
  await launch(school, page, { core: { lesson_mode: 'browse', credit: 'no-credit' } });
  await playWords(frame, [true]);
  await frame.getByText('solo para practicar').waitFor();
  expect(await page.evaluate(() => window.calls)).not.toContain('SetValue');
});

it('opens a place of format 1', async () => {
  const { design: made, games } = JSON.parse(
    readFileSync('test/formats/suspend-data-1.json', 'utf8'),
  );
  const page = await school.newPage();
  for (const { game, suspend_data, history } of games) {
    await upload(school, { ...made, game });
    const frame = await launch(school, page, {
      suspend_data,
      core: { lesson_status: 'incomplete' },
    });
    expect((await viewIn(frame)).history).toMatchObject(history);
  }
});

describe('a platform', () => {
  it('is found from a frame in a frame, in a window that a frame of it opened', async () => {
    const { site } = school;
    const nested = site.put('/nested.html', inFrame(await upload(school, exercise('wordle'))));
    site.put('/window.html', inFrame(nested));
    site.put('/menu.html', `<button onclick="window.open('/window.html')">Open</button>`);
    const page = await school.newPage();
    await page.goto(site.put('/course.html', platformPage(inFrame('/menu.html'))));
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      press(page.frameLocator('iframe'), 'Open'),
    ]);
    await playWords(popup.frameLocator('iframe').frameLocator('iframe'), [true, true, true, true]);
    expect((await recordIn(page)).core.score.raw).toBe('100');
  });

  it('that is missing or of another origin leaves the pupil a result to hand in', async () => {
    const address = await upload(school, exercise('wordle'));
    const page = await school.newPage();
    const sandboxed = inFrame(address).replace('<iframe', '<iframe sandbox="allow-scripts"');
    await page.goto(school.site.put('/course.html', platformPage(sandboxed)));
    await page.frameLocator('iframe').getByText('Sin conexión con la plataforma').waitFor();
    await page.goto(address);
    await playWords(page, [true, true, true, false]);
    expect(await faultsOfAccess(page)).toEqual([]);
    await press(page, 'Entregar mi resultado');
    expect(await page.locator('dl').innerText()).toContain('7,5 / 10');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  it.each([
    [['Commit'], 'no ha guardado tu nota'],
    [['cmi.core.score.raw'], 'no ha guardado tu nota'],
    [['cmi.interactions', 'cmi.core.score.min'], 'Tu nota está guardada'],
  ])('that refuses %j has the pupil told: %s', async (refuses, note) => {
    const { frame } = await begin(exercise('wordle'), {}, refuses);
    await playWords(frame, [true, true, true, true]);
    await frame.getByText(note).waitFor();
  });

  it('that fails at the last move gets the mark when the pupil opens the activity again', async () => {
    const { page, frame } = await begin(exercise('wordle'));
    await playWords(frame, [true, true, false]);
    await page.evaluate(() => (window.refuses = ['Commit']));
    await playWords(frame, [true]);
    await frame.getByText('abre la actividad de nuevo').waitFor();
    await launch(school, page, await recordIn(page));
    await playWords(frame, [true]);
    const record = await leave(page);
    expect(record.core).toMatchObject({ lesson_status: 'passed', score: { raw: '75' } });
    expect(outcomesIn(record)).toHaveLength(4);
  });

  it('that fails for a while is warned of until it saves again', async () => {
    const { page, frame } = await begin(exercise('wordle'), {}, ['Commit']);
    await playWords(frame, [true]);
    await frame.getByText('no ha guardado tu avance').waitFor();
    await page.evaluate(() => (window.refuses = []));
    await playWords(frame, [true]);
    await frame.getByText('no ha guardado').waitFor({ state: 'detached' });
    expect(outcomesIn(await leave(page))).toHaveLength(2);
  });
});
