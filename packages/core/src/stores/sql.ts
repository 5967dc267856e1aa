import { defaulted, satisfying, strictObject } from '../schema.js';

/** The options of {@link sqliteStore} and {@link postgresStore}. */
export interface SqlStoreOptions {
  /** Letters, digits and `_`, after a schema and a dot if you like. It is created if it is missing. The default is `games`. */
  readonly table?: string | undefined;
}

/** The statements of a store. Their parameters come in the order of their numbers. */
export function statementsFor(
  options: SqlStoreOptions,
): Record<'create' | 'read' | 'insert' | 'update' | 'delete', string> {
  const name = satisfying<string>(
    'a name of letters, digits and _',
    (value) => typeof value === 'string' && /^(?:[a-z_]\w*\.)?[a-z_]\w*$/i.test(value),
  );
  const { table } = strictObject({ table: defaulted(name, 'games') })(
    options,
    'invalid-options',
    'options',
  );
  return {
    create: `create table if not exists ${table} (key text primary key, text text not null, version integer not null)`,
    read: `select text, version from ${table} where key = $1`,
    insert: `insert into ${table} (key, text, version) values ($1, $2, $3) on conflict do nothing`,
    update: `update ${table} set text = $1, version = version + 1 where key = $2 and version = $3`,
    delete: `delete from ${table} where key = $1 and version = $2`,
  };
}

/** A driver may give a row more fields, and a big integer as a string. */
export function entryIn(row: unknown): { text: string; version: number } | null {
  if (!row) return null;
  const { text, version } = row as { text: string; version: unknown };
  return { text, version: Number(version) };
}
