import { TICK, type Game, type Tick } from '../game.js';
import type { Update } from '../remote/types.js';
import { callback, defaulted, optional, satisfying, strictObject, text } from '../schema.js';
import { checkGame } from '../session/check-game.js';
import { gameTime } from '../stepper.js';
import { randomSeed, wallTime } from '../system.js';
import { hostedGameSchema, replyTo, withReply, type HostedGame } from './hosted-game.js';
import { FORMAT, recordsIn, storeSchema } from './records.js';
import type { Store } from './store.js';

/** The options of {@link createHost}. */
export interface HostOptions {
  /** Where the games are kept. */
  readonly store: Store;
  /** The time, in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
  /** The seed of every new game, or a function that gives each its own. The default is random. */
  readonly seed?: string | ((key: string) => string) | undefined;
}

/**
 * How a hosted game stands. It can go to the game's one player as it is. A match's events are all
 * of its players', so those go through `eventsFor` first.
 */
export interface HostUpdate<View, Event> extends Update<View, Event> {
  /** The game time at which time alone next changes the game, `dueAt - now` from now, or `null`. */
  readonly dueAt: number | null;
}

/** What makes a call to a {@link Host} safe to repeat. */
export interface MoveOptions {
  /** Up to 200 characters. A call with an id that the key has seen changes nothing. */
  readonly id?: string | undefined;
}

/** Any number of games of one kind, each under a key of the store. Its methods need no `this`. */
export interface Host<Action, View, Event> {
  /** Starts a game, or resumes it. The events are those of the deadlines that have passed. */
  open(this: void, key: string): Promise<HostUpdate<View, Event>>;
  /**
   * Makes a move, and answers once it is stored. A repeated id gives the game as it stands, with
   * the events that the move had. The action is checked, so it may come straight from a request.
   */
  send(
    this: void,
    key: string,
    action: Action,
    options?: MoveOptions,
  ): Promise<HostUpdate<View, Event>>;
  /** Puts a new game in the place of the one that is there. */
  restart(this: void, key: string, options?: MoveOptions): Promise<HostUpdate<View, Event>>;
}

const optionsSchema = () =>
  strictObject({
    store: storeSchema,
    now: defaulted(callback<() => number>(), wallTime),
    seed: defaulted(
      satisfying<NonNullable<HostOptions['seed']>>('a text or a function', (value) =>
        ['string', 'function'].includes(typeof value),
      ),
      randomSeed,
    ),
  });

/**
 * Runs a game on a server, where its secrets stay. A host keeps nothing between calls and has no
 * timer, so any number of processes or serverless functions can share a store.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { createHost, memoryStore, secureRng } from '@recreo/core/server';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const host = createHost(hangman({ themes, rng: secureRng }), { store: memoryStore() });
 * const { view, events } = await host.send('ana', { type: 'guess', letter: 'a' }, { id: '1' });
 * ```
 */
export function createHost<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  options: HostOptions,
): Host<Action, View, Event> {
  checkGame(game);
  type Hosted = HostedGame<State, Event>;
  const { store, now: clock, seed } = optionsSchema()(options, 'invalid-options', 'options');
  const records = recordsIn(store, hostedGameSchema(game));

  const start = (key: string, time: number, before: Hosted | null): Hosted => ({
    format: FORMAT,
    game: game.id,
    seq: (before?.seq ?? 0) + 1,
    startedAt: time,
    now: 0,
    state: game.start(typeof seed === 'string' ? seed : seed(key)),
    ids: before?.ids ?? [],
    replies: [],
  });

  function advance(hosted: Hosted, action: Action | Tick, time: number) {
    const now = gameTime(time - hosted.startedAt, hosted.now);
    const { state, events } = game.step(hosted.state, action, now);
    const seq = state === hosted.state ? hosted.seq : hosted.seq + 1;
    return { next: { ...hosted, seq, now, state }, events };
  }

  const updateOf = ({ seq, now, state }: Hosted, events: readonly Event[]) => ({
    seq,
    now,
    view: game.view(state),
    result: game.result(state),
    events,
    dueAt: game.deadline(state),
  });

  /** A repeated id makes no move. It gets the events that it had, and those of any deadlines since. */
  function repeat(hosted: Hosted, earlier: readonly Event[], time: number) {
    const { next, events } = advance(hosted, TICK, time);
    const answer = updateOf(next, [...earlier, ...events]);
    return { answer, write: next.seq === hosted.seq ? undefined : next };
  }

  async function play(key: string, action: Action | Tick, given: MoveOptions, isRestart = false) {
    text(1, 1000)(key, 'invalid-argument', 'key');
    const { id } = strictObject({ id: optional(text(1)) })(given, 'invalid-options', 'options');
    // A write may land and still throw. So a call without an id gets one, to know its own write by.
    const callId = id ?? randomSeed();

    return records.change(key, (stored) => {
      const time = gameTime(clock(), 0);
      const earlier = stored && replyTo(stored, callId);
      if (earlier) return repeat(stored, earlier, time);

      const hosted = stored && !isRestart ? stored : start(key, time, stored);
      const { next, events } = advance(hosted, action, time);
      // The id of a rejected move is stored too, or a late copy could find the move allowed.
      const mustStore = next.seq !== stored?.seq || id !== undefined;
      const write = mustStore ? withReply(next, callId, events) : undefined;
      return { answer: updateOf(next, events), write };
    });
  }

  return {
    open: (key) => play(key, TICK, {}),
    send: async (key, action, given = {}) => play(key, game.parseAction(action), given),
    restart: (key, given = {}) => play(key, TICK, given, true),
  };
}
