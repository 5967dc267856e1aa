// A puzzle's handler, with its totals, beside a bare one that does a read and a write on the same
// store. A round is a week of games, and all the players of a side make each move at once.
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { hangmanPuzzle, type PuzzleUpdate } from '@recreo/core/puzzles';
import { memoryStore, puzzleHandler, wordleHandler, type Store } from '@recreo/core/server';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';
import { median } from '../race.js';
import { STORES } from './stores.js';

const PLAYERS = 20;
const ROUNDS = 11;
const WARM_UP = 2;
const TEN_YEARS = 3653;
const ADDRESS = 'https://paper.test/api/puzzle';
const SIDES = ['bare', 'first week', 'ten years'] as const;

type Side = (typeof SIDES)[number];
type Handler = (request: Request) => Promise<Response>;
type Update = PuzzleUpdate<{ answer?: string; word?: string }, unknown>;
/** The milliseconds that a side has taken over its openings and its moves. */
type Lap = Record<'opens' | 'moves' | 'count', number>;

interface Subject {
  handlerOn(store: Store): Handler;
  /** The moves that win a day. */
  movesFor(answer: string): object[];
}

let today = 0;
const player = ({ headers }: Request): string => headers.get('x-user') ?? '';
const now = (): number => Date.parse('2026-01-01T12:00Z') + today * 86_400_000;
const site = { player, now, timeZone: 'Europe/Madrid' };

const SUBJECTS: Record<string, Subject> = {
  Wordle: {
    handlerOn: (store) => wordleHandler({ words: fiveLetters, store, ...site }),
    movesFor: (answer) =>
      [
        ...['salsa', 'mundo', 'libro', 'verde'].filter((word) => word !== answer).slice(0, 3),
        answer,
      ].map((word) => ({ type: 'guess', word })),
  },
  hangman: {
    handlerOn: (store) => puzzleHandler(hangmanPuzzle({ themes }), { store, ...site }),
    movesFor: (answer) =>
      [...new Set(`wk${answer.toLowerCase()}`.normalize('NFD').match(/n\u0303|[a-z]/g))].map(
        (letter) => ({ type: 'guess', letter: letter.normalize() }),
      ),
  },
};

/** It checks nothing and plays nothing: it stores the request's move. */
const bareOn =
  (store: Store): Handler =>
  async (request) => {
    const { action } = (await request.json()) as { action: object };
    const key = `bare:${player(request)}`;
    const entry = await store.read(key);
    const isWritten = await store.write(key, JSON.stringify(action), entry?.version ?? null);
    return Response.json({ result: { won: isWritten } });
  };

/** Times the answers and the reading of them. Making the requests is not counted. */
async function serve(handler: Handler, requests: Request[]): Promise<[Update[], number]> {
  const started = performance.now();
  const texts = await Promise.all(requests.map(async (one) => (await handler(one)).text()));
  const took = performance.now() - started;
  return [texts.map((text) => JSON.parse(text) as Update), took];
}

const opening = (user: string): Request => new Request(ADDRESS, { headers: { 'x-user': user } });

function posting(user: string, tag: string | undefined, turn: number, action: object): Request {
  const move = { player: tag, puzzle: today, id: `${today}-${turn}`.padStart(28, '0'), action };
  const headers = { 'x-user': user, 'content-type': 'application/json' };
  return new Request(ADDRESS, { method: 'POST', headers, body: JSON.stringify(move) });
}

/** A scout gives up, to learn today's word. */
async function winningMoves(subject: Subject, handler: Handler): Promise<object[]> {
  const [[opened]] = await serve(handler, [opening('scout')]);
  const [[lost]] = await serve(handler, [posting('scout', opened?.player, 0, { type: 'give-up' })]);
  return subject.movesFor(lost?.view.answer ?? lost?.view.word ?? '');
}

const noLap = (): Lap => ({ opens: 0, moves: 0, count: 0 });

