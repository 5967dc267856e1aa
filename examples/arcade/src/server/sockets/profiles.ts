import type { Profiles } from '../../protocol.js';
import type { Db } from '../database/schema.js';
import type { Table } from '../tables/table.js';

const latest = new WeakMap<Table, { seq: number; profiles: Promise<Profiles> }>();

/** Who sits at a table. A change of rating is there only if its owner has made it public. */
export async function readProfiles(db: Db, table: string): Promise<Profiles> {
  const rows = await db
    .selectFrom('seats')
    .innerJoin('users', 'users.id', 'seats.userId')
    .leftJoin('ratings', 'ratings.userId', 'seats.userId')
    .leftJoin('results', (join) =>
      join
        .onRef('results.tableId', '=', 'seats.tableId')
        .onRef('results.userId', '=', 'seats.userId'),
    )
    .select(['id', 'name', 'image', 'isAnonymous', 'isPublic', 'ratingChange'])
    .where('seats.tableId', '=', table)
    .execute();
  return Object.fromEntries(
    rows.map(({ id, name, image, isAnonymous, isPublic, ratingChange }) => [
      id,
      {
        name,
        photo: image,
        guest: Boolean(isAnonymous),
        ratingChange: isPublic ? ratingChange : null,
      },
    ]),
  );
}

/** One reading for all who hear of the same move. */
export function sharedProfiles(db: Db, table: Table): Promise<Profiles> {
  const { seq } = table.position;
  const known = latest.get(table);
  if (known?.seq === seq) return known.profiles;
  const profiles = readProfiles(db, table.row.id);
  latest.set(table, { seq, profiles });
  return profiles;
}
