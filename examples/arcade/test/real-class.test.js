import { fiveLetters } from '@recreo/words-es/five-letters';
import { describe, expect, test } from 'vitest';
import { until } from './arcade.js';
import { usePhones } from './browser.js';
import { openClass, playWord, pupilsIn, wordFor, WORDS } from './classes.js';
import { ENGINES } from './store.js';
import { useArcade } from './use-arcade.js';

const namesAt = ({ view, profiles }) => view.players.map(({ id }) => profiles[id]?.name);
const lastEvent = async (asked) => (await asked).update.events.at(-1).event;

async function start(teacher, pupils) {
  await teacher.move({ type: 'start' });
  await until(() => pupils.every(({ view }) => view.phase === 'playing'));
}

describe.each(ENGINES)('a class on %s', (engine) => {
  const arcade = useArcade(engine);

  async function room(game, more, ...nicknames) {
    const teacher = await arcade.player(null);
    const code = await openClass(teacher, game, more);
    return { teacher, code, pupils: await pupilsIn(arcade, code, ...nicknames) };
  }

  test("plays the teacher's rules", async () => {
    const words = [...'abcdefgh'].map((letter) => ({ word: `sol${letter}`, clue: 'Una pista' }));
    const options = { rounds: '5', 'clue-at': 'end', solve: 'no', 'round-ms': '60000' };
    const hangman = await room('hangman', { words, options }, 'Ana');
    const five = { words: [{ word: 'perro' }], options: { dictionary: 'words' } };
    const wordle = await room('wordle', five, 'Ana');
    const memory = await room('memory', { options: { levels: '5' } }, 'Ana');
    await Promise.all([hangman, wordle].map(({ teacher, pupils }) => start(teacher, pupils)));

    const rules = { rounds: 5, clue: null, canSolve: false, endsAt: 60_000 };
    expect(hangman.pupils[0].board).toMatchObject(rules);
    expect([hangman, memory].map(({ teacher }) => teacher.view.steps)).toEqual([5, 5]);
    expect(await lastEvent(wordle.pupils[0].guess('aeiou'))).toMatchObject({
      reason: 'unknown-word',
    });
  });

  test("with no list plays ten of the site's words", async () => {
    const { teacher, pupils } = await room('wordle', { words: [] }, 'Ana');
    await start(teacher, pupils);
    await teacher.move({ type: 'end' });
    const words = teacher.view.words.map(({ word }) => word);
    expect(words.filter((word) => fiveLetters.answers.includes(word))).toHaveLength(10);
  });

  test('stays together for another race, without the pupil who was removed', async () => {
    const { teacher, code, pupils } = await room('hangman', {}, 'Ana', 'Bea', 'Trasto');
    const [ana, bea, removed] = pupils;
    const again = (list) => teacher.request('POST', `/classes/${code}/again`, { list });
    const comeBack = (...all) => Promise.all(all.map((each) => each.ask('class:join', { code })));
    await start(teacher, pupils);
    expect((await again('same')).code).toBe('not-over');
    await teacher.move({ type: 'remove', pupil: removed.id });
    const missed = wordFor(ana.board);
    await ana.move({ type: 'skip' });
    await playWord(bea, true);
    await teacher.move({ type: 'end' });
    const first = teacher.table.id;
    await arcade.store.run(`update seats set "seenAt" = 0 where player = '${bea.id}'`);
    bea.socket.close();

    await Promise.all([again('missed'), again('missed')]);
    await expect.poll(() => ana.heard.at(-1)).toEqual({ table: first });
    await comeBack(teacher, ana);
    expect([teacher.view.phase, teacher.view.steps]).toEqual(['lobby', 1]);
    expect((await comeBack(removed))[0].error.code).toBe('removed');
    await comeBack(await bea.connect());
    await expect.poll(() => namesAt(teacher).sort()).toEqual(['Ana', 'Bea']);
    await start(teacher, [ana, bea]);
    expect(wordFor(bea.board)).toBe(missed);
    await teacher.move({ type: 'end' });

    await teacher.request('POST', '/classes', { game: 'memory', after: code });
    await comeBack(ana);
    expect(ana.table).toMatchObject({ code, game: 'memory' });
    const rooms = await teacher.get('/classes');
    expect(rooms.map(({ hasNext }) => hasNext)).toEqual([false, true, true]);
    await teacher.ask('class:join', { code: rooms[2].code });
    expect(teacher.view.marks).toEqual({ [ana.id]: [false], [bea.id]: [true] });
  });

  test('loses from its results a pupil who is removed after the end', async () => {
    const { teacher, pupils } = await room('hangman', {}, 'Trasto', 'Ana');
    await start(teacher, pupils);
    await playWord(pupils[0], true);
    await teacher.move({ type: 'end' });
    await teacher.move({ type: 'remove', pupil: pupils[0].id });
    expect(teacher.view.players).toMatchObject([{ id: pupils[1].id, place: 1 }]);
  });
});

describe('on phones', () => {
  const arcade = useArcade('sqlite');
  const phone = usePhones(arcade);

  async function pupilIn(code, nickname) {
    const pupil = await phone();
    await pupil.page.goto(`/class/${code}`);
    await pupil.submit({ nickname });
    await pupil.reads('Ya estás dentro');
    return pupil;
  }
  const viewOf = ({ page }) => page.locator('.board').evaluate(({ session }) => session.view);
  const settled = ({ page }) => page.locator('[part=frame]:not([data-guarded])').waitFor();

  test.each(['hangman', 'wordle'])(
    'the flag skips a word of %s, and the class goes on to the missed ones',
    async (game) => {
      const teacher = await arcade.player(null);
      const code = await openClass(teacher, game);
      const [ana, screen] = [await pupilIn(code, 'Ana'), await phone(teacher)];
      await teacher.move({ type: 'start' });
      await settled(ana);
      await ana.press('Abandonar');
      await settled(ana);
      expect(await ana.page.locator('[part=frame] button').allInnerTexts()).toEqual([
        'Seguir jugando',
        'Saltar esta palabra',
      ]);
      await ana.press('Saltar esta palabra');
      await expect.poll(() => Object.values(teacher.view.marks)).toEqual([[false]]);
      await expect
        .poll(async () => (await ana.page.keyboard.press('Enter'), (await viewOf(ana)).round))
        .toBe(2);
      await teacher.move({ type: 'end' });

      await screen.page.goto(`/class/${code}`);
      await screen.press('Otra carrera');
      await screen.page.getByLabel('Las palabras falladas').check();
      await screen.page.locator('dialog .primary').click();
      await ana.reads('¡Ya estás dentro, Ana!');
      await screen.press('Empezar');
      await settled(ana);
      expect((await viewOf(ana)).rounds).toBe(1);
      expect(WORDS.map(({ clue }) => clue)).toContain((await viewOf(ana)).clue);
    },
  );

  test('someone else at the same computer leaves no ghost in the waiting room', async () => {
    const teacher = await arcade.player(null);
    const pupil = await pupilIn(await openClass(teacher, 'memory'), 'Ana');
    await pupil.press('Soy otra persona');
    await pupil.page.locator('dialog .danger').click();
    await pupil.submit({ nickname: 'Bea' });
    await expect.poll(() => namesAt(teacher)).toEqual(['Bea']);
  });
});
