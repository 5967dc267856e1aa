// A puzzle's handler, with its totals, beside a bare one that does a read and a write on the same
// store. A round is a week of games, and all the players of a side make each move at once.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { memoryStore, type Store } from '@recreo/core/server';
import { median } from '../race.js';
import { moveOf, PUZZLES, siteOf, wordOn } from './site.js';
import type { PuzzleName, Served, Site } from './site.js';
import { withStore, type StoreName } from './stores.js';

const PLAYERS_A_PROCESS = 20;
const [WARM_UP, ROUNDS] = [2, 7];
const TEN_YEARS = 3653;
const SIDES = ['bare', 'first week', 'ten years'] as const;
const SETUPS: readonly (readonly [StoreName, processes: number])[] = [
  ['SQLite', 1],
  ['PostgreSQL', 1],
  ['PostgreSQL', 4],
  ['Redis', 1],
  ['Redis', 4],
];

type Side = (typeof SIDES)[number];
type Laps = Record<Side, { moves: number; ms: number }>;

/** As a load balancer does, it sends a player's next request to the next process. */
function balanced(sites: readonly Site[]): Site {
  let turn = 0;
  return async ({ calls, ...batch }) => {
    const share = Math.ceil(calls.length / sites.length);
    turn++;
    const served = await Promise.all(
      sites.map((_, index) => {
        const site = sites[(index + turn) % sites.length] as Site;
        return site({ ...batch, calls: calls.slice(index * share, (index + 1) * share) });
      }),
    );
    return {
      took: Math.max(...served.map(({ took }) => took)),
      answers: served.flatMap(({ answers }) => answers),
    };
  };
}

/** Each user wins a day. Gives the milliseconds of their moves, and their streaks before. */
async function playDay(
  site: Site,
  today: number,
  users: readonly string[],
  actions: readonly object[],
  isBare = false,
): Promise<{ ms: number; streaks: number[] }> {
  const openings = isBare ? [] : users.map((user) => ({ user }));
  const opened = (await site({ today, isBare, calls: openings })).answers;
  let ms = 0;
  for (const [turn, action] of actions.entries()) {
    const calls = users.map((user, index) => ({
      user,
      move: moveOf(opened[index]?.tag ?? '', today, turn, action),
    }));
    const { took, answers } = await site({ today, isBare, calls });
    ms += took;
    assert.ok(turn < actions.length - 1 || answers.every(({ won }) => won));
  }
  return { ms, streaks: opened.map(({ streak }) => streak) };
}

/** What is stored of a player who has won on every day of ten years. */
async function historyOf(puzzle: PuzzleName): Promise<[string, string][]> {
  const [store, texts] = [memoryStore(), new Map<string, string>()];
  const site = siteOf(puzzle, {
    ...store,
    write(key, text, version) {
      texts.set(key, text);
      return store.write(key, text, version);
    },
  });
  for (let today = 0; today < TEN_YEARS; today++)
    await playDay(site, today, ['model'], PUZZLES[puzzle].movesToWin(await wordOn(site, today)));
  // The days that are filed under keys of their own are left out: no move reads them.
  return [...texts].filter(([key]) => key.endsWith(':model'));
}

async function week(puzzle: PuzzleName, site: Site, from: number, old: string[]): Promise<Laps> {
  const laps = Object.fromEntries(SIDES.map((side) => [side, { moves: 0, ms: 0 }])) as Laps;
  const newcomers = old.map((_, index) => `new-${from}-${index}`);
  for (let today = from; today < from + 7; today++) {
    const actions = PUZZLES[puzzle].movesToWin(await wordOn(site, today));
    // Each takes its turn at going first, and so at collecting the others' garbage.
    const first = today % SIDES.length;
    for (const side of [...SIDES.slice(first), ...SIDES.slice(0, first)]) {
      const [users, wins] = side === 'ten years' ? [old, today] : [newcomers, today - from];
      const { ms, streaks } = await playDay(site, today, users, actions, side === 'bare');
      assert.ok(streaks.every((streak) => streak === wins));
      laps[side].ms += ms;
      laps[side].moves += users.length * actions.length;
    }
  }
  return laps;
}

async function measure(
  puzzle: PuzzleName,
  [engine, processes]: (typeof SETUPS)[number],
  history: readonly [string, string][],
  store: Store,
  url: string,
): Promise<object> {
  const old = Array.from({ length: PLAYERS_A_PROCESS * processes }, (_, index) => `old-${index}`);
  for (const [key, text] of history)
    for (const user of old) {
      const own = JSON.stringify({ ...(JSON.parse(text) as object), shelf: user });
      await store.write(key.replace('model', user), own, null);
    }
  const children = Array.from({ length: processes }, () =>
    fork(new URL('process.ts', import.meta.url), [puzzle, engine, url]),
  );
  const site = balanced(
    children.map((child) => async (batch) => {
      child.send(batch);
      return ((await once(child, 'message')) as [Served])[0];
    }),
  );
  const weeks: Laps[] = [];
  try {
    while (weeks.length < WARM_UP + ROUNDS)
      weeks.push(await week(puzzle, site, TEN_YEARS + 7 * weeks.length, old));
  } finally {
    for (const child of children) child.disconnect();
    await Promise.all(children.map((child) => once(child, 'exit')));
  }

  const rounds = weeks.slice(WARM_UP);
  const perSecond = (side: Side): number =>
    Math.round(median(rounds.map((laps) => (laps[side].moves * 1000) / laps[side].ms)));
  const ratio = (side: Side, peer: Side): number =>
    +median(rounds.map((laps) => laps[peer].ms / laps[side].ms)).toFixed(2);
  return {
    puzzle,
    store: engine,
    processes,
    'bare moves/s': perSecond('bare'),
    'moves/s': perSecond('first week'),
    '÷ bare': ratio('first week', 'bare'),
    'ten years ÷ first week': ratio('ten years', 'first week'),
  };
}

const rows: object[] = [];
for (const puzzle of Object.keys(PUZZLES) as PuzzleName[]) {
  const history = await historyOf(puzzle);
  for (const setup of SETUPS)
    rows.push(await withStore(setup[0], (...opened) => measure(puzzle, setup, history, ...opened)));
}
console.table(rows);
