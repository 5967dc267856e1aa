/** Replays the table whose id is given, and prints the standings that its moves lead to. */
import { pino } from 'pino';
import { readConfig } from './config.js';
import { Database } from './database/database.js';
import { Journal } from './tables/journal.js';
import { Position } from './tables/position.js';
import { Rulebook } from './tables/rulebook.js';

const [, , id = ''] = process.argv;
const database = await Database.open(readConfig(process.env), pino(process.stderr));
const { db } = database;
const row = await db.selectFrom('tables').selectAll().where('id', '=', id).executeTakeFirst();
if (row) {
  const rules = await (await Rulebook.open(db)).rulesOf(row);
  const position = new Position(rules, row.seed);
  for await (const move of new Journal(database, () => undefined).after(id, 0))
    position.replay(move);
  console.log(JSON.stringify(rules.view(position.state), null, 2));
} else {
  console.error(`There is no table "${id}". Usage: replay.js <table id>`);
  process.exitCode = 1;
}
await db.destroy();
