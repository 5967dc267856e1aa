import { serve } from '@hono/node-server';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { puzzleHandler } from '@recreo/core/server';
import { sqliteStore } from '@recreo/core/stores';
import { themes } from '@recreo/words-es/themes';
import Sqlite from 'libsql';

const store = sqliteStore(new Sqlite('games.sqlite'));
const fetch = puzzleHandler(hangmanPuzzle({ themes }), { store, timeZone: 'Europe/Madrid' });
serve({ fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, console.log);
