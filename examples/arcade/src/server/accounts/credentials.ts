import { generateId } from 'better-auth';
import { sql } from 'kysely';
import type { Database } from '../database/database.js';
import { isUniqueViolation } from '../database/errors.js';
import type { Db } from '../database/schema.js';
import { enterBestsOf } from '../rankings/rankings.js';
import { Refusal } from '../refusal.js';
import { passwords } from './passwords.js';
import type { Visitor } from './visitor.js';

const emailTaken = (): Refusal => new Refusal('email-taken', 'That email has an account.', 409);

/**
 * A player has one unfinished game alone of each kind, and starting another loses it. So where both
 * have one, a game that is begun stands, the account's first, and the other is dropped.
 */
async function keepOneGameAlone(trx: Db, guest: string, userId: string): Promise<void> {
  const unfinished = await trx
    .selectFrom('seats')
    .innerJoin('tables', 'tables.id', 'tableId')
    .select(['tableId', 'game'])
    .where('userId', 'in', [guest, userId])
    .where((where) => where.and({ kind: 'solo', status: 'playing' }))
    .orderBy(
      sql`exists (select 1 from moves where moves."tableId" = tables.id and "moveId" is not null)`,
      'desc',
    )
    .orderBy(sql`"userId" = ${userId}`, 'desc')
    .execute();
  for (const [place, { tableId, game }] of unfinished.entries())
    if (unfinished.findIndex((other) => other.game === game) < place)
      await trx.deleteFrom('seats').where('tableId', '=', tableId).execute();
}

/**
 * Gives an account all that a guest had, and deletes the guest. A seat keeps its `player`, so no
 * move changes and a match in play goes on. Where both sit at one table, the account's seat stands.
 */
async function takeOverGuest(
  trx: Db,
  { engine }: Database,
  guest: string,
  userId: string,
): Promise<void> {
  // A table that ends meanwhile has to wait, or its result would be deleted with the guest.
  if (engine === 'postgres')
    await trx.selectFrom('users').select('id').where('id', '=', guest).forUpdate().execute();
  await keepOneGameAlone(trx, guest, userId);
  const shared = trx.selectFrom('seats').select('tableId').where('userId', '=', userId);
  for (const name of ['results', 'seats'] as const) {
    await trx
      .updateTable(name)
      .set({ userId })
      .where('userId', '=', guest)
      .where('tableId', 'not in', shared)
      .execute();
  }
  await trx
    .updateTable('tables')
    .set({ teacherId: userId })
    .where('teacherId', '=', guest)
    .execute();
  await enterBestsOf(trx, userId);
  await trx.deleteFrom('users').where('id', '=', guest).execute();
}

/**
 * Creates an account in place of whoever the browser was, and gives its id. Better Auth's own sign-up
 * hashes the password inside its transaction, which on SQLite would hold up every move.
 */
export async function register(
  database: Database,
  { name, email, password }: Record<'name' | 'email' | 'password', string>,
  before: Visitor | null,
): Promise<string> {
  const hash = await passwords.hash(password);
  const id = generateId();
  const now = new Date(database.now()).toISOString();
  const dates = { createdAt: now, updatedAt: now };
  const no = sql.lit(false);
  await database.db.transaction().execute(async (trx) => {
    const { numInsertedOrUpdatedRows } = await trx
      .insertInto('users')
      .values({ id, name, email, emailVerified: no, isAnonymous: no, ...dates })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) throw emailTaken();
    const credential = { accountId: id, providerId: 'credential', password: hash };
    await trx
      .insertInto('accounts')
      .values({ id: generateId(), userId: id, ...credential, ...dates })
      .execute();
    if (before) await replaceSession(trx, database, before, id);
  });
  return id;
}

/** Ends the session that a browser had before it became `userId`. */
export const replaceSession = (
  trx: Db,
  database: Database,
  before: Visitor,
  userId: string,
): Promise<void> =>
  before.isGuest ? takeOverGuest(trx, database, before.id, userId) : endSession(trx, before);

/** The stored hash of an email's password. If that is being changed, it waits for the new one. */
export async function passwordHashOf(
  { db, engine }: Database,
  email: string,
): Promise<string | undefined> {
  const account = await db
    .selectFrom('accounts')
    .innerJoin('users', 'users.id', 'userId')
    .select('password')
    .where('email', '=', email)
    .$if(engine === 'postgres', (query) => query.forShare('accounts'))
    .executeTakeFirst();
  return account?.password;
}

/** Better Auth's own sign-out reports success even when the session could not be deleted. */
export async function endSession(db: Db, { session }: Visitor): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', session).execute();
}

/** Better Auth's own change answers a taken address with a success that changes nothing. */
export async function changeEmail(db: Db, id: string, email: string): Promise<void> {
  try {
    await db.updateTable('users').set({ email }).where('id', '=', id).execute();
  } catch (error) {
    throw isUniqueViolation(error) ? emailTaken() : error;
  }
}
