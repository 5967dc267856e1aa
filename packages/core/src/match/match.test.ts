import { describe, expect, it } from 'vitest';
import { edited, expectError, firstRng, json, rejected, table } from '../../test/table.js';
import { match, memory, memoryMatchLimits, replay, wordle } from '../index.js';

const words = { answers: ['gatos'], guesses: ['perro', 'luces'] };

function room(inner = wordle({ words, attempts: 2 }), options = {}, players = 'abc') {
  const game = match(inner, options);
  const { session, clock } = table(game);
  const act = (type, who, more = {}) =>
    [...who].flatMap((player) => session.send({ type, player, ...more }));
  act('join', players);
  const guess = (who, word) => act('move', who, { action: { type: 'guess', word } });
  const begin = () => (act('ready', players), clock.advance(3000));
  const places = () => session.view.players.map(({ place }) => place);
  return { game, session, clock, act, guess, begin, places };
}

describe('the waiting room', () => {
  it('shows who is in and the limits, and counts down once all are ready', () => {
    const { game, session, clock, act } = room(memory(memoryMatchLimits));
    act('ready', 'ab');
    expect(game.viewFor(session.state, 'a')).toMatchObject({
      phase: 'lobby',
      game: 'memory',
      limits: { errors: 3, timeMs: 30_000 },
      players: [
        { id: 'a', ready: true, result: null, place: null },
        { ready: true },
        { ready: false },
      ],
      board: null,
    });
    clock.advance(500);
    expect(act('ready', 'c')).toEqual([
      { type: 'ready', player: 'c', ready: true },
      { type: 'countdown' },
    ]);
    expect(session.view).toMatchObject({ phase: 'countdown', startsAt: 3500, endsAt: 3500 });
    clock.advance(3000 + 1499);
    expect(game.viewFor(session.state, 'a')).toMatchObject({
      phase: 'playing',
      endsAt: 603_500,
      board: { phase: 'ready' },
    });
    clock.advance(1);
    expect(game.viewFor(session.state, 'c').board.phase).toBe('showing');
  });

  it.each([
    ['ready', 'a', { ready: false }, [false, true, true]],
    ['leave', 'a', {}, [false, false]],
    ['join', 'd', {}, [true, true, true, false]],
  ])('goes back to waiting on %s', (type, player, more, ready) => {
    const { session, clock, act } = room();
    act('ready', 'abc');
    expect(act(type, player, more).at(-1)).toEqual({ type: 'waiting' });
    clock.advance(10_000);
    expect([session.view.phase, session.view.players.map((seat) => seat.ready)]).toEqual([
      'lobby',
      ready,
    ]);
  });

  it('keeps a lone player ready, and starts when the only unready one leaves', () => {
    const { session, act } = room();
    act('ready', 'ab');
    expect(act('leave', 'c').at(-1)).toEqual({ type: 'countdown' });
    act('leave', 'b');
    expect(session.view).toMatchObject({ phase: 'lobby', players: [{ ready: true }] });
  });

  it('can do without a countdown', () => {
    expect(room(undefined, { countdownMs: 0 }).act('ready', 'abc').at(-1)).toEqual({
      type: 'started',
    });
  });

  it('says why it refuses', () => {
    const { act, guess, begin } = room(undefined, { maxPlayers: 3 });
    const why = (events) => events[0].reason;
    expect(act('join', 'a')).toEqual(rejected('already-joined', { player: 'a' }));
    expect(
      [
        act('join', 'd'),
        act('leave', 'd'),
        guess('a', 'gatos'),
        act('ready', 'a', { ready: false }),
      ].map(why),
    ).toEqual(['match-full', 'not-joined', 'not-started', 'no-change']);
    begin();
    guess('a', 'gatos');
    expect([act('join', 'd'), act('ready', 'b'), act('leave', 'a')].map(why)).toEqual([
      'already-started',
      'already-started',
      'already-out',
    ]);
    act('leave', 'bc');
    expect(why(act('join', 'd'))).toBe('game-over');
  });
});

