import { describe, expect, test } from 'vitest';
import { pattern, until } from './arcade.js';
import { openClass, playWord, pupilsIn, wordFor, WORDS } from './classes.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';
import { ownArcade, useArcade } from './use-arcade.js';

const codeOf = async (asked) => (await asked).error?.code;
const reasonOf = async (asked) => (await asked).update.events.at(-1)?.reason;
const namesAt = ({ view, profiles }) => view.players.map(({ id }) => profiles[id]?.name);

/** The words of the list that are anywhere in what a client was sent, with or without accents. */
function wordsSentTo({ heard }) {
  const bare = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
  const sent = bare(JSON.stringify(heard));
  return WORDS.map(({ word }) => word).filter((word) => sent.includes(bare(word)));
}

async function start(teacher, pupils) {
  await teacher.move({ type: 'start' });
  await until(() => [teacher, ...pupils].every(({ view }) => view.phase === 'playing'));
}

describe.each(ENGINES)('a class race on %s', (engine) => {
  const arcade = useArcade(engine);

  async function room(game, ...nicknames) {
    const teacher = await arcade.player(null);
    const code = await openClass(teacher, game);
    return { teacher, code, pupils: await pupilsIn(arcade, code, ...nicknames) };
  }

  test('takes 40 pupils from one address through a restart, and tells the 41st why not', async () => {
    const { teacher, code } = await room('hangman');
    const crowd = await arcade.players(...Array(43).fill(null));
    const answers = await Promise.all(
      crowd.map((pupil, n) => codeOf(pupil.ask('class:join', { code, nickname: `Alumno ${n}` }))),
    );
    expect(answers.filter(Boolean)).toEqual(Array(3).fill('class-full'));
    const pupils = crowd.filter((_, n) => !answers[n]);
    const { id: table } = teacher.table;
    const stored = (name) =>
      arcade.store.query(`select 1 from ${name} where "tableId" = '${table}'`);
    expect(await stored('seats')).toHaveLength(40);

    await start(teacher, pupils);
    const first = wordFor(pupils[0].board);
    expect(new Set(pupils.map(({ board }) => board.clue)).size).toBe(1);
    await Promise.all(pupils.map((pupil, n) => playWord(pupil, n >= 10)));

    await arcade.restart();
    for (const player of [teacher, ...pupils]) await player.connect();
    await Promise.all([teacher, ...pupils].map((player) => player.ask('class:join', { code })));
    expect(pupils.map(({ board }) => board.round)).toEqual(Array(40).fill(2));
    expect(Object.values(teacher.view.marks).filter(([won]) => won)).toHaveLength(30);
    expect(await reasonOf(teacher.move({ type: 'start' }))).toBe('already-started');

    await Promise.all(pupils.map((pupil) => playWord(pupil, true)));
    expect(wordsSentTo(teacher)).toEqual([]);
    expect(pupils.map((pupil) => wordsSentTo(pupil).includes(first))).toEqual(
      pupils.map((_, n) => n >= 10),
    );
    await Promise.all(pupils.map((pupil) => playWord(pupil, true)));
    await until(() => [teacher, ...pupils].every(({ view }) => view.phase === 'over'));
    expect(teacher.view.words[0]).toEqual(WORDS.find(({ word }) => word === first));
    expect(pupils.map(({ id }) => teacher.view.marks[id])).toEqual(
      pupils.map((_, n) => [n >= 10, true, true]),
    );
    expect(new Set(namesAt(teacher)).size).toBe(40);
    expect(pupils.map(({ view }) => view.players[0].place > 30)).toEqual(
      pupils.map((_, n) => n < 10),
    );
    expect(await stored('results')).toEqual([]);
    expect((await arcade.replay(table)).players).toEqual(teacher.view.players);
  });

  test('is run by its teacher alone, who does not play, and may end it early', async () => {
    const { teacher, code, pupils } = await room('wordle', 'Ana', 'Bea');
    const [ana, bea] = pupils;
    for (const type of ['start', 'end', 'lock', 'readmit', 'remove'])
      expect(await codeOf(ana.move({ type, pupil: bea.id }))).toBe('invalid-input');
    expect(await reasonOf(ana.act({ type: 'ready' }))).toBe('not-allowed');
    expect((await ana.request('DELETE', `/classes/${code}`)).code).toBe('no-such-room');
    expect(await codeOf(teacher.act({ type: 'join' }))).toBe('not-seated');
    expect(await reasonOf(teacher.move({ type: 'end' }))).toBe('not-started');

    await start(teacher, pupils);
    expect(await codeOf(teacher.guess('ñandú'))).toBe('invalid-input');
    const first = wordFor(ana.board);
    await playWord(ana, true);
    await ana.move({ type: 'continue' });
    await playWord(ana, false);
    await bea.move({ type: 'give-up' });
    await expect
      .poll(() => teacher.view.marks)
      .toEqual({ [ana.id]: [true, false], [bea.id]: [false] });
    expect([teacher.view.words, ana.board.round]).toEqual([[], 3]);
    expect(pupils.map(wordsSentTo)).toEqual([[first], []]);
    expect(teacher.view.players.map(({ result }) => result.errors)).toEqual([6, 6]);

    await teacher.move({ type: 'end' });
    await until(() => pupils.every(({ view }) => view.phase === 'over'));
    expect([teacher.view.words[0].word, teacher.view.words.length]).toEqual([first, 3]);
    expect([bea.view.words, bea.view.marks]).toEqual([teacher.view.words, { [bea.id]: [false] }]);
    expect(await codeOf(ana.ask('match:rematch', { table: ana.table.id }))).toBe('not-over');
    const late = await arcade.player(null);
    expect(await codeOf(late.ask('class:join', { code }))).toBe('game-over');
  });

  test.each(['hangman', 'wordle'])(
    'in %s, names the words in the order of the marks',
    async (game) => {
      const words = ['Col·legi', 'PLAÇA', 'cançó', 'Barça'].map((word, n) => ({
        word,
        clue: `Pista ${n}`,
      }));
      const teacher = await arcade.player(null);
      const code = await openClass(teacher, game, { words, lang: 'ca' });
      const [pupil] = await pupilsIn(arcade, code, 'Ana');
      await start(teacher, [pupil]);
      const played = [];
      while (played.length < words.length) {
        played.push(wordFor(pupil.board, words));
        await pupil.move({ type: game === 'hangman' ? 'solve' : 'guess', word: played.at(-1) });
        await pupil.move({ type: 'continue' });
      }
      await expect.poll(() => teacher.view.words.map(({ word }) => word)).toEqual(played);
    },
  );

  test('asks for a nickname that can be seen and told from the others', async () => {
    const { teacher, code } = await room('memory', 'Ana María');
    const pupil = await arcade.player('Su nombre real');
    const join = (nickname) => codeOf(pupil.ask('class:join', { code, nickname }));
    expect(await codeOf(pupil.ask('match:join', { code }))).toBe('class-code');
    expect(await join()).toBe('nickname-needed');
    for (const nickname of [
      '',
      '  ',
      '\u200b',
      '\u2800',
      '\u3164',
      'a\u202eb',
      'a\0',
      'x'.repeat(21),
    ])
      expect(await join(nickname), JSON.stringify(nickname)).toBe('invalid-input');
    for (const nickname of ['ANA  MARÍA', 'Ana\u200b Mari\u0301a', 'anamaría'])
      expect(await join(nickname), nickname).toBe('nickname-taken');
    expect([await join('Bae'), await join(' Bea '), await join()]).toEqual(
      Array(3).fill(undefined),
    );
    await expect.poll(() => namesAt(teacher)).toEqual(['Ana María', 'Bea']);
    expect(JSON.stringify(teacher.heard)).not.toContain('Su nombre real');
  });

  test('stores once each of the moves that a class makes at the same instant', async () => {
    const { teacher, code, pupils } = await room('hangman', ...'ABCDEFGHIJKL');
    await start(teacher, pupils);
    const { id: table } = teacher.table;
    const guess = (pupil, id, letter) => pupil.move({ type: 'guess', letter }, id);
    const sent = [
      ['1', 'x'],
      ['1', 'x'],
      ['2', 'x'],
      ['3', 'k'],
    ];
    await Promise.all(
      sent.flatMap(([id, letter]) => pupils.map((pupil) => guess(pupil, id, letter))),
    );

    const rows = await arcade.store.query(
      `select "moveId" from moves where "tableId" = '${table}' and "moveId" in ('1', '2', '3')`,
    );
    expect(
      rows
        .map(({ moveId }) => moveId)
        .sort()
        .join(''),
    ).toBe('1'.repeat(12) + '3'.repeat(12));
    await arcade.restart();
    await teacher.connect();
    await teacher.ask('class:join', { code });
    expect(teacher.view.players.map(({ result }) => result.errors)).toEqual(Array(12).fill(2));
  });

  test('keeps out a removed pupil, their nickname, and anyone once it is locked', async () => {
    const { teacher, code, pupils } = await room('hangman', 'Ana', 'Trasto');
    const [, removed] = pupils;
    await start(teacher, pupils);
    await teacher.move({ type: 'remove', pupil: removed.id });
    await expect.poll(() => removed.view).toMatchObject({ players: [], board: null });
    expect(namesAt(teacher)).toEqual(['Ana']);
    expect(await reasonOf(removed.act({ type: 'join' }))).toBe('removed');
    expect(await codeOf(removed.ask('class:join', { code, nickname: 'Otro' }))).toBe('removed');

    const stranger = await arcade.player(null);
    const join = (nickname) => codeOf(stranger.ask('class:join', { code, nickname }));
    expect(await join('Trasto')).toBe('nickname-taken');
    await teacher.move({ type: 'lock' });
    expect(await join('Otro')).toBe('locked');
    expect(await codeOf(pupils[0].ask('class:join', { code }))).toBe(undefined);

    for (const type of ['unlock', 'readmit']) await teacher.move({ type });
    await removed.ask('class:join', { code, nickname: 'Teo' });
    await expect.poll(() => namesAt(teacher)).toEqual(['Ana', 'Teo']);
  });

  test.each(['countdown', 'playing'])(
    'waits again, with its words unseen, if its only pupil is removed in %s',
    async (phase) => {
      const { teacher, code, pupils } = await room('hangman', 'Trasto');
      await teacher.move({ type: 'start' });
      await until(() => teacher.view.phase === phase);
      await teacher.move({ type: 'remove', pupil: pupils[0].id });
      expect([teacher.view.phase, wordsSentTo(teacher)]).toEqual(['lobby', []]);

      const [ana] = await pupilsIn(arcade, code, 'Ana');
      await start(teacher, [ana]);
      await playWord(ana, true);
      await expect.poll(() => teacher.view.marks).toEqual({ [ana.id]: [true] });
    },
  );

  test('shows a latecomer the same patterns, from the first', async () => {
    const { teacher, code, pupils } = await room('memory', 'Ana');
    await teacher.move({ type: 'start' });
    const [bea] = await pupilsIn(arcade, code, 'Bea');
    const first = await pattern(pupils[0]);
    const [late] = await pupilsIn(arcade, code, 'Eva');
    expect([await pattern(bea), await pattern(late)]).toEqual([first, first]);
    for (const cell of first) await late.move({ type: 'pick', cell });
    await expect.poll(() => teacher.view.marks[late.id]).toEqual([true]);
  });

  test("follows a guest into their account, and goes with the teacher's", async () => {
    const { teacher, code, pupils } = await room('wordle', 'Ana', 'Bea');
    const [ana, bea] = pupils;
    await start(teacher, pupils);
    for (const player of [teacher, ana]) {
      await (await player.enter('Con cuenta')).connect();
      await player.ask('class:join', { code });
    }
    await playWord(ana, true);
    await teacher.move({ type: 'end' });
    expect(namesAt(teacher).sort()).toEqual(['Ana', 'Bea']);
    expect(await teacher.get('/classes')).toMatchObject([{ code, isTeacher: true, isOver: true }]);
    expect((await ana.get('/me/history')).games).toEqual([]);
    expect((await ana.get('/rankings/wordle')).rows).toEqual([]);

    const [taught, played] = [await teacher.get('/me/export'), await ana.get('/me/export')];
    expect(taught).toMatchObject({ classes: [{ code, words: WORDS }], nicknames: [] });
    expect(played).toMatchObject({ classes: [], nicknames: [{ nickname: 'Ana' }] });
    expect(wordsSentTo({ heard: played })).toHaveLength(1);

    await ana.account('delete', { password: PASSWORD });
    await expect.poll(() => namesAt(teacher).sort()).toEqual(['', 'Bea']);
    await teacher.account('delete', { password: PASSWORD });
    await expect.poll(() => bea.heard.at(-1)).toEqual({ table: bea.table.id });
    expect(await arcade.store.query(`select 1 from tables where code = '${code}'`)).toEqual([]);
    expect(await codeOf(bea.ask('class:join', { code }))).toBe('no-such-room');
  });

  test('keeps the seats of those who are away, until it is deleted a day later', async () => {
    const { store } = arcade;
    const { teacher, code, pupils } = await room('hangman', 'Ana');
    const [ana] = pupils;
    const { id, expiresAt } = teacher.table;
    expect(Math.round((expiresAt - Date.now()) / 3_600_000)).toBe(24);
    await start(teacher, pupils);
    await playWord(ana, true);
    const age = (hours) => () =>
      store.run(`update tables set "createdAt" = "createdAt" - ${hours * 3_600_000} where id = '${id}';
        update seats set "seenAt" = 0`);

    await arcade.restart(age(23));
    await (await teacher.connect()).ask('class:join', { code });
    expect(teacher.profiles[ana.id].away).toBe(true);
    await (await ana.connect()).ask('class:join', { code });
    expect([ana.board.round, ana.board.phase]).toEqual([2, 'playing']);
    expect(await ana.get('/classes')).toMatchObject([{ code, isTeacher: false }]);

    await arcade.restart(age(1));
    await expect.poll(() => store.query(`select 1 from tables where id = '${id}'`)).toEqual([]);
    for (const name of ['seats', 'moves'])
      expect(await store.query(`select 1 from ${name} where "tableId" = '${id}'`)).toEqual([]);
  });

  test('refuses a list that is too large, or that its game cannot play', async () => {
    const teacher = await arcade.visitor().enter();
    const open = async (game, words, more) =>
      (await teacher.request('POST', '/classes', { game, words, ...more })).code ?? 'opened';
    const many = (length) =>
      Array.from({ length }, (_, n) => ({ word: `ñ${n}`.padEnd(200, 'ñ'), clue: '€'.repeat(300) }));
    expect(await open('hangman', many(100))).toBe('opened');
    expect(await open('hangman', many(300))).toBe('list-too-large');
    for (const [game, words] of [
      ['hangman', many(101)],
      ['hangman', [{ word: '123' }]],
      ['hangman', [{ word: 'Gato' }, { word: 'gato' }]],
      ['wordle', [{ word: 'sistema solar' }]],
    ])
      expect(await open(game, words), JSON.stringify(words[0])).toBe('invalid-input');
    expect(await open('wordle', [{ word: 'col·legi' }, { word: 'plaça' }], { lang: 'ca' })).toBe(
      'opened',
    );
    expect((await arcade.visitor().request('POST', '/classes', {})).code).toBe('not-logged-in');
  });

  test('is limited in number for a teacher, for an address and in all', async () => {
    const own = await ownArcade(engine, { TRUSTED_PROXIES: '1' });
    const [teacher, other, owner] = await own.players(null, null, null);
    const open = (player, from = '192.0.2.1') =>
      player.request('POST', '/classes', { game: 'memory' }, { 'x-forwarded-for': from });
    const opened = await Promise.all(Array.from({ length: 22 }, () => open(teacher)));
    expect(opened.flatMap(({ code }) => code ?? [])).toEqual(Array(2).fill('too-many-classes'));
    await teacher.request('DELETE', `/classes/${opened.find(({ code }) => !code).answer.code}`);
    expect((await open(teacher)).status).toBe(201);

    const fill = (from, to, address) =>
      own.store.run(`insert into tables (id, kind, game, options, "rulesVersion", seed, ranked,
          status, "createdAt", "teacherId", "openedFrom")
        with recursive numbers (n) as (select ${from} union all select n + 1 from numbers where n < ${to})
        select 'room' || n, 'class', 'memory', '{}', 1, '', 0, 'lobby', ${Date.now()}, '${owner.id}',
          ${address} from numbers`);
    await fill(21, 200, '(select max("openedFrom") from tables)');
    expect((await open(other)).code).toBe('too-many-classes-here');
    await fill(201, 1999, "'elsewhere'");
    expect((await open(other, '192.0.2.2')).status).toBe(201);
    expect((await open(other, '192.0.2.2')).code).toBe('no-class-free');
  });
});

