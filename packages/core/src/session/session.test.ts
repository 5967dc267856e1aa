import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { edited, expectError, json, rejected, table } from '../../test/table.js';
import { createSession, hangman, manualClock, replay, wordle } from '../index.js';

const game = hangman({ themes: [{ id: 'a', name: 'A', words: ['gato'] }], jokers: [] });
const guess = (letter) => ({ type: 'guess', letter });

/** A manual clock that counts its live timers. */
function countingClock() {
  const clock = manualClock();
  const live = new Set();
  const schedule = (delay, run) => {
    const cancel = clock.schedule(delay, () => (live.delete(cancel), run()));
    live.add(cancel);
    return () => (live.delete(cancel), cancel());
  };
  return { ...clock, schedule, live };
}

describe('a session', () => {
  it('tells listeners of moves, rejections and deadlines, until they leave', () => {
    const { session, clock } = table(game);
    const heard = [];
    session.subscribe((view, events) =>
      heard.push([view.attemptsLeft, ...events.map(({ type }) => type)]),
    );
    const gone = vi.fn();
    session.subscribe(gone)();
    session.send(guess('z'));
    session.send(guess('z'));
    clock.advance(60_000);
    expect(heard).toEqual([
      [7, 'miss'],
      [7, 'rejected'],
      [7, 'round-lost', 'over'],
    ]);
    expect(gone).not.toHaveBeenCalled();
  });

  it('keeps the identity of view and result until something changes', () => {
    const { session, clock } = table(game);
    const { view, result } = session;
    clock.advance(500);
    session.send(guess('3'));
    expect(session.view).toBe(view);
    expect(session.result).toBe(result);
    session.send(guess('a'));
    expect(session.view).not.toBe(view);
    expect(session.result.score).toBe(10);
  });

  it('says nothing when its timer fires early, and sets it again', () => {
    const timers = [];
    const clock = { now: () => 0, schedule: (_, run) => (timers.push(run), () => {}) };
    const heard = vi.fn();
    createSession(game, { clock }).subscribe(heard);
    timers[0]();
    expect([timers.length, heard.mock.calls]).toEqual([2, []]);
  });

  it('replays moves that were made in the same millisecond', () => {
    const { session } = table(game);
    for (const letter of 'ga') session.send(guess(letter));
    expect(replay(game, session.recording())).toEqual(session.state);
    expectError(() => replay(game, null), 'invalid-recording', 'recording: expected an object');
  });

  it('refuses a recording with a forbidden move, whether or not the digest counts it', () => {
    const words = { answers: ['gatos'], guesses: ['perro'] };
    const forged = table(wordle({ words: { ...words, guesses: null } })).session;
    const empty = forged.recording();
    forged.send({ type: 'guess', word: 'aeiou' });
    for (const recording of [forged.recording(), { ...forged.recording(), digest: empty.digest }])
      expectError(
        () => replay(wordle({ words }), recording),
        'replay-mismatch',
        'moves.0 is a move',
      );
  });

  it('starts a new game from a save of null, as storage gives for nothing', () => {
    const { session } = table(game, { save: null, seed: 'abc' });
    expect(session.state).toEqual(game.start('abc'));
  });

  it('asks for a seed in a runtime with no crypto', () => {
    vi.stubGlobal('crypto', undefined);
    onTestFinished(() => vi.unstubAllGlobals());
    expectError(() => createSession(game), 'invalid-options', 'Give a `seed`');
    expect(table(game).session.result.over).toBe(false);
  });

  it('keeps the order of events when a listener moves, or throws', () => {
    const { session } = table(game);
    const heard = [];
    session.subscribe((_, [event]) => event.letter === 'a' && session.send(guess('t')));
    session.subscribe(() => {
      throw new Error('broken listener');
    });
    session.subscribe((_, [event]) => heard.push(event.letter));
    expect(() => session.send(guess('a'))).toThrow('broken listener');
    expect(() => session.send(guess('g'))).toThrow('broken listener');
    expect(heard).toEqual(['a', 't', 'g']);
  });

  it('does not call a listener that an earlier one has just removed', () => {
    const { session } = table(game);
    const later = vi.fn();
    session.subscribe(() => leave());
    const leave = session.subscribe(later);
    session.send(guess('a'));
    expect(later).not.toHaveBeenCalled();
  });

  it('keeps one timer, and none when paused, idle or disposed', () => {
    const clock = countingClock();
    const session = createSession(game, { clock });
    const counts = [
      () => session.send(guess('a')),
      session.pause,
      session.resume,
      () => clock.advance(60_000),
    ].map((act) => (act(), clock.live.size));
    expect(counts).toEqual([1, 0, 1, 0]);
    createSession(game, { clock }).dispose();
    expect(clock.live.size).toBe(0);
  });

  it('does not count paused time, and rejects moves meanwhile', () => {
    const { session, clock } = table(game);
    const listener = vi.fn();
    session.subscribe(listener);
    clock.advance(1000);
    session.pause();
    session.pause();
    expect(listener.mock.calls).toEqual([[session.view, []]]);
    clock.advance(600_000);
    expect(session.send(guess('a'))).toEqual(rejected('paused'));
    expect([session.paused, session.now()]).toEqual([true, 1000]);
    session.resume();
    clock.advance(58_999);
    expect([session.paused, session.view.phase]).toEqual([false, 'playing']);
    clock.advance(1);
    expect(session.view.phase).toBe('over');
  });

  it('stays stopped once disposed', () => {
    const { session } = table(game);
    const listener = vi.fn();
    session.subscribe(listener);
    session.dispose();
    session.resume();
    expect(session.send(guess('a'))).toEqual(rejected('disposed'));
    expect(listener).not.toHaveBeenCalled();
  });

  it('applies a deadline whose timer is late before a move, and in a recording', () => {
    let now = 0.25;
    const session = createSession(game, { clock: { now: () => now, schedule: () => () => {} } });
    now = 70_000.5;
    expect(replay(game, session.recording()).outcome).toBe('time');
    expect(session.send(guess('a')).map(({ type }) => type)).toEqual([
      'round-lost',
      'over',
      'rejected',
    ]);
    expect([session.now(), session.result.timeMs, session.save().moves]).toEqual([
      70_000,
      60_000,
      [],
    ]);
  });

  it('draws a seed of its own', () => {
    expect(table(game, {}).session.save().seed).not.toBe(table(game, {}).session.save().seed);
  });

  it.each([
    [{ seed: 7 }, 'options.seed: expected a string (0 to 200), got 7'],
    [{ clock: {} }, 'options.clock.now: expected a function, got undefined'],
    [{ sead: 'a' }, 'options.sead: expected no such field'],
    [{ seed: 'a', save: {} }, 'options.seed: expected none beside a save'],
  ])('refuses the options %j', (options, message) => {
    expectError(() => createSession(game, options), 'invalid-options', message);
  });

  it('refuses a malformed action', () => {
    expectError(() => table(game).session.send({ type: 'tick' }), 'invalid-action', '"tick"');
  });
});