describe('play', () => {
  it('hides an unsolved answer until the match is over', () => {
    const { game, session, guess, begin } = room();
    begin();
    guess('a', 'perro');
    expect(guess('a', 'luces').at(-1)).toEqual({ type: 'out', player: 'a' });
    expect(game.viewFor(session.state, 'a').board).toMatchObject({ phase: 'lost', answer: null });
    expect(guess('bc', 'gatos').at(-1)).toEqual({ type: 'over' });
    expect(game.viewFor(session.state, 'a').board.answer).toBe('gatos');
    expect(game.viewFor(session.state, 'stranger').board).toBeNull();
  });

  it('orders by errors and then time, and equals share a place', () => {
    const { game, session, clock, guess, begin, places } = room(undefined, {}, 'abcde');
    begin();
    guess('a', 'perro');
    guess('a', 'gatos');
    clock.advance(10);
    guess('bc', 'gatos');
    clock.advance(10);
    guess('d', 'gatos');
    expect([places(), game.resultFor(session.state, 'b').won]).toEqual([[4, 1, 1, 3, 5], false]);
    clock.advance(600_000);
    expect([...'abcde'].map((player) => game.resultFor(session.state, player).won)).toEqual([
      false,
      true,
      true,
      false,
      false,
    ]);
    expect(session.result).toEqual({
      over: true,
      won: true,
      score: 2,
      cleared: 1,
      errors: 0,
      timeMs: 10,
    });
    expect(replay(game, json(session.recording()))).toEqual(session.state);
  });

  it('puts staying before leaving, whatever the errors', () => {
    const { clock, act, begin, places } = room(
      memory({ ...memoryMatchLimits, rng: firstRng }),
      {},
      'ab',
    );
    begin();
    clock.advance(3100);
    for (const [who, cell] of [
      ['b', 9],
      ['ab', 0],
      ['ab', 1],
      ['ab', 2],
    ])
      act('move', who, { action: { type: 'pick', cell } });
    expect(places()).toEqual([1, 2]);
    act('leave', 'a');
    expect(places()).toEqual([2, 1]);
  });

  it('has no winner when nobody cleared anything', () => {
    const { session, act, guess, begin, places } = room();
    begin();
    guess('a', 'perro');
    act('leave', 'abc');
    expect([places(), session.result.over, session.result.won]).toEqual([[1, 1, 1], true, false]);
  });

  it('is not held up by a game whose deadline never passes', () => {
    const { session, clock, begin } = room({ ...wordle({ words }), deadline: () => 5 });
    begin();
    clock.advance(600_000);
    expect(session.view.phase).toBe('over');
  });
});

describe('a whole match', () => {
  function watch(inner, options) {
    const run = room(inner, options, '');
    const seen = { states: [run.session.state], events: [] };
    const copies = json(seen.states);
    run.session.subscribe((_, events) => {
      seen.states.push(run.session.state);
      copies.push(json(run.session.state));
      seen.events.push(...events);
    });
    const begin = (players) => (
      run.act('join', players),
      run.act('ready', players),
      run.clock.advance(3000)
    );
    /** Every state so far, as it was when it was made, and taken back as data from outside. */
    const restored = () => copies.map((state) => run.game.parseState(state));
    return { ...run, ...seen, begin, restored };
  }

  it('tells who comes and goes, and ends when the last player is out', () => {
    const { game, session, act, guess, begin, states, events, restored } = watch(undefined, {
      minPlayers: 3,
      maxPlayers: 3,
      limitMs: null,
    });
    expect([game.id, session.view.phase]).toEqual(['match:wordle', 'lobby']);
    act('join', 'z');
    act('leave', 'z');
    expect(events).toEqual([
      { type: 'joined', player: 'z' },
      { type: 'left', player: 'z' },
    ]);
    begin('abc');
    expect([session.view.endsAt, game.deadline(session.state)]).toEqual([null, null]);

    const { state } = session;
    guess('a', 'nada');
    expect(session.state).toBe(state);
    expect(guess('a', 'perro').map(({ type }) => type)).toEqual(['private']);
    expect(act('leave', 'b')).toEqual([{ type: 'left', player: 'b' }]);
    expect(session.view.players.map(({ result }) => result.over)).toEqual([false, true, false]);
    guess('ac', 'gatos');
    expect(session.view.phase).toBe('over');
    expect(restored()).toEqual(states);
    expect(game.resultFor(session.state, 'nobody')).toEqual({
      over: true,
      won: false,
      score: 0,
      cleared: 0,
      errors: 0,
      timeMs: 0,
    });
  });

  it.each([null, 20_000])('keeps the time of each board, with the limit %j', (limitMs) => {
    const { session, clock, act, begin, states, restored } = watch(memory({ rng: firstRng }), {
      limitMs,
    });
    begin('ab');
    clock.advance(4000);
    for (const cell of [0, 1, 2]) act('move', 'a', { action: { type: 'pick', cell } });
    clock.advance(30_000);
    expect(session.state.seats.map(({ board }) => board.board.level)).toEqual([2, 1]);
    expect(session.view.players.map(({ result }) => result.over)).toEqual([!!limitMs, !!limitMs]);
    expect(restored()).toEqual(states);
  });
});

