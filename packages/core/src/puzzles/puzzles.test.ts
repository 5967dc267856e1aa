import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';
import { describe, expect, it, vi } from 'vitest';
import { stored } from '../../test/formats/games.js';
import { dailyAnswer, dayNumber, wordle } from '../index.js';
import { connectPuzzles } from '../remote/index.js';
import { puzzleHandler } from '../server/index.js';
import { ADDRESS, DAY_MS, device, newspaper, noonOf, SECRET } from '../server/paper.fixture.js';
import { memoryStore, webStore } from '../stores/index.js';
import { personal, watchedStore } from '../stores/stores.fixture.js';
import { createPuzzles, definePuzzle, hangmanPuzzle, memoryPuzzle, wordlePuzzle } from './index.js';

const GIVE_UP = { type: 'give-up' };
const SEA = [{ id: 'sea', name: 'Mar', words: ['ola'], clues: { ola: 'Va y viene.' } }];
const letter = (key) => ({ type: 'guess', letter: key });

function site(puzzle, options = {}) {
  const self = { time: noonOf(300), store: options.store ?? watchedStore() };
  self.options = { store: self.store, now: () => self.time, ...options };
  return Object.assign(self, createPuzzles(puzzle, self.options));
}

async function play(player, asked, ...actions) {
  const game = await player.open(asked);
  for (const action of actions) await game.send(action);
  game.close();
  return game;
}

const wordOn = async (puzzles, day) =>
  (await play(puzzles.player(String(Math.random())), day, GIVE_UP)).view.answer;

/** The same player, in this process and over HTTP. */
const LINES = {
  createPuzzles: (puzzle, options) => site(puzzle, options).player('ana'),
  connectPuzzles(puzzle, options) {
    const handler = puzzleHandler(puzzle, site(puzzle, options).options);
    return connectPuzzles(ADDRESS, { fetch: (url, init) => handler(new Request(url, init)) });
  },
};

describe.each(Object.entries(LINES))('a player of %s', (_, playerOf) => {
  it('plays a daily hangman, and has its statistics, archive, totals and text to share', async () => {
    const ana = playerOf(hangmanPuzzle({ themes: SEA }));
    const begun = await play(ana, 'today', letter('o'), letter('x'));
    expect([begun.puzzle, begun.result.over, begun.share()]).toEqual([300, false, null]);
    expect(JSON.stringify(begun.latest)).not.toMatch(/"ola"|viene/);
    await expect(ana.totals(300)).rejects.toMatchObject({ code: 'no-totals' });

    const won = await play(ana, 300, letter('l'), letter('a'));
    expect(won.result).toMatchObject({ won: true, errors: 1 });
    expect(JSON.stringify(won.view)).toContain('Va y viene.');
    expect(won.share({ title: 'Diario' })).toMatch(/^Diario.*300.*\n+🟩+🟥$/u);
    await play(ana, 299, GIVE_UP);
    await play(ana, 'free', letter('o'), letter('l'), letter('a'));

    expect(await ana.statistics()).toEqual({
      daily: { played: 2, won: 1, streak: 1, bestStreak: 1, tries: [0, 1] },
      free: { played: 1, won: 1, streak: 1, bestStreak: 1, tries: [1] },
    });
    const { days } = await ana.archive(298, 301);
    expect(days.map(({ state }) => state)).toEqual(['new', 'lost', 'won', 'locked']);
    expect(await ana.totals(300)).toEqual({ started: 1, finished: 1, won: 1, grades: { 1: 1 } });
    await expect(ana.open(301)).rejects.toMatchObject({ code: 'future-day' });
  });

  it('is exported with no unfinished answer, and erased', async () => {
    const store = watchedStore();
    const calendar = { '2026-10-27': { word: 'libro' }, '2026-10-28': { word: 'nieve' } };
    const ana = playerOf(wordlePuzzle({ words: fiveLetters }), { store, calendar });
    await play(ana, 299, GIVE_UP);
    const today = await ana.open();
    await today.chooseMode('hard');
    await today.send({ type: 'guess', word: 'gatos' });

    const exported = await ana.export();
    expect(exported).toMatchObject({
      mode: 'hard',
      games: [
        { puzzle: 299, date: '2026-10-27', view: { answer: 'libro' } },
        { puzzle: 300, mode: 'hard', view: { rows: [{ word: 'gatos' }] } },
      ],
    });
    expect(JSON.stringify(exported)).not.toContain('nieve');

    await ana.erase();
    expect(Object.keys(store.texts).filter((key) => !/schedule|totals/.test(key))).toEqual([]);
    expect((await ana.export()).games).toEqual([]);
  });

  it('starts a clock with a stored move, and loses to it while away', async () => {
    let time = noonOf(300);
    const onFinish = vi.fn();
    const puzzle = hangmanPuzzle({ themes: SEA, roundMs: 60_000 });
    const ana = playerOf(puzzle, { now: () => time, onFinish });
    await play(ana, 'today');
    time += 3_600_000;
    const game = await ana.open();
    expect([game.result.over, game.latest.dueAt]).toEqual([false, null]);
    await game.start();
    expect(game.latest.dueAt).toBeGreaterThan(0);
    game.close();

    time += DAY_MS;
    expect((await ana.statistics()).daily).toMatchObject({ played: 1, won: 0 });
    expect((await play(ana, 300, letter('o'))).result).toMatchObject({ over: true, won: false });
    expect(onFinish).toHaveBeenCalledOnce();
  });
});