test.runIf(ENGINES.includes('postgres'))(
  'loses no move of a class that plays at once on two processes',
  async () => {
    const arcade = await ownArcade('postgres');
    const [teacher, ...near] = await arcade.players(...Array(7).fill(null));
    const other = await arcade.start();
    const pupils = [...near, ...(await Promise.all(near.map(() => arcade.player(null, other))))];
    const code = await openClass(teacher, 'hangman');
    for (const [n, pupil] of pupils.entries())
      await pupil.ask('class:join', { code, nickname: `${n}` });
    await start(teacher, pupils);
    for (const letter of 'xkwz')
      await Promise.all(pupils.map((pupil) => pupil.move({ type: 'guess', letter })));
    await expect
      .poll(() => teacher.view.players.map(({ result }) => result.errors))
      .toEqual(Array(12).fill(4));
  },
);

test.runIf(ENGINES.includes('postgres'))('a class is one room across two processes', async () => {
  const arcade = await ownArcade('postgres');
  const [teacher, near] = await arcade.players(null, null);
  const far = await arcade.player(null, await arcade.start());
  const code = await openClass(teacher, 'hangman');
  const join = (pupil, nickname) => codeOf(pupil.ask('class:join', { code, nickname }));
  const answers = await Promise.all([join(near, 'Ana'), join(far, 'ana')]);
  expect(answers.filter(Boolean)).toEqual(['nickname-taken']);
  await join(answers[0] ? near : far, 'Bea');

  await start(teacher, [near, far]);
  await playWord(far, true);
  await expect.poll(() => teacher.view.marks[far.id]).toEqual([true]);
  await teacher.request('DELETE', `/classes/${code}`);
  await expect.poll(() => far.heard.at(-1)).toEqual({ table: far.table.id });
});
