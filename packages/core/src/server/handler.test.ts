import { fiveLetters } from '@recreo/words-es/five-letters';
import { describe, expect, it, vi } from 'vitest';
import { stored } from '../../test/formats/games.js';
import { createSession, wordle } from '../index.js';
import { createSolver } from '../solver/index.js';
import { memoryStore } from '../stores/store.js';
import { watchedStore } from '../stores/stores.fixture.js';
import { DAY_MS, device, newspaper, noonOf, SECRET, WORDS } from './paper.fixture.js';

const rowsOf = ({ view }) => view.rows.map(({ word }) => word);

describe("the day's puzzle", () => {
  it('opens in one read, and is played on two devices with a read and a write a move', async () => {
    const paper = newspaper();
    const [phone, desk] = [device(paper, 'ana'), device(paper, 'ana')];
    expect(await phone.open()).toMatchObject({
      puzzle: 300,
      today: 300,
      epoch: '2026-01-01',
      nextDayInMs: DAY_MS / 2,
      view: { length: 5, answer: null },
    });
    expect(paper.store.watched).toEqual({ reads: 1, writes: 0 });
    await phone.guess(300, 'SALSA');
    expect((await phone.guess(300, 'zzzzz')).events[0].reason).toBe('unknown-word');
    expect(paper.store.watched).toEqual({ reads: 3, writes: 2 });

    const won = await desk.play(300, 'gatos');
    expect(rowsOf(won)).toEqual(['salsa', 'gatos']);
    expect(won.statistics.daily).toEqual({
      played: 1,
      won: 1,
      streak: 1,
      bestStreak: 1,
      tries: [0, 1],
    });
    expect(paper.store.watched).toEqual({ reads: 5, writes: 3 });
    // The rest is the schedule, once, and the totals, at the game's start and at its end.
    expect(paper.store).toMatchObject({ reads: 5 + 3, writes: 3 + 3 });
    expect(await phone.open()).toMatchObject({ seq: won.seq, view: won.view, events: [] });
  });

  it.each([
    [{}, ['salsa', 'salsa', 'sal', 'CANON', 'Cañón', 'mundo']],
    [{ accents: 'strict' }, ['cañon', 'sálsa', 'cañón']],
    [{ mode: 'hard', attempts: 2 }, ['campo', 'verde', 'cañon']],
    [{ attempts: 2 }, ['campo', 'verde', 'cañon']],
  ])('follows the rules of a game in the page, with %o', async (rules, words) => {
    const session = createSession(
      wordle({ words: WORDS, answer: 'cañón', clueAt: 'end', ...rules }),
    );
    const ana = device(newspaper(rules), 'ana');
    await ana.open(1);
    for (const word of words) {
      const events = session.send({ type: 'guess', word });
      const update = await ana.guess(1, word);
      expect([update.view, update.events]).toEqual([session.view, events]);
    }
    expect(session.view.clue).toBe('Pieza de artillería.');
  });

  it('gives a repeated id its events, and counts the game once', async () => {
    const paper = newspaper();
    const ana = device(paper, 'ana');
    await ana.open();
    const [first, last] = [await ana.guess(300, 'salsa', 'a'), await ana.giveUp(300, 'b')];
    expect(last.view).toMatchObject({ gaveUp: true, answer: 'gatos' });
    expect(await ana.guess(300, 'mundo', 'a')).toMatchObject({
      events: first.events,
      view: last.view,
    });
    expect(await ana.giveUp(300, 'b')).toMatchObject({ events: last.events, seq: last.seq });
    expect((await ana.open()).statistics.daily.played).toBe(1);
    expect(paper.store.watched.writes).toBe(2);
  });

  it("changes at midnight in the server's zone, on a day of 23 hours too", async () => {
    const paper = newspaper({ timeZone: 'Europe/Madrid', epoch: '2026-03-28' });
    const ana = device(paper, 'ana');
    paper.time = Date.parse('2026-03-28T22:59:59Z');
    expect(await ana.play(undefined, 'salsa')).toMatchObject({ puzzle: 0, nextDayInMs: 1000 });
    paper.time += 1000;
    const next = { puzzle: 1, nextDayInMs: 23 * 3_600_000, isYesterdayUnfinished: true };
    expect(await ana.open()).toMatchObject(next);
    paper.time = Date.parse('2026-03-20T12:00Z');
    expect(await ana.open()).toMatchObject({ status: 403, code: 'future-day', today: -8 });
    expect((await ana.open('free')).status).toBe(200);
  });

  it('is shuffled by the secret, anew on each pass, with every word once', async () => {
    const words = { answers: fiveLetters.answers.slice(0, 20), guesses: null };
    const order = async (secret, from = 0) => {
      const ana = device(newspaper({ words, secret }), 'ana');
      const found = [];
      for (let day = from; day < from + 20; day++)
        found.push((await ana.play(day, '-')).view.answer);
      return found;
    };
    const shuffled = await order(SECRET);
    expect(await order(SECRET)).toEqual(shuffled);
    expect(shuffled.toSorted()).toEqual(words.answers.toSorted());
    for (const other of [words.answers, await order(`${SECRET}!`), await order(SECRET, 20)])
      expect(other).not.toEqual(shuffled);
  });

  it('with no secret, has one that every process of a store shares, and no other store', async () => {
    const order = (store) =>
      Promise.all(
        [1, 2, 3, 4, 5].map(async (day) => {
          const paper = newspaper({ words: fiveLetters, secret: undefined, store: { ...store } });
          return (await device(paper, `${Math.random()}`).play(day, '-')).view.answer;
        }),
      );
    const store = memoryStore();
    const [first, second] = await Promise.all([order(store), order(store)]);
    expect([second, await order(store)]).toEqual([first, first]);
    expect(first).not.toEqual(fiveLetters.answers.slice(1, 6));
    expect(first).not.toEqual(await order(memoryStore()));
  });
});