/** Each user wins today's game. Gives their openings. */
async function playDay(
  handler: Handler,
  users: string[],
  moves: object[],
  lap: Lap,
  isBare = false,
): Promise<Update[]> {
  const [opened, took] = await serve(handler, isBare ? [] : users.map(opening));
  lap.opens += took;
  for (const [turn, action] of moves.entries()) {
    const requests = users.map((user, index) => posting(user, opened[index]?.player, turn, action));
    const [updates, time] = await serve(handler, requests);
    lap.moves += time;
    lap.count += users.length;
    assert.ok(turn < moves.length - 1 || updates.every(({ result }) => result.won));
  }
  return opened;
}

/** What is stored of a player who has won on every day of ten years. */
async function historyOf(subject: Subject): Promise<[string, string][]> {
  const [store, texts] = [memoryStore(), new Map<string, string>()];
  const handler = subject.handlerOn({
    ...store,
    write(key, text, version) {
      texts.set(key, text);
      return store.write(key, text, version);
    },
  });
  for (today = 0; today < TEN_YEARS; today++)
    await playDay(handler, ['model'], await winningMoves(subject, handler), noLap());
  const [, record] = [...texts].find(([key]) => key.endsWith(':model')) ?? [];
  const { shelf } = JSON.parse(record ?? '') as { shelf: string };
  return [...texts]
    .filter(([key]) => key.endsWith(':model') || key.endsWith(shelf))
    .map(([key, text]) => [key.replace(shelf, 'model'), text.replace(shelf, 'model')]);
}

const named = (name: string): string[] =>
  Array.from({ length: PLAYERS }, (_, index) => `${name}-${index}`);

async function round(subject: Subject, store: Store, handler: Handler): Promise<Record<Side, Lap>> {
  const laps = { bare: noLap(), 'first week': noLap(), 'ten years': noLap() };
  const newcomers = named(`new-${today}`);
  for (let day = 0; day < 7; day++, today++) {
    const moves = await winningMoves(subject, handler);
    // Each takes its turn at going first, and so at collecting the others' garbage.
    const first = today % SIDES.length;
    for (const side of [...SIDES.slice(first), ...SIDES.slice(0, first)]) {
      const [users, wins] = side === 'ten years' ? [named('old'), today] : [newcomers, day];
      const isBare = side === 'bare';
      const opened = await playDay(
        isBare ? bareOn(store) : handler,
        users,
        moves,
        laps[side],
        isBare,
      );
      assert.ok(opened.every(({ statistics }) => statistics.daily.streak === wins));
    }
  }
  return laps;
}

async function measure(
  subject: Subject,
  store: Store,
  history: [string, string][],
): Promise<object> {
  for (const [key, text] of history)
    await Promise.all(
      named('old').map((user) =>
        store.write(key.replace('model', user), text.replace('"model"', `"${user}"`), null),
      ),
    );
  today = TEN_YEARS;
  const handler = subject.handlerOn(store);
  const all: Record<Side, Lap>[] = [];
  while (all.length < WARM_UP + ROUNDS) all.push(await round(subject, store, handler));
  const rounds = all.slice(WARM_UP);

  const perSecond = (side: Side): number =>
    Math.round(median(rounds.map((laps) => (laps[side].count * 1000) / laps[side].moves)));
  const ratio = (side: Side, peer: Side, what: keyof Lap): number =>
    +median(rounds.map((laps) => laps[peer][what] / laps[side][what])).toFixed(2);
  return {
    'bare moves/s': perSecond('bare'),
    'moves/s': perSecond('first week'),
    '÷ bare': ratio('first week', 'bare', 'moves'),
    'ten years ÷ first week': ratio('ten years', 'first week', 'moves'),
    'its openings': ratio('ten years', 'first week', 'opens'),
  };
}

const rows: object[] = [];
for (const [puzzle, subject] of Object.entries(SUBJECTS)) {
  const history = await historyOf(subject);
  for (const [name, open] of Object.entries(STORES)) {
    const opened = await open();
    try {
      rows.push({ puzzle, store: name, ...(await measure(subject, opened.store, history)) });
    } finally {
      await opened.close();
    }
  }
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}`);
console.table(rows);
