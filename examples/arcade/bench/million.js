const MILLION = 1_000_000;
const PLAYERS = 250_000;

const upTo = (count) =>
  `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})`;

/** Adds a million results of 250,000 players, each with a best in one ranking. */
export async function addMillionResults(store) {
  const date = "'2026-01-01T00:00:00.000Z'";
  await store.run(`${upTo(PLAYERS)} insert into users (id, name, email, "emailVerified", "createdAt", "updatedAt")
    select 'u' || i, 'Player ' || i, 'u' || i || '@example.com', false, ${date}, ${date} from n`);
  await store.run(`${upTo(MILLION / 16)} insert into tables (id, kind, game, options, "rulesVersion", seed, ranked, status, "createdAt")
    select 't' || i, 'solo', 'memory', '{}', 1, 's', 1, 'over', ${Date.now()} from n`);
  await store.run(`${upTo(MILLION)} insert into results ("tableId", "userId", won, "leftEarly", score, cleared, errors, "timeMs", place, players, "endedAt")
    select 't' || (i / 16), 'u' || (i % ${PLAYERS}), 0, 0, 1 + (i * 997) % 500009, 1, 0, 1000, 1, 1, i from n`);
  await store.run(`insert into rankings (ranking, "userId", score, "reachedAt")
    select 'memory', "userId", max(score), min("endedAt") from results where "userId" like 'u%' and length("userId") < 8 group by "userId"`);
  await store.run('analyze');
}
