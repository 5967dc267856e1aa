import { sql } from 'kysely';
import { SIZES } from '../../limits.js';
import { GAMES, type RankingName, type RankingPage } from '../../protocol.js';
import type { Db, Schema } from '../database/schema.js';

const { pageRows } = SIZES;

/** Keeps a player's best. An equal score changes nothing, so it keeps its earlier date. */
export async function enterBest(db: Db, row: Schema['rankings']): Promise<void> {
  await db
    .insertInto('rankings')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['userId', 'ranking'])
        .doUpdateSet({ score: row.score, reachedAt: row.reachedAt })
        .where('rankings.score', '<', row.score),
    )
    .execute();
}

/** Enters the best of a player's ranked results in each game, as when a guest's become theirs. */
export async function enterBestsOf(db: Db, userId: string): Promise<void> {
  for (const ranking of GAMES) {
    const best = await db
      .selectFrom('results')
      .innerJoin('tables', 'tables.id', 'tableId')
      .select(['score', 'endedAt as reachedAt'])
      .where((where) => where.and({ userId, game: ranking, ranked: 1 }))
      .where('score', '>', 0)
      .orderBy('score', 'desc')
      .orderBy('endedAt')
      .limit(1)
      .executeTakeFirst();
    if (best) await enterBest(db, { ranking, userId, ...best });
  }
}

async function placeOf(db: Db, ranking: RankingName, userId: string): Promise<RankingPage['own']> {
  const all = db.selectFrom('rankings').where('ranking', '=', ranking);
  const own = await all.selectAll().where('userId', '=', userId).executeTakeFirst();
  if (!own) return null;

  // Two counts, because each is one range of the index and their union is not.
  const counted = all.select(sql<number>`count(*)`.as('count'));
  const higher = await counted.where('score', '>', own.score).executeTakeFirstOrThrow();
  const earlier = await counted
    .where('score', '=', own.score)
    .where(sql<boolean>`("reachedAt", "userId") < (${own.reachedAt}, ${userId})`)
    .executeTakeFirstOrThrow();
  const place = higher.count + earlier.count + 1;
  return { place, score: own.score, page: Math.ceil(place / pageRows) };
}

export async function rankingPage(
  db: Db,
  ranking: RankingName,
  page: number,
  reader: string | null,
): Promise<RankingPage> {
  const skipped = (page - 1) * pageRows;
  const inOrder = sql`score desc, "reachedAt", "userId"`;
  // The page is cut before the join, so that skipped rows cost only their index entries.
  const cut = db
    .selectFrom('rankings')
    .select(['userId', 'score', 'reachedAt'])
    .where('ranking', '=', ranking)
    .orderBy(inOrder)
    .limit(pageRows + 1)
    .offset(skipped);
  const rows = await db
    .selectFrom(cut.as('cut'))
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'name', 'image as photo', 'score'])
    .orderBy(inOrder)
    .execute();
  return {
    page,
    hasMore: rows.length > pageRows,
    rows: rows.slice(0, pageRows).map(({ userId, ...row }, index) => ({
      ...row,
      place: skipped + index + 1,
      own: userId === reader,
    })),
    own: reader === null ? null : await placeOf(db, ranking, reader),
  };
}