describe('the archive', () => {
  it('locks what mayOpen refuses and all that is to come, but no game that was begun', async () => {
    const mayOpen = vi.fn(async (player, day) => player === 'ana' || day === 296);
    const paper = newspaper({ mayOpen });
    const [ana, guest] = [device(paper, 'ana'), device(paper)];
    await ana.play(297, 'gatos');
    expect(mayOpen).toHaveBeenCalledWith('ana', 297, {
      date: '2026-10-25',
      today: 300,
      request: expect.any(Request),
    });
    await ana.play(298, '-');
    await ana.play(299, 'salsa');
    expect(await ana.states(296, 301)).toEqual([
      'new',
      'won',
      'lost',
      'unfinished',
      'new',
      'locked',
    ]);
    for (const refused of [await ana.open(301), await ana.giveUp(301)])
      expect(refused).toMatchObject({ status: 403, code: 'future-day' });

    await guest.play(300, 'salsa');
    paper.time += DAY_MS;
    for (const refused of [await guest.open(299), await guest.giveUp(299)])
      expect(refused).toMatchObject({ status: 403, code: 'locked', today: 301 });
    expect(mayOpen).toHaveBeenLastCalledWith(null, 299, expect.anything());
    expect(await guest.states(296, 297)).toEqual(['new', 'locked']);
    expect((await guest.guess(300, 'gatos')).view.phase).toBe('won');
  });
});

describe('the mode and free play', () => {
  it('keeps the choice for the player, and the mode of its first guess for a game', async () => {
    const paper = newspaper();
    const ana = device(paper, 'ana');
    const { seq } = await ana.open();
    const chosen = await ana.post({ puzzle: 300, mode: 'hard' });
    expect(chosen).toMatchObject({ seq: seq + 1, mode: 'hard', view: { mode: 'hard' } });
    await ana.guess(300, 'gafas');
    await ana.post({ puzzle: 300, mode: 'normal' });
    expect(await device(paper, 'ana').play(300, 'verde')).toMatchObject({
      mode: 'normal',
      view: { mode: 'hard' },
      events: [{ reason: 'must-stay' }],
    });

    const fixed = device(newspaper({ mode: 'ultra' }), 'ana');
    expect(await fixed.open()).toMatchObject({ canChooseMode: false, view: { mode: 'ultra' } });
    expect((await fixed.post({ puzzle: 300, mode: 'hard' })).code).toBe('bad-request');
  });

  it('resumes a free game, counts it apart, and keeps a stale device out of the next', async () => {
    const paper = newspaper({ words: { ...WORDS, answers: ['gatos'] } });
    const ana = device(paper, 'ana');
    await ana.play('free', 'salsa');
    expect((await ana.guess('free-2', 'mundo')).code).toBe('game-replaced');
    expect(rowsOf(await ana.play('free', 'gatos'))).toEqual(['salsa', 'gatos']);
    expect(await ana.open('free')).toMatchObject({ puzzle: 'free-2', view: { rows: [] } });
    expect((await ana.open('free-1')).view.phase).toBe('won');
    await ana.play('free', 'gatos');
    expect(await ana.guess('free-1', 'mundo')).toMatchObject({
      status: 409,
      code: 'game-replaced',
    });
    expect((await ana.play('free', '-')).statistics).toMatchObject({
      daily: { played: 0 },
      free: { played: 3, won: 2, streak: 0, bestStreak: 2, tries: [1, 1] },
    });
  });

  it('draws free words at random', async () => {
    const ana = device(newspaper({ words: fiveLetters }), 'ana');
    const answers = new Set();
    for (let game = 0; game < 10; game++) answers.add((await ana.play('free', '-')).view.answer);
    expect(answers.size).toBeGreaterThan(5);
  });
});