describe('the days of a store', () => {
  const list = (count) => ({ answers: fiveLetters.answers.slice(0, count), guesses: null });
  const wordsOf = (puzzles, from, to) =>
    Promise.all(Array.from({ length: to - from }, (_, index) => wordOn(puzzles, from + index)));

  it.each([
    ['an answer is added', { words: list(41), secret: SECRET }],
    ['answers are taken out', { words: list(30), secret: SECRET }],
    ['the secret changes', { words: list(40), secret: `${SECRET}!` }],
  ])('stay when %s, and no word comes twice before all have come', async (_, changed) => {
    const before = site(wordlePuzzle({ words: list(40) }), { secret: SECRET });
    before.time = noonOf(19);
    const dealt = await wordsOf(before, 0, 20);

    const { words, secret } = changed;
    const after = site(wordlePuzzle({ words }), { store: before.store, secret });
    const pass = new Set([...dealt, ...words.answers]).size;
    const all = await wordsOf(after, 0, pass);
    expect(all.slice(0, 20)).toEqual(dealt);
    expect(new Set(all).size).toBe(pass);
  });

  it('give hangman a year without a repeat, from more than one theme a week', async () => {
    const puzzles = site(hangmanPuzzle({ themes }));
    puzzles.time = noonOf(364);
    const views = [];
    for (let day = 0; day < 365; day++)
      views.push((await play(puzzles.player('ana'), day, GIVE_UP)).view);
    expect(new Set(views.map(({ word }) => word)).size).toBe(365);
    expect(new Set(views.slice(0, 7).map(({ theme }) => theme)).size).toBeGreaterThan(1);
  });

  it.each([
    ['alphabet', { words: list(3), alphabet: 'abcçdefghijklmnñopqrstuvwxyz' }, {}],
    ['length', { words: { answers: ['sol'], guesses: null } }, {}],
    ['epoch', { words: list(3) }, { epoch: '2025-01-01' }],
  ])('refuse a puzzle of another %s under the same name', async (_, rules, options) => {
    const { store, player } = site(wordlePuzzle({ words: list(3) }));
    await player('ana').open();
    const clash = { code: 'misconfigured', message: expect.stringContaining('`name` of its own') };
    const other = (more) => site(wordlePuzzle(rules), { store, ...options, ...more }).player('ana');
    await expect(other().open()).rejects.toMatchObject(clash);
    await expect(other().erase()).rejects.toMatchObject(clash);
    await expect(
      site(hangmanPuzzle({ themes }), { store, name: 'wordle' }).totals(),
    ).rejects.toMatchObject(clash);
    expect((await other({ name: 'other' }).open()).result.over).toBe(false);
  });
});

describe('on a device', () => {
  function storage(wrap = (value) => value) {
    const items = new Map();
    return {
      getItem: (key) => wrap(items.get(key) ?? null),
      setItem: (key, text) => wrap(void items.set(key, text)),
      removeItem: (key) => wrap(void items.delete(key)),
    };
  }

  it('follows the published order, and resumes from a storage that answers later', async () => {
    const later = storage((value) => new Promise((resolve) => setTimeout(resolve, 1, value)));
    const open = () => site(wordlePuzzle({ words: fiveLetters }), { store: webStore(later) });
    await play(open().player('me'), 'today', { type: 'guess', word: 'gatos' });
    const { view } = await play(open().player('me'), 'today', GIVE_UP);
    expect(view).toMatchObject({
      rows: [{ word: 'gatos' }],
      answer: dailyAnswer(fiveLetters.answers, dayNumber(noonOf(300))),
    });
  });

  it('has the same memory for everyone, and another each day', async () => {
    async function pattern(day) {
      const puzzles = site(memoryPuzzle(), { store: webStore(storage()) });
      const game = await puzzles.player('me').open(day);
      await game.start();
      puzzles.time += game.latest.dueAt;
      const { view } = await play(puzzles.player('me'), day);
      game.close();
      expect(view.lit).toHaveLength(view.targets);
      return view.lit;
    }
    expect(await pattern(300)).toEqual(await pattern(300));
    expect(await pattern(300)).not.toEqual(await pattern(299));
    expect(() => puzzleHandler(memoryPuzzle(), { store: memoryStore() })).toThrow('page only');
  });
});

