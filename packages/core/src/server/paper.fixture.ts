import { wordleHandler } from './index.js';
import { watchedStore } from '../stores/stores.fixture.js';

export const ADDRESS = 'https://paper.test/api/wordle';
export const DAY_MS = 86_400_000;
export const WORDS = {
  answers: ['gatos', 'cañón', 'perro'],
  guesses: ['salsa', 'mundo', 'libro', 'campo', 'verde', 'nieve', 'gafas'],
  clues: { cañón: 'Pieza de artillería.' },
};
export const answerOn = (day) => WORDS.answers[day % 3];
export const noonOf = (day) => Date.parse('2026-01-01T12:00Z') + day * DAY_MS;
export const SECRET = 'a long random text';

/** A calendar in which the days follow the list, so that a test knows their words. */
const everyDay = (date) => ({
  word: answerOn((Date.parse(date) + DAY_MS / 2 - noonOf(0)) / DAY_MS),
});

/** A handler on day 300, whose word is `gatos`. The header `x-user` says who is logged in. */
export function newspaper(options = {}) {
  const paper = { store: watchedStore(), time: noonOf(300), errors: [], ...options.shared };
  const { shared, ...own } = options;
  paper.handler = wordleHandler({
    words: WORDS,
    store: paper.store,
    player: ({ headers }) => headers.get('x-user'),
    now: () => paper.time,
    secret: SECRET,
    calendar: own.words ? undefined : everyDay,
    onError: (error) => paper.errors.push(error),
    ...own,
  });
  return paper;
}

let moves = 0;

/** A browser: it keeps its cookie, and the tag of the last update. */
export function device(paper, user = null) {
  const self = {
    user,
    cookie: '',
    player: '',
    async ask(query, init = {}) {
      const headers = { cookie: self.cookie, ...(self.user && { 'x-user': self.user }) };
      const response = await paper.handler(
        new Request(ADDRESS + query, { ...init, headers: { ...headers, ...init.headers } }),
      );
      self.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? self.cookie;
      const body = await response.json();
      self.player = body.player ?? self.player;
      return { ...body, status: response.status, headers: response.headers };
    },
    open: (puzzle) => self.ask(puzzle === undefined ? '' : `?puzzle=${puzzle}`),
    post: (body) =>
      self.ask('', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ player: self.player, ...body }),
      }),
    guess: (puzzle, word, id = `m${moves++}`) =>
      self.post({ puzzle, id, action: { type: 'guess', word } }),
    giveUp: (puzzle, id = `m${moves++}`) => self.post({ puzzle, id, action: { type: 'give-up' } }),
    /** Opens a puzzle and makes guesses, of which `-` gives up. */
    async play(asked, ...words) {
      let update = await self.open(asked);
      const { puzzle } = update;
      for (const word of words)
        update = await (word === '-' ? self.giveUp(puzzle) : self.guess(puzzle, word));
      return update;
    },
    states: async (from, to) =>
      (await self.ask(`?from=${from}&to=${to}`)).days.map(({ state }) => state),
  };
  return self;
}