describe("an editor's calendar", () => {
  const days = {
    '2026-10-26': { word: 'cañón' },
    '2026-10-27': { word: 'Quijote' },
    '2026-10-28': { word: 'Ávila', clue: 'Tiene murallas.' },
  };

  it.each([days, async (date) => days[date]])('gives its words and notes', async (calendar) => {
    const ana = device(newspaper({ calendar }), 'ana');
    expect(await ana.play(300, 'salsa')).toMatchObject({ view: { clue: null }, hasNote: false });
    expect(await ana.guess(300, 'avila')).toMatchObject({
      view: { phase: 'won', answer: 'Ávila', clue: 'Tiene murallas.' },
      hasNote: true,
    });
    // The dictionary has no words of seven letters, so any are a guess.
    expect(rowsOf(await ana.play(299, 'abcdefg', 'quijote'))).toHaveLength(2);
    expect((await ana.play(298, 'avila')).events[0].reason).toBe('unknown-word');
    expect(await ana.giveUp(298)).toMatchObject({
      view: { answer: 'cañón', clue: 'Pieza de artillería.' },
      hasNote: false,
    });
  });

  it('changes the word only for those who have not begun, and a note for all', async () => {
    let entry = { word: 'Ávila', clue: 'Tiene muralas.' };
    const paper = newspaper({ calendar: () => entry });
    const [ana, luis] = [device(paper, 'ana'), device(paper, 'luis')];
    await ana.play(300, 'salsa');
    await luis.open();
    entry = { word: 'Cuenca', clue: 'Casas colgadas.' };
    expect((await luis.guess(300, 'cuenca')).view.clue).toBe('Casas colgadas.');
    expect((await ana.guess(300, 'avila')).view.clue).toBe('Tiene muralas.');
    entry = { word: 'ávila', clue: 'Tiene murallas.' };
    expect((await ana.open()).view.clue).toBe('Tiene murallas.');
  });

  it('begins no other word while it fails, and lets a begun game end', async () => {
    let entry = { word: 'Ávila', clue: null };
    const paper = newspaper({ calendar: async () => entry });
    const ana = device(paper, 'ana');
    await ana.play(300, 'salsa');
    entry = { word: 'dos palabras' };
    const refused = await device(paper, 'luis').open();
    expect(refused).toMatchObject({ status: 503, code: 'unavailable' });
    expect(refused.message).not.toContain('palabras');
    expect(paper.errors[0].message).toContain('options.calendar.2026-10-28.word');
    expect((await ana.guess(300, 'avila')).view.phase).toBe('won');
  });
});

describe('the review', () => {
  it("is the solver's, of a finished game, if there is a coach", async () => {
    const coach = vi.fn(createSolver);
    const calendar = {
      '2026-10-28': { word: 'gatos' },
      '2026-10-27': { word: 'sol' },
      '2026-10-26': { word: 'Ávila' },
    };
    const ana = device(newspaper({ coach, calendar }), 'ana');
    expect((await ana.play(300, 'salsa')).canReview).toBe(true);
    expect(await ana.ask('?review=300')).toMatchObject({ status: 404, code: 'no-review' });
    const { view } = await ana.guess(300, 'gatos');
    const { reviews } = await ana.ask('?review=300');
    expect(reviews).toEqual(createSolver({ words: WORDS }).review(view.rows));

    await ana.play(298, 'salsa', 'avila');
    expect((await ana.ask('?review=298')).reviews[1]).toMatchObject({ guess: 'avila', after: 1 });
    expect((await ana.play(299, 'sol')).canReview).toBe(false);
    expect((await ana.ask('?review=299')).code).toBe('no-review');
    expect(coach).toHaveBeenCalledOnce();

    const plain = device(newspaper(), 'ana');
    expect((await plain.play(300, 'gatos')).canReview).toBe(false);
    expect((await plain.ask('?review=300')).code).toBe('no-review');
  });

  it('lets moves through while it works, and takes only so many at once', async () => {
    let [begun, isReady] = [0, false];
    function* reviewing() {
      for (begun++; !isReady;) yield;
      return [];
    }
    const ana = device(newspaper({ coach: () => ({ reviewing }) }), 'ana');
    await ana.play(300, 'gatos');
    const reviews = Array.from({ length: 8 }, () => ana.ask('?review=300'));
    await expect.poll(() => begun, { timeout: 60_000 }).toBe(8);
    expect((await ana.ask('?review=300')).headers.get('retry-after')).toBe('2');
    expect(rowsOf(await ana.play(299, 'salsa'))).toEqual(['salsa']);
    isReady = true;
    for (const review of reviews) expect((await review).status).toBe(200);
  });
});

