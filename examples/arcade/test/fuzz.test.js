import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENTRIES } from '../src/server/sockets/messages.ts';
import { useArcade } from './use-arcade.js';
import { ENGINES } from './store.js';

const seed = 2026;
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom('', '\0', '\ud800', '__proto__', "'--"),
);
const junk = fc.oneof(text, fc.integer(), fc.double(), fc.jsonValue({ maxDepth: 1 }));
/** Mostly right, so that the checks behind the first are reached too. */
const nearly = (...values) =>
  fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 5 }, { arbitrary: junk, weight: 1 });
const shaped = (fields) =>
  fc.oneof({ arbitrary: fc.record(fields), weight: 9 }, { arbitrary: junk, weight: 1 });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const game = nearly('memory', 'hangman', 'wordle');

describe.each(ENGINES)('any input on %s', (engine) => {
  const arcade = useArcade(engine, { RATE_LIMIT_FACTOR: '1000' });
  const failures = () => arcade.server.log.filter(({ level }) => level === 'error');

  test('to the socket gets an answer or a coded refusal', async () => {
    const player = await arcade.player('Ana');
    const outcomes = new Set();
    const ask = async (name, message) => {
      const { error, update } = await player.ask(name, message);
      outcomes.add(error?.code ?? update.events[0]?.type);
      expect(error?.code).not.toBe('unavailable');
    };
    const options = some({
      startLevel: nearly(1, 20, 21),
      look: nearly('plain'),
      maxErrors: nearly(null, 5),
      roundMs: nearly(null),
      pace: junk,
    });
    const entry = shaped({ game, options, code: nearly('ABC234'), table: nearly('none') });
    const inner = fc.oneof(
      shaped({ type: nearly('guess', 'tick'), word: fc.oneof(text, nearly('comes')) }),
      shaped({ type: nearly('guess'), letter: fc.oneof(text, nearly('a')) }),
      shaped({ type: nearly('pick'), cell: nearly(0, -1, 1e9, 0.5) }),
      shaped({ type: nearly('joker', 'continue'), joker: nearly('reveal') }),
    );
    const action = shaped({
      type: nearly('move', 'move', 'move', 'move', 'ready', 'join', 'leave', 'tick'),
      action: inner,
    });
    const name = fc.oneof(
      fc.constant('solo:start'),
      fc.constantFrom(...ENTRIES.keys(), 'constructor', 'table:move', 7),
    );

    await player.ask('solo:start', { game: 'wordle' });
    const moves = fc.array(fc.record({ id: fc.oneof(fc.uuid(), fc.uuid(), junk), action }), {
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(name, entry, moves, async (name, message, moves) => {
        await ask(name, message);
        for (const move of moves) await ask('table:move', { table: player.table.id, ...move });
      }),
      { seed, numRuns: 200 },
    );
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        'invalid-input',
        'unknown-message',
        'no-such-room',
        'private',
        'rejected',
      ]),
    );
    expect(failures()).toEqual([]);
  });

  test('to the routes gets an answer or a coded refusal', async () => {
    const player = await arcade.visitor().enter('Ana');
    const part = fc.oneof(
      fc.string({ unit: 'binary', minLength: 3, maxLength: 8 }).map(encodeURIComponent),
      fc.constantFrom('%00', '%', '-1', '1e9', '2'),
    );
    const body = shaped({
      name: junk,
      email: nearly('a@b', 'a@example.com', "o'b+{}@x.es"),
      password: junk,
      currentPassword: junk,
      newPassword: nearly('bastante larga'),
      token: nearly('abc'),
      public: nearly(true),
    });
    const account = fc.constantFrom(
      'register',
      'log-in',
      'forgot-password',
      'reset-password',
      'password',
      'name',
      'email',
      'delete',
    );
    const request = fc.oneof(
      fc.tuple(
        fc.constant('POST'),
        account.map((route) => `/account/${route}`),
        body,
      ),
      fc.tuple(
        fc.constant('PUT'),
        fc.constantFrom('/me/rating', '/me/photo'),
        fc.oneof(body, fc.uint8Array()),
      ),
      fc.tuple(
        fc.constant('GET'),
        fc
          .tuple(
            fc.constantFrom(
              '/rankings/',
              '/rankings/rating?page=',
              '/me/history?page=',
              '/photos/',
              '/',
            ),
            part,
          )
          .map((parts) => parts.join('')),
      ),
    );
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(request, async (request) => {
        const { status, code } = await player.tab().request(...request);
        statuses.add(status);
        expect(status).toBeLessThan(500);
        if (status >= 400) expect(code).toMatch(/^[a-z-]+$/);
      }),
      { seed, numRuns: 400 },
    );
    expect([...statuses]).toEqual(expect.arrayContaining([200, 204, 400, 404, 415]));
    expect(failures()).toEqual([]);
  });
});
