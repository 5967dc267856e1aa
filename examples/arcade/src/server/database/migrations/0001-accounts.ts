import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';
import type { Engine } from '../schema.js';

const key = (column: Column) => column.primaryKey().notNull();
const required = (column: Column) => column.notNull();
const owner = (column: Column) => column.notNull().references('users.id').onDelete('cascade');

/** Better Auth's four tables, in the shape that it expects, and the photos. */
export async function accounts({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  const date = engine === 'postgres' ? 'timestamptz' : 'date';
  const truth = engine === 'postgres' ? 'boolean' : 'integer';
  const dated = (name: string) =>
    schema
      .createTable(name)
      .addColumn('id', 'text', key)
      .addColumn('createdAt', date, required)
      .addColumn('updatedAt', date, required);

  await dated('users')
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('emailVerified', truth, required)
    .addColumn('image', 'text')
    .addColumn('isAnonymous', truth)
    .execute();
  await dated('sessions')
    .addColumn('userId', 'text', owner)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('expiresAt', date, required)
    .addColumn('ipAddress', 'text')
    .addColumn('userAgent', 'text')
    .execute();
  await dated('accounts')
    .addColumn('userId', 'text', owner)
    .addColumn('accountId', 'text', required)
    .addColumn('providerId', 'text', required)
    .addColumn('password', 'text')
    .addColumn('accessToken', 'text')
    .addColumn('refreshToken', 'text')
    .addColumn('idToken', 'text')
    .addColumn('accessTokenExpiresAt', date)
    .addColumn('refreshTokenExpiresAt', date)
    .addColumn('scope', 'text')
    .execute();
  await dated('verifications')
    .addColumn('identifier', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('expiresAt', date, required)
    .execute();
  await schema
    .createTable('photos')
    .addColumn('userId', 'text', (column) => owner(column).primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('webp', engine === 'postgres' ? 'bytea' : 'blob', required)
    .execute();

  await schema.createIndex('sessionsByUser').on('sessions').column('userId').execute();
  await schema.createIndex('accountsByUser').on('accounts').column('userId').execute();
  await schema
    .createIndex('verificationsByName')
    .on('verifications')
    .column('identifier')
    .execute();
}