describe('stored players', () => {
  it('open in format 1', async () => {
    const { entries, answers, statistics, states } = stored('wordle-players-1');
    const paper = newspaper({ shared: { store: watchedStore(entries) } });
    const ana = device(paper, 'ana');
    expect(await ana.open()).toMatchObject({ statistics, mode: 'hard' });
    expect(await ana.states(285, 300)).toEqual(states);
    expect(rowsOf(await ana.open('free'))).toEqual(['mundo']);
    for (const [day, answer] of Object.entries(answers))
      expect((await ana.open(day)).view.answer).toBe(answer);
  });

  it.each(Object.entries(stored('wordle-sites-1')))(
    'get the answers that their release gave, on the site "%s"',
    async (_, { options, entries, exchanges }) => {
      const paper = newspaper({
        secret: undefined,
        ...options,
        shared: { store: watchedStore(entries) },
      });
      for (const { user, cookie, query, post, answer } of exchanges) {
        const visitor = Object.assign(device(paper, user), { cookie });
        expect(await (post ? visitor.post(post) : visitor.ask(query))).toMatchObject(answer);
      }
    },
  );

  it('keep the days that their secret gave', async () => {
    const { options, answers } = stored('wordle-sites-1').secret;
    const paper = newspaper(options);
    paper.time = noonOf(400);
    for (const [day, answer] of Object.entries(answers))
      expect((await device(paper, 'ana').play(day, '-')).view.answer).toBe(answer);
  });

  it.each([
    ['cut', (text) => text.slice(0, 60)],
    ['short of a letter', (text) => text.replaceAll('salsa', 'sals')],
    ['without totals', (text) => text.replace('"played":0', '"played":null')],
    ['of a later format', (text) => text.replace('"format":2', '"format":3')],
  ])('are left alone when %s', async (_, damage) => {
    const first = newspaper();
    const { player } = await device(first, 'ana').play(300, 'salsa');
    const key = 'wordle:player:ana';
    const store = watchedStore({ [key]: damage(first.store.texts[key]) });
    const paper = newspaper({ shared: { store } });
    const ana = Object.assign(device(paper, 'ana'), { player });
    for (const refused of [await ana.open(), await ana.guess(300, 'mundo')]) {
      expect(refused).toMatchObject({ status: 500, code: 'damaged' });
      expect(refused.message).not.toContain('gatos');
    }
    expect([store.watched.writes, paper.errors.length]).toEqual([0, 2]);
  });
});

it.each([
  [{ store: undefined }, 'options.store'],
  [{ words: ['gatos'] }, 'options.words'],
  [{ timezone: 'UTC' }, 'options.timezone'],
  [{ timeZone: 'Madrid' }, 'options.timeZone'],
  [{ epoch: '1/1/2026' }, 'options.epoch'],
  [{ secret: 'x'.repeat(15) }, 'options.secret: expected a string (16 to'],
  [{ origins: ['https://a.test/'] }, 'options.origins.0'],
  [{ calendar: new Map() }, 'options.calendar'],
  [{ calendar: Promise.resolve({}) }, 'options.calendar'],
  [{ calendar: { days: {}, warnings: [] } }, 'dates as YYYY-MM-DD'],
  [{ calendar: { '2027-31-01': { word: 'reyes' } } }, 'YYYY-MM-DD, got "2027-31-01"'],
  [{ calendar: { '2027-02-29': { word: 'reyes' } } }, 'YYYY-MM-DD, got "2027-02-29"'],
  [{ calendar: { '2027-01-06': { word: 'R2D2' } } }, 'options.calendar.2027-01-06.word'],
  [
    { calendar: { '2027-01-06': { word: 'reyes', clue: 'a'.repeat(301) } } },
    'options.calendar.2027-01-06.clue: expected a string of up to 300 characters',
  ],
])('refuses the options %o at the start', (options, message) => {
  expect(() => newspaper(options)).toThrow(message);
});