describe('bad input', () => {
  it('options', () => {
    expectError(
      () => match(memory(), { minPlayers: 5, maxPlayers: 4 }),
      'invalid-options',
      'options.minPlayers: expected at most maxPlayers, 4, got 5',
    );
    expectError(() => match(memory(), { limitMs: 0 }), 'invalid-options', 'options.limitMs');
  });

  const { game, session, clock, act } = room(memory());
  const lobby = session.state;
  act('ready', 'abc');
  const countdown = session.state;
  clock.advance(3000);
  const playing = session.state;
  act('leave', 'a');
  const oneLeft = session.state;
  act('leave', 'bc');
  const over = session.state;

  it.each([
    [{ type: 'join' }, 'action.player'],
    [{ type: 'join', player: '' }, 'action.player'],
    [{ type: 'move', player: 'a', action: { type: 'tick' } }, 'action.action.type'],
  ])('the action %j', (action, message) => {
    expectError(() => game.parseAction(action), 'invalid-action', message);
    expectError(
      () => game.step(playing, { type: 'kick', player: 'a' }, 0),
      'invalid-action',
      '"kick"',
    );
  });

  it.each([
    [{ 'rules.maxPlayers': 2 }, lobby, 'state.seats: expected at most 2'],
    [{ seed: 1 }, lobby, 'state.seed'],
    [{ 'seats.1.id': 'a' }, lobby, 'state.seats.1.id: expected an id of its own'],
    [{ 'seats.0.left': true }, lobby, 'state.seats.0:'],
    [{ 'seats.0.board': {} }, lobby, 'state.seats.0:'],
    [{ due: 5 }, lobby, 'state.phase'],
    [{ startsAt: 5 }, lobby, 'state.phase'],
    [{ phase: 'countdown', startsAt: 3000, due: 3000 }, lobby, 'state.phase'],
    [{ 'seats.2.board': null }, playing, 'state.seats.2.board.state: expected an object'],
    [{ 'seats.2.due': null }, playing, 'state.seats.2.due: expected 4500'],
    [{ due: 9000 }, playing, 'state.phase'],
    [{ at: 2999 }, playing, 'state.phase'],
    [{ at: 4500 }, playing, 'state.phase'],
    [{ phase: 'over', due: null }, playing, 'state.phase'],
    [{ phase: 'lobby', startsAt: null, due: null }, countdown, 'state.phase'],
    [{ startsAt: 2000, due: 2000 }, countdown, 'state.phase'],
    [{ due: 2000 }, countdown, 'state.phase'],
    [{ phase: 'over', due: null }, oneLeft, 'state.phase'],
    [{ due: 9000 }, over, 'state.phase'],
    [{ at: 603_001 }, over, 'state.phase'],
    [{ startsAt: null }, over, 'state.phase'],
    [{ phase: 'playing', due: 603_000 }, over, 'state.phase'],
  ])('an impossible state: %j', (changes, state, message) => {
    expectError(() => game.parseState(edited(state, changes)), 'invalid-state', message);
  });
});

describe('a game with only the parts that it must have', () => {
  const { concealedView, isGiveUp, ...bare } = wordle({ words, attempts: 1 });
  const telling = {
    ...bare,
    step(state, action, now) {
      const step = bare.step(state, action, now);
      const told = (event) => (event.type === 'lost' ? { ...event, answer: state.answer } : event);
      return { ...step, events: step.events.map(told) };
    },
  };

  it('shows its answer to nobody who has lost, until the match is over', () => {
    const { game, session, begin, guess } = room(telling);
    begin();
    expect(JSON.stringify([guess('a', 'perro'), game.viewFor(session.state, 'a')])).not.toContain(
      'gatos',
    );
    guess('b', 'gatos');
    expect(game.viewFor(session.state, 'b').board.answer).toBe('gatos');
    expect(JSON.stringify(guess('c', 'perro'))).toContain('gatos');
    expect(game.viewFor(session.state, 'a').board.answer).toBe('gatos');
  });

  it('is given up by `give-up`, and a recording from when it was not still replays', () => {
    for (const [inner, gaveUp] of [
      [bare, true],
      [{ ...bare, isGiveUp: () => false }, false],
    ]) {
      const { session, begin, act } = room(inner);
      begin();
      act('move', 'a', { action: { type: 'give-up' } });
      expect(session.view.players[0].gaveUp).toBe(gaveUp);
      expect(replay(match(bare), session.recording())).toEqual(session.state);
    }
  });
});