function played() {
  const { session, clock } = table(game);
  for (const letter of 'azz') {
    clock.advance(1000);
    session.send(guess(letter));
  }
  return session;
}

describe('a save', () => {
  const save = json(played().save());

  it('holds the accepted moves', () => {
    expect(save).toEqual({
      format: 1,
      game: 'hangman',
      seed: 'test',
      now: 3000,
      state: expect.any(Object),
      moves: [
        { at: 1000, action: guess('a') },
        { at: 2000, action: guess('z') },
      ],
    });
  });

  it('goes on with its own time, word and rules, whatever the game has now', () => {
    const other = hangman({ themes: [{ id: 'b', name: 'B', words: ['perro'] }], attempts: 2 });
    const { session, clock } = table(other, { save });
    expect(session.view).toEqual(played().view);
    clock.advance(57_000);
    expect(session.view.word).toBe('gato');
  });

  it('can still be replayed after a restore', () => {
    const { session } = table(game, { save });
    session.send(guess('g'));
    expect(replay(game, json(session.recording()))).toEqual(session.state);
  });

  it.each([
    [7, 'save: expected an object, got 7'],
    ['{"format":1}', 'save: expected an object'],
    [[], 'save: expected an object, got a list of 0'],
    [edited(save, { game: 'wordle' }), 'save.game: expected "hangman", got "wordle"'],
    [edited(save, { now: 1500 }), 'save.moves.1.at: expected 1000 to 1500, got 2000'],
    [edited(save, { 'moves.1.at': 999 }), 'save.moves.1.at: expected 1000 to 3000, got 999'],
    [edited(save, { now: 0.5 }), 'save.now: expected an integer (0 or more), got 0.5'],
    [edited(save, { moves: {} }), 'save.moves: expected a list (0 to 1000000), got an object'],
    [
      edited(save, { 'moves.0.action.letter': 5 }),
      'save.moves.0.action.letter: expected a string (0 to 200), got 5',
    ],
    [edited(save, { 'state.misses': 'g' }), 'save.state.misses'],
    [
      edited(save, { seed: 'x'.repeat(201) }),
      `save.seed: expected a string (0 to 200), got "${'x'.repeat(40)}…"`,
    ],
  ])('is refused when broken: %#', (broken, message) => {
    expectError(() => table(game, { save: broken }), 'invalid-save', message);
  });

  it('is told apart when it comes from a newer release', () => {
    expectError(
      () => table(game, { save: { format: 2 } }),
      'newer-format',
      'save.format: expected 1 or older, got 2',
    );
  });
});

describe('a recording', () => {
  const recording = json(played().recording());

  it('has a digest in place of the state', () => {
    const { state, ...history } = played().save();
    expect(recording).toEqual({ ...history, digest: expect.stringMatching(/^[0-9a-f]{32}$/) });
    expect(replay(game, recording)).toEqual(state);
  });

  it('does not replay with other moves or options', () => {
    expectError(
      () => replay(game, edited(recording, { 'moves.0.action.letter': 'o' })),
      'replay-mismatch',
      recording.digest,
    );
    expectError(
      () => replay(hangman({ themes: [{ id: 'a', name: 'A', words: ['gata'] }] }), recording),
      'replay-mismatch',
      'differ',
    );
    expectError(
      () => replay(game, edited(recording, { digest: null })),
      'invalid-recording',
      'recording.digest',
    );
  });
});
