import type { Clock } from '../clock.js';
import { digest } from '../digest.js';
import { givesUp, TICK, type Game, type Rejected, type Step } from '../game.js';
import { fieldError } from '../field-error.js';
import { anything, callback, object, optional, strictObject, string } from '../schema.js';
import { reject } from '../stepper.js';
import { randomSeed, systemClock } from '../system.js';
import { createEmitter } from './emitter.js';
import { checkGame } from '../check-game.js';
import type { Listener, Playable } from './playable.js';
import type { Recording } from './recording.js';
import { FORMAT, parseSave, type Save } from './save.js';

/** How a session starts. */
export interface SessionOptions {
  /** Fixes the game. The default is a random one. */
  readonly seed?: string | undefined;
  /**
   * What {@link Session.save} gave, to go on from there. It is checked, so it may be anything. With
   * `null`, which storage gives for nothing, a new game starts.
   */
  readonly save?: unknown;
  /** The default is `systemClock`. */
  readonly clock?: Clock | undefined;
}

/** A game's events, and the rejections that a session adds to them. */
export type SessionEvent<Event> = Event | Rejected<'paused' | 'disposed'>;

/** One change to a session, secrets included: the state after it, and its events. */
export interface SessionStep<State, Action, Event> extends Step<State, SessionEvent<Event>> {
  /** The move that was sent, or `null` if time or a pause made the change. */
  readonly action: Action | null;
}

/** A game that is running on a clock. Its methods need no `this`. */
export interface Session<State, Action, View, Event> extends Playable<
  Action,
  View,
  SessionEvent<Event>
> {
  /** The whole state, secrets included. */
  readonly state: State;
  readonly paused: boolean;
  now(this: void): number;
  /**
   * Makes a move, and returns its events after those of any deadline that was due.
   *
   * @throws {@link RecreoError} if the action is malformed.
   */
  send(this: void, action: Action): readonly SessionEvent<Event>[];
  /** Adds a listener. Pausing and resuming call it with no events. */
  subscribe(this: void, listener: Listener<View, SessionEvent<Event>>): () => void;
  /**
   * As `subscribe`, for whoever holds the state. Each step brings its own, since `state` has
   * already moved on when an earlier listener has made a move.
   */
  subscribeToSteps(
    this: void,
    listener: (step: SessionStep<State, Action, Event>) => void,
  ): () => void;
  /** Stops game time. Until `resume`, every move but giving up is rejected. */
  pause(this: void): void;
  resume(this: void): void;
  /** Stops for good, and drops the timer and the listeners. It can still be read and saved. */
  dispose(this: void): void;
  /** The game so far, for `createSession(game, { save })`. */
  save(this: void): Save<State, Action>;
  /** The game so far, for `replay`. */
  recording(this: void): Recording<Action>;
}

function opening<State, Action>(
  game: Game<State, Action, unknown, unknown>,
  { seed, save }: SessionOptions,
): Save<State, Action> {
  if (save === undefined || save === null) {
    seed ??= randomSeed();
    return { format: FORMAT, game: game.id, seed, now: 0, moves: [], state: game.start(seed) };
  }
  if (seed !== undefined)
    throw fieldError('invalid-options', 'options.seed', 'none beside a save', seed);
  return parseSave(game, save);
}

function checkOptions(options: SessionOptions): void {
  const schema = strictObject({
    seed: optional(string()),
    save: anything,
    clock: optional(object({ now: callback(), schedule: callback() })),
  });
  schema(options, 'invalid-options', 'options');
}

/**
 * Runs a game on a clock, with one timer for its next deadline and none when it has none.
 *
 * @throws {@link RecreoError} for a part that the game lacks, a bad option or a damaged save.
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 *
 * const session = createSession(memory(), { seed: 'abc' });
 * session.subscribe((view) => console.log(view.phase, view.lit));
 * ```
 */
export function createSession<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  options: SessionOptions = {},
): Session<State, Action, View, Event> {
  checkGame(game);
  checkOptions(options);
  const clock = options.clock ?? systemClock;
  const start = opening(game, options);
  const moves = [...start.moves];
  const emitter = createEmitter<{ view: View; step: SessionStep<State, Action, Event> }>();

  let status: 'running' | 'paused' | 'disposed' = 'running';
  let state = start.state;
  let view = game.view(state);
  let result = game.result(state);
  /** The game time when the clock last started or stopped, and the clock's own time then. */
  let mark = { game: start.now, clock: clock.now() };
  let timer: { readonly due: number; readonly cancel: () => void } | undefined;

  const now = (): number =>
    status === 'running' ? mark.game + Math.floor(clock.now() - mark.clock) : mark.game;

  const catchUp = (at = now()): Step<State, Event> => game.step(state, TICK, at);

  const history = () => ({ format: start.format, game: game.id, seed: start.seed, now: now() });

  function setTimer(): void {
    const due = status === 'running' ? game.deadline(state) : null;
    if (due === timer?.due) return;
    timer?.cancel();
    timer = undefined;
    if (due === null) return;
    const cancel = clock.schedule(Math.max(0, due - now()), () => {
      timer = undefined;
      commit(catchUp(), null);
    });
    timer = { due, cancel };
  }

  function commit(
    { state: next, events }: Step<State, SessionEvent<Event>>,
    action: Action | null,
    isNews = events.length > 0,
  ): void {
    const changed = next !== state;
    if (changed) {
      state = next;
      view = game.view(state);
      result = game.result(state);
    }
    setTimer();
    if (changed || isNews) emitter.tell({ view, step: { state: next, events, action } });
  }

  function setStatus(next: typeof status): void {
    mark = { game: now(), clock: clock.now() };
    status = next;
  }

  function become(next: typeof status): void {
    if (status === next || status === 'disposed') return;
    setStatus(next);
    commit(catchUp(), null, true);
  }

  function play(action: Action): Step<State, SessionEvent<Event>> {
    if (status === 'disposed' || (status === 'paused' && !givesUp(game, action))) {
      return reject(state, status);
    }
    const at = now();
    const isDue = at >= (game.deadline(state) ?? Infinity);
    const before = isDue ? catchUp(at) : { state, events: [] };
    const after = game.step(before.state, action, at);
    if (after.state !== before.state) {
      moves.push({ at, action });
      // A paused board is covered, which would hide the result of a game that was given up.
      if (status === 'paused' && game.result(after.state).over) setStatus('running');
    }
    if (before.events.length === 0) return after;
    return { state: after.state, events: [...before.events, ...after.events] };
  }

  setTimer();
  return {
    get state() {
      return state;
    },
    get view() {
      return view;
    },
    get result() {
      return result;
    },
    get paused() {
      return status === 'paused';
    },
    now,
    send(given) {
      const action = game.parseAction(given);
      const step = play(action);
      commit(step, action);
      return step.events;
    },
    subscribe: (listener) => emitter.add((news) => listener(news.view, news.step.events)),
    subscribeToSteps: (listener) => emitter.add((news) => listener(news.step)),
    pause: () => become('paused'),
    resume: () => become('running'),
    dispose() {
      emitter.clear();
      become('disposed');
    },
    save: () => ({ ...history(), state, moves: [...moves] }),
    recording() {
      const taken = history();
      return { ...taken, digest: digest(catchUp(taken.now).state), moves: [...moves] };
    },
  };
}
