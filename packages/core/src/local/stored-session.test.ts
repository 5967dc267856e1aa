import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hangman, wordle } from '../index.js';
import { device, guess, words } from './device.fixture.js';
import { StoredSession } from './index.js';

const game = wordle({ words, answer: 'gatos' });
const timed = hangman({ themes: [{ id: 'a', name: 'A', words: ['oso'] }], jokers: [] });
const wordsOf = (session) => session.view.rows.map(({ word }) => word);

function browser() {
  const own = device();
  const open = (plan) =>
    new StoredSession({ game, keys: ['k'], opens: 'either', ...plan }, own.data());
  const stored = (name = 'game:k') => JSON.parse(own.items.get(`test:${name}`) ?? 'null');
  function play(list, plan) {
    const session = open(plan);
    for (const word of list) session.send(guess(word));
    return session;
  }
  return { ...own, open, play, stored };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('opening', () => {
  it('starts anew if told to, or if the saved game was closed, with its own flags and deal', () => {
    const { open, play, stored } = browser();
    const first = play(['salsa'], { deal: { word: 'a' } });
    first.raise('hinted');
    first.raise('hinted');
    open({ deal: { word: 'b' } }).send(guess('libro'));
    expect(stored()).toMatchObject({ flags: ['hinted'], deal: { word: 'a' } });

    const fresh = open({ opens: 'new', seed: 's', deal: { word: 'b' } });
    expect([fresh.isRestored, fresh.has('hinted'), fresh.seed, wordsOf(fresh)]).toEqual([
      false,
      false,
      's',
      [],
    ]);
    fresh.raise('closed');
    expect([stored().deal, stored('finished').keys, open().isRestored]).toEqual([
      { word: 'b' },
      ['k'],
      false,
    ]);
  });

  it('leaves no timer of a saved game that it passes over, nor of its own', () => {
    const { open } = browser();
    const first = open({ game: timed });
    first.keepTime();
    first.dispose();
    open({ game: timed, opens: 'new' }).dispose();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('writes nothing, but copies a game from the list of an earlier release', () => {
    const { open, play, stored, items, storage } = browser();
    play(['salsa']);
    const { save } = stored();
    const writes = vi.spyOn(storage, 'setItem');
    open();
    expect(writes).not.toHaveBeenCalled();
    items.clear();
    items.set(
      'test:games',
      JSON.stringify({ format: 1, games: [{ key: 'old', save, flags: [] }] }),
    );
    open({ keys: ['k', 'old'] });
    expect(stored().save.moves).toEqual(save.moves);
  });

  it.each([
    ['damaged', { moves: 3 }, ['libro'], 0],
    ["a newer release's", { format: 99 }, undefined, 1],
  ])('plays on over a save that is %s', (_, change, kept, warnings) => {
    const { play, stored, items, onUnsaved } = browser();
    play(['salsa']);
    const text = JSON.stringify({ ...stored(), save: { ...stored().save, ...change } });
    items.set('test:game:k', text);
    expect(wordsOf(play(['libro']))).toEqual(['libro']);
    expect(items.get('test:game:k') === text ? undefined : wordsOf(play([]))).toEqual(kept);
    expect(onUnsaved).toHaveBeenCalledTimes(warnings);
  });

  it("does not hide a fault of the caller's", () => {
    const { open, play } = browser();
    const gameFor = () => {
      throw new TypeError('own');
    };
    expect(open({ gameFor }).isRestored).toBe(false);
    play(['salsa']);
    expect(() => open({ gameFor })).toThrow('own');
  });
});

describe('the time', () => {
  it('is kept for a game with a clock or a move, until it is over', () => {
    const { open, play, stored } = browser();
    const idle = open();
    idle.keepTime();
    idle.pause();
    expect([idle.hasDeadline, stored()]).toEqual([false, null]);

    const running = open({ game: timed, keys: ['t'] });
    vi.advanceTimersByTime(5000);
    running.keepTime();
    expect([running.hasDeadline, open({ game: timed, keys: ['t'] }).now()]).toEqual([true, 5000]);

    const onStore = vi.fn();
    const session = play(['salsa'], { onStore });
    session.keepTime();
    session.send(guess('gatos'));
    session.keepTime();
    expect(onStore).toHaveBeenCalledTimes(3);
  });
});

describe('beside another tab', () => {
  it.each([true, false])('takes its moves, and tells the listeners once (paused: %s)', (paused) => {
    const { open, play } = browser();
    const session = open();
    const [listener, gone] = [vi.fn(), vi.fn()];
    if (paused) session.pause();
    session.subscribe(listener);
    session.subscribe(gone)();
    play(['salsa']);
    session.catchUp();
    session.catchUp();
    expect([wordsOf(session), session.paused]).toEqual([['salsa'], paused]);
    expect([listener.mock.calls.length, gone.mock.calls.length]).toEqual([1, 0]);
  });

  it('catches up when it resumes, and never writes over what it has not seen', () => {
    const { play, open } = browser();
    const session = play(['salsa']);
    play(['libro']);
    session.pause();
    expect(wordsOf(open())).toEqual(['salsa', 'libro']);
    session.resume();
    expect([wordsOf(session), session.paused]).toEqual([['salsa', 'libro'], false]);
  });

  it('sees its flags in the same game, and adds to them', () => {
    const { play, open, stored } = browser();
    const session = play(['salsa']);
    expect(session.has('closed')).toBe(false);
    open().raise('hinted');
    expect(['hinted', 'closed'].map((flag) => session.has(flag))).toEqual([true, false]);
    session.raise('entered');
    expect([stored().flags, session.has('entered')]).toEqual([['hinted', 'entered'], true]);
  });

  it.each([
    ['another seed', 'b', 0],
    ['the same seed, begun at another time', 'a', 50],
  ])('counts as closed once that plays a game with %s', (_, seed, wait) => {
    const { play, open, stored } = browser();
    const session = play(['salsa'], { seed: 'a' });
    const other = open({ opens: 'new', seed });
    vi.advanceTimersByTime(wait);
    other.send(guess('libro'));
    expect(['closed', 'hinted'].map((flag) => session.has(flag))).toEqual([true, false]);
    session.raise('hinted');
    expect([wordsOf(session), stored().flags]).toEqual([['salsa'], []]);
  });

  it('goes on by itself if storage is emptied', () => {
    const { play, items } = browser();
    const session = play(['salsa']);
    items.clear();
    expect(session.has('closed')).toBe(true);
    session.send(guess('libro'));
    expect(wordsOf(play([]))).toEqual(['salsa', 'libro']);
  });

  it('ends with it, but not with a game that is not its own', () => {
    const { play } = browser();
    const [same, other] = [play([], { seed: 'a' }), play([], { seed: 'b' })];
    play(['gatos'], { seed: 'a' });
    for (const session of [same, other]) session.catchUp();
    expect([same.result.over, other.result.over, other.seed]).toEqual([true, false, 'b']);
  });

  it('starts over when that closes their game, unless it has not begun', () => {
    const { play, open, stored } = browser();
    const waiting = open({ seed: 'a' });
    const listener = vi.fn();
    waiting.subscribe(listener);
    const session = play(['salsa'], { seed: 'a' });
    open().raise('closed');
    for (const each of [waiting, session]) each.catchUp();
    expect([wordsOf(waiting), listener.mock.calls, wordsOf(session)]).toEqual([[], [], []]);
    session.send(guess('libro'));
    expect(stored().flags).toEqual([]);
  });
});