describe('totals and onFinish', () => {
  it('count each player once, with no key that all of them write', async () => {
    const finished = [];
    const puzzles = site(hangmanPuzzle({ themes: SEA }), {
      onFinish: (game) => finished.push(game),
    });
    const games = [[], ['x'], ['o', 'l', 'a'], ['z', 'o', 'l', 'a', 'a']];
    await Promise.all(
      Array.from({ length: 100 }, (_, id) =>
        play(puzzles.player(id), 'today', ...games[id % 4].map(letter)),
      ),
    );
    await play(puzzles.player(1), 'today', GIVE_UP);
    await play(puzzles.player(1), 'free', GIVE_UP);

    const totals = { started: 75, finished: 51, won: 50, grades: { 0: 25, 1: 25 } };
    expect([await puzzles.totals(), await puzzles.totals(300)]).toEqual([totals, totals]);
    // Which of the 16 keys a player writes is drawn, so a few may have none.
    const keys = Object.keys(puzzles.store.texts).filter((key) => /totals/.test(key));
    expect([keys.length > 8, keys.length <= 16]).toEqual([true, true]);
    expect(finished).toHaveLength(52);
    expect(finished.slice(-2)).toMatchObject([
      { player: '1', puzzle: 300, date: '2026-10-28', grade: null, result: { won: false } },
      { player: '1', puzzle: 'free-1', date: null },
    ]);
  });

  it('never fail the move', async () => {
    const [real, errors] = [memoryStore(), []];
    const write = (key, ...rest) =>
      key.includes('totals') ? Promise.reject(Error('down')) : real.write(key, ...rest);
    const puzzles = site(hangmanPuzzle({ themes: SEA }), {
      store: { ...real, write },
      onFinish: () => Promise.reject(Error('mail')),
      onError: ({ message }) => errors.push(message),
    });
    expect((await play(puzzles.player('ana'), 'today', GIVE_UP)).result.over).toBe(true);
    expect(errors).toEqual(['down', 'mail']);
  });
});

describe('logging in', () => {
  it("keeps the account's rows and streak from a guest who gave up on that phone", async () => {
    const paper = newspaper();
    const [ana, luis] = [device(paper, 'ana'), device(paper, 'luis')];
    for (const reader of [ana, luis]) await reader.play(299, 'perro');
    await ana.play(300, 'salsa', 'mundo');
    for (const [user, rows] of [
      ['ana', 2],
      ['luis', 0],
    ]) {
      const phone = device(paper);
      await phone.play(300, '-');
      phone.user = user;
      const { view, statistics } = await phone.open();
      expect([view.phase, view.rows.length, statistics.daily.streak]).toEqual(['playing', rows, 1]);
    }
    expect(await paper.handler.puzzles.totals()).toMatchObject({ started: 1, finished: 0 });
  });
});

describe('erasing', () => {
  it("takes the games played as a guest, and nobody else's", async () => {
    const paper = newspaper();
    await device(paper, 'luis').play(300, 'mundo');
    for (const from of [260, 280]) {
      const phone = device(paper);
      for (let day = from; day < from + 14; day++) await phone.play(day, 'salsa', '-');
      phone.user = 'reader-77';
      await phone.play(300, 'salsa');
    }
    await paper.handler.puzzles.player('reader-77').erase();
    expect(personal(paper.store)).toEqual(['wordle:player:luis']);
    expect(JSON.stringify(paper.store.texts)).not.toMatch(/reader-77|salsa/);
  });

  it('takes the pages of format 1', async () => {
    const store = watchedStore(stored('wordle-players-1').entries);
    const paper = newspaper({ shared: { store } });
    expect(personal(store).length).toBeGreaterThan(1);
    await device(paper, 'ana').play(280, 'salsa');
    await paper.handler.puzzles.player('ana').erase();
    // That format has no key from an account to its guests. An emptied one is left to the upgrade step.
    expect(personal(store).map((key) => JSON.parse(store.texts[key]))).toMatchObject([
      { takenBy: 'player:ana', recent: [] },
    ]);
  });

  it('says that it needs `delete`, and then changes nothing', async () => {
    const { read, write } = memoryStore();
    const ana = site(hangmanPuzzle({ themes }), { store: { read, write } }).player('ana');
    await play(ana, 'today', GIVE_UP);
    await expect(ana.erase()).rejects.toThrow('store.delete');
    expect((await ana.statistics()).daily.played).toBe(1);
  });
});

describe('definePuzzle', () => {
  const planets = {
    id: 'planets',
    words: ['marte'],
    game: ({ word }) => wordle({ words: { answers: [word], guesses: null } }),
    grade: () => 0,
    squares: () => '',
  };

  it.each([
    [{ id: 'Planets:' }, 'puzzle.id'],
    [{ grade: undefined }, 'puzzle.grade'],
    [{ words: [] }, 'puzzle.words'],
    [{ word: ['marte'] }, 'puzzle.word'],
    [{ game: () => wordle }, 'game'],
  ])('refuses %o', (change, field) => {
    expect(() => definePuzzle({ ...planets, ...change })).toThrow(field);
  });

  it.each([
    [(puzzles) => puzzles.player(''), 'id'],
    [(puzzles) => puzzles.player('ana').open('ayer'), 'puzzle'],
    [(puzzles) => puzzles.player('ana').archive(5, 4), 'to'],
    [(puzzles) => puzzles.totals('today'), 'day'],
  ])('has calls that name a wrong argument (%#)', async (call, field) => {
    await expect(async () => call(site(definePuzzle(planets)))).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(field),
    });
  });
});
