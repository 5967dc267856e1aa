import { serve } from '@hono/node-server';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { puzzleHandler } from '@recreo/core/server';
import { postgresStore } from '@recreo/core/stores';
import { themes } from '@recreo/words-es/themes';
import { Hono } from 'hono';
import pg from 'pg';

const { DATABASE_URL, ORIGINS, PORT = 3000 } = process.env;
const handler = puzzleHandler(hangmanPuzzle({ themes }), {
  store: postgresStore(new pg.Pool({ connectionString: DATABASE_URL })),
  origins: ORIGINS?.split(' '),
});

const app = new Hono();
app.all('/api/ahorcado', (c) => handler(c.req.raw));
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, console.log);
