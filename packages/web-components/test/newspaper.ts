import { hangmanPuzzle } from '@recreo/core/puzzles';
import { memoryStore, puzzleHandler, wordleHandler } from '@recreo/core/server';
import { createSolver } from '@recreo/core/solver';

export const DAY_MS = 86_400_000;
/** Day 14 has `gatos`, 13 `perro` and 15 `cañón`. */
const WORDS = {
  answers: ['cañón', 'perro', 'gatos'],
  guesses: ['salsa', 'mundo', 'libro', 'campo', 'verde', 'nieve', 'luces'],
  clues: { perro: 'Animal que ladra.' },
};

/** Every day is the editor's, so that a test knows its word. */
const listedOn = (date) => ({
  word: WORDS.answers[((Date.parse(date) - Date.parse('2026-01-01')) / DAY_MS) % 3],
});

let papers = 0;

async function requestOf(incoming, origin) {
  const { method, headers, url } = incoming;
  const body = method === 'POST' ? Buffer.concat(await incoming.toArray()) : undefined;
  return new Request(origin + url, { method, headers, body });
}

/**
 * The real handler on a test's site, at noon of day 14. The cookie `user` says who is logged in,
 * and only `subscribers` may open a day before yesterday. A test stands between the page and the
 * handler by setting `line`, which gets each request and the function that answers it.
 */
export const newspaper = (site, options = {}) =>
  serve(site, (common) =>
    wordleHandler({
      ...common,
      words: WORDS,
      coach: createSolver,
      ...options,
      calendar: (date) => options.calendar?.[date] ?? (options.words ? null : listedOn(date)),
    }),
  );

/** The same for a hangman whose word is always `ola`. */
export const hangmanPaper = (site, rules = {}) =>
  serve(site, (common) =>
    puzzleHandler(
      hangmanPuzzle({ themes: [{ id: 'sea', name: 'Mar', words: ['ola'] }], ...rules }),
      common,
    ),
  );

function serve(site, makeHandler) {
  const paper = {
    address: `/api/wordle-${++papers}`,
    time: Date.parse('2026-01-15T12:00Z'),
    subscribers: new Set(),
    posts: [],
    line: null,
  };
  const handler = makeHandler({
    store: memoryStore(),
    now: () => paper.time,
    player: ({ headers }) => /\buser=(\w+)/.exec(headers.get('cookie') ?? '')?.[1],
    mayOpen: (player, day, { today }) => day === today - 1 || paper.subscribers.has(player),
  });
  site.put(paper.address, async (outgoing) => {
    const request = await requestOf(outgoing.req, site.origin);
    if (request.method === 'POST') paper.posts.push(await request.clone().json());
    const answer = () => handler(request);
    const response = await (paper.line ? paper.line(request, answer) : answer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(await response.text());
  });
  return paper;
}

export const badGateway = () => new Response('Bad gateway', { status: 502 });

/** Keeps each POST from the handler until the function that it returns is called. */
export function holdMoves(paper) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  paper.line = ({ method }, answer) => (method === 'POST' ? held.then(answer) : answer());
  return release;
}

/** Keeps the next request that `fits` from the handler, until `release` is called. */
export function holdNext(paper, fits = () => true) {
  const held = {};
  const released = new Promise((resolve) => (held.release = resolve));
  held.arrived = new Promise((resolve) => {
    paper.line = (request, answer) => {
      if (!fits(request)) return answer();
      paper.line = null;
      resolve();
      return released.then(answer);
    };
  });
  return held;
}

export const logIn = ({ page }, user) =>
  page.evaluate((name) => void (document.cookie = `user=${name}`), user);
