import { describe, expect, it } from 'vitest';
import { edited, expectError, rejected, table } from '../../test/table.js';
import { hangman, match, memory, replay } from '../index.js';
import { checkLaws, matchActions, memoryActions } from '../testing/index.js';

const sol = hangman({
  themes: [{ id: '', name: '', words: ['sol'] }],
  rounds: 1,
  solve: true,
  jokers: [],
});

function room(options, players = 'ab') {
  const game = match(sol, options);
  const { session, clock } = table(game);
  const act = (player, type, more) => session.send({ type, player, ...more });
  for (const player of players) act(player, 'join');
  const solve = (player) => act(player, 'move', { action: { type: 'solve', word: 'sol' } });
  const reason = (...given) => act(...given)[0].reason;
  return { game, session, clock, act, solve, reason };
}

describe('a moderator', () => {
  const moderated = (players) => room({ moderator: 'T' }, players);

  it('starts the match, and does not play', () => {
    const { game, session, clock, act, reason } = moderated('');
    expect([reason('T', 'start'), reason('T', 'join')]).toEqual(['too-few-players', 'not-allowed']);
    act('a', 'join');
    expect([reason('a', 'ready'), reason('T', 'end'), session.view.phase]).toEqual([
      'not-allowed',
      'not-started',
      'lobby',
    ]);
    expect(act('T', 'start')).toEqual([{ type: 'countdown' }]);
    // Coming and going does not hold the others up.
    clock.advance(1000);
    act('b', 'join');
    act('a', 'leave');
    clock.advance(2000);
    expect(game.viewFor(session.state, 'T')).toMatchObject({
      phase: 'playing',
      moderator: 'T',
      board: null,
      players: [{ id: 'b' }],
    });
    expect([reason('T', 'start'), reason('c', 'join')]).toEqual([
      'already-started',
      'already-started',
    ]);
    expect(act('T', 'end')).toEqual([{ type: 'over' }]);
    expect(replay(game, session.recording())).toEqual(session.state);
  });

  it.each(['start', 'end', 'lock', 'unlock', 'readmit', 'remove'])(
    'is alone in being allowed to %s',
    (type) => {
      for (const { act } of [moderated(), room()])
        expect(act('a', type, { target: 'b' })).toEqual(rejected('not-allowed', { player: 'a' }));
    },
  );

  it('locks the room, and keeps a removed player out until they are readmitted', () => {
    const { session, act, reason } = moderated();
    expect([reason('T', 'unlock'), reason('T', 'readmit')]).toEqual(['no-change', 'no-change']);
    act('T', 'lock');
    expect(act('T', 'remove', { target: 'b' })).toEqual([{ type: 'removed', player: 'b' }]);
    expect(session.view).toMatchObject({ locked: true, removed: ['b'], players: [{ id: 'a' }] });
    expect([
      reason('c', 'join'),
      reason('T', 'lock'),
      reason('T', 'remove', { target: 'b' }),
    ]).toEqual(['locked', 'no-change', 'not-joined']);
    act('T', 'unlock');
    expect([reason('b', 'join'), reason('c', 'join')]).toEqual(['removed', undefined]);
    act('T', 'readmit');
    expect(reason('b', 'join')).toBeUndefined();
  });

  it('ends the match by removing the last who plays, and reopens one that is left empty', () => {
    const [full, empty] = [moderated(), moderated('a')];
    for (const { act, clock } of [full, empty]) {
      act('T', 'start');
      clock.advance(3000);
    }
    full.solve('a');
    expect(full.act('T', 'remove', { target: 'b' }).at(-1)).toEqual({ type: 'over' });
    expect(empty.act('T', 'remove', { target: 'a' }).at(-1)).toEqual({ type: 'waiting' });
    expect(empty.session.view).toMatchObject({ phase: 'lobby', endsAt: null });
  });
});

describe('a late joiner', () => {
  function joinedLate() {
    const late = room({ lateJoin: true, maxPlayers: 3 });
    for (const player of 'ab') late.act(player, 'ready');
    late.clock.advance(3000 + 20_000);
    late.act('c', 'join');
    return late;
  }

  it('has the whole of the game and of its time, and is ranked by their own', () => {
    const { game, session, clock, solve, reason } = joinedLate();
    expect(game.viewFor(session.state, 'c')).toMatchObject({
      startsAt: 23_000,
      board: { endsAt: 60_000 },
    });
    expect(reason('d', 'join')).toBe('match-full');
    solve('a');
    clock.advance(5000);
    solve('c');
    clock.advance(35_000);
    expect(session.view.players.map(({ place, result }) => [place, result.timeMs])).toEqual([
      [2, 20_000],
      [3, 60_000],
      [1, 5000],
    ]);
    expect(reason('d', 'join')).toBe('game-over');
  });

  it.each([
    { 'rules.lateJoin': undefined },
    { 'seats.2.startsAt': 2999 },
    { 'seats.2.startsAt': 23_001 },
  ])('is refused in a state with %j', (changes) => {
    const { game, session } = joinedLate();
    expectError(
      () => game.parseState(edited(session.state, changes)),
      'invalid-state',
      'seats.2.startsAt',
    );
  });
});

it.each([
  { lateJoin: true },
  { moderator: 'T', minPlayers: 2, limitMs: 20_000 },
  { moderator: 'T', lateJoin: true, countdownMs: 0, limitMs: null },
])('a match with %j obeys the laws', (options) => {
  checkLaws(match(memory(), options), matchActions(memoryActions()), { numRuns: 20 });
});
