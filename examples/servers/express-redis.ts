import { getRequestListener } from '@hono/node-server';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { puzzleHandler } from '@recreo/core/server';
import { redisStore } from '@recreo/core/stores';
import { themes } from '@recreo/words-es/themes';
import { createClient } from '@redis/client';
import express from 'express';

const { DATABASE_URL = 'redis://127.0.0.1', ORIGINS, PORT = 3000 } = process.env;
const handler = puzzleHandler(hangmanPuzzle({ themes }), {
  store: redisStore(createClient({ url: DATABASE_URL })),
  origins: ORIGINS?.split(' '),
});

const app = express();
app.all('/api/ahorcado', getRequestListener(handler));
// After the handler, which reads its own body.
app.use(express.json());
const server = app.listen(Number(PORT), '127.0.0.1', () => console.log(server.address()));
