import { expect, it } from 'vitest';
import { expectError, table } from '../test/table.js';
import { createSession, memory, replay } from './index.js';
import { createHost, memoryStore } from './server/index.js';

const recording = table(memory()).session.recording();
const USES = [
  createSession,
  (game) => replay(game, recording),
  (game) => createHost(game, { store: memoryStore() }),
];

it.each(['id', 'start', 'step', 'deadline', 'view', 'result', 'parseState', 'parseAction'])(
  'a game without %s is refused at once',
  (part) => {
    const game = { ...memory(), [part]: undefined };
    for (const use of USES) expectError(() => use(game), 'invalid-argument', `game.${part}: `);
  },
);

it.each([[undefined], [null], [memory]])('%s is no game', (game) => {
  for (const use of USES) expect(() => use(game)).toThrow('game: expected an object');
});
