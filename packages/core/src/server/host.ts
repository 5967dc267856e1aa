import { RecreoError } from '../error.js';
import { TICK, type AnyGame, type Game } from '../game.js';
import type {
  MatchEvent,
  MatchGame,
  MatchState,
  MatchView,
  SeatAction,
  SeatView,
} from '../match/types.js';
import type { Update } from '../remote/types.js';
import { SECURE_SEED } from '../rng.js';
import { callback, defaulted, optional, satisfying, strictObject, string } from '../schema.js';
import { checkGame } from '../check-game.js';
import { randomSeed, wallTime } from '../system.js';
import { hostedGames, type HostedGames, type Standing } from './hosted-games.js';
import { storeSchema, type Store } from '../stores/store.js';

/** The options of {@link createHost}. */
export interface HostOptions {
  /** Where the games are kept. */
  readonly store: Store;
  /** The time, in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
  /**
   * The seed of every new game, or a function that gives each its own. The default is a random one,
   * with which `seededRng` is cryptographic.
   */
  readonly seed?: string | ((key: string) => string) | undefined;
}

/** How a hosted game stands. It holds no secret, so it can go to the player as it is. */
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

/** One player's connection to a hosted match. It is a transport for `createRemote`. */
export interface HostedSeat<Action, View, Event> {
  /** The match as that player may see it. */
  open(this: void): Promise<HostUpdate<SeatView<View>, MatchEvent<Event>>>;
  /** Makes a move as that player, whomever the action names. Each player has ids of their own. */
  send(
    this: void,
    action: SeatAction<Action>,
    id?: string,
  ): Promise<HostUpdate<SeatView<View>, MatchEvent<Event>>>;
  /** Whether an error is the caller's own fault, so that sending again is no use. */
  isRefusal(this: void, error: unknown): boolean;
}

/** A host of matches. `open` and `restart` give what a spectator may see, and moves go by a seat. */
export interface MatchHost<Action, View, Event> extends Omit<
  Host<never, MatchView, MatchEvent<Event>>,
  'send'
> {
  /**
   * One player's way into the match under a key.
   *
   * @param player - Whom your server has identified. It never comes from a request's body.
   */
  seat(this: void, key: string, player: string): HostedSeat<Action, View, Event>;
}

type AnyMatch = MatchGame<unknown, unknown, unknown, unknown>;

/** No player has this name, so what it is shown is public. */
const NOBODY = '';

const isRefusal = (error: unknown): boolean =>
  error instanceof RecreoError && !error.code.startsWith('store-');

const optionsSchema = () =>
  strictObject({
    store: storeSchema,
    now: defaulted(callback<() => number>(), wallTime),
    seed: defaulted(
      satisfying<NonNullable<HostOptions['seed']>>('a string or a function', (value) =>
        ['string', 'function'].includes(typeof value),
      ),
      () => SECURE_SEED + randomSeed(),
    ),
  });

/** Runs matches on a server. Each player gets a seat, with only their own view and events. */
export function createHost<State, Action, View, Event>(
  game: MatchGame<State, Action, View, Event>,
  options: HostOptions,
): MatchHost<Action, View, Event>;
/**
 * Runs a game on a server, where its secrets stay. A host keeps nothing between calls and has no
 * timer, so any number of processes or serverless functions can share a store.
 *
 * A call that throws may have stored its move, so send it again with the same `id`. A key remembers
 * its last 1,000 ids and the events of the last 100, and a seat 50 and 5. Each host reads its own
 * clock: game time never runs back, but a host that is ahead passes a deadline early.
 *
 * Calls reject with `invalid-action`; `invalid-save` or `newer-format`, for stored data that is
 * then left alone; `store-conflict`, after a hundred lost writes; `store-timeout`, after five
 * seconds; or `store-broken`.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { createHost, memoryStore } from '@recreo/core/server';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const host = createHost(hangman({ themes }), { store: memoryStore() });
 * const { view, events } = await host.send('ana', { type: 'guess', letter: 'a' }, { id: '1' });
 * ```
 */
export function createHost<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  options: HostOptions,
): Host<Action, View, Event>;
export function createHost(game: AnyGame, options: HostOptions): object {
  checkGame(game);
  const games = hostedGames(game, optionsSchema()(options, 'invalid-options', 'options'));
  return 'viewFor' in game ? matchHost(game as AnyMatch, games) : gameHost(game, games);
}

const moveOptions = /* @__PURE__ */ (() => strictObject({ id: optional(string(1)) }))();

const idIn = (options: MoveOptions): string | undefined =>
  moveOptions(options, 'invalid-options', 'options').id;

function gameHost(game: AnyGame, games: HostedGames): Host<unknown, unknown, unknown> {
  const shown = ({ state, ...update }: Standing) => ({
    ...update,
    view: game.view(state),
    result: game.result(state),
  });
  return {
    open: async (key) => shown(await games.play(key, TICK, {})),
    send: async (key, action, options = {}) =>
      shown(await games.play(key, game.parseAction(action), { id: idIn(options) })),
    restart: async (key, options = {}) =>
      shown(await games.play(key, TICK, { id: idIn(options), isRestart: true })),
  };
}

function matchHost(
  match: AnyMatch,
  games: HostedGames,
): MatchHost<unknown, unknown, unknown> & { send(): Promise<never> } {
  const shownTo = (player: string, standing: Standing) => {
    const { state, events, ...update } = standing as Standing<
      MatchState<unknown>,
      MatchEvent<unknown>
    >;
    return {
      ...update,
      view: match.viewFor(state, player),
      result: player === NOBODY ? match.result(state) : match.resultFor(state, player),
      events: match.eventsFor(events, player),
    };
  };
  const bySeat = "A match's moves go through `host.seat(key, player)`, which says whose they are.";
  return {
    open: async (key) => shownTo(NOBODY, await games.play(key, TICK, {})),
    send: () => Promise.reject(new RecreoError('invalid-argument', bySeat)),
    restart: async (key, options = {}) =>
      shownTo(NOBODY, await games.play(key, TICK, { id: idIn(options), isRestart: true })),
    seat(key, player) {
      string(1)(player, 'invalid-argument', 'player');
      return {
        open: async () => shownTo(player, await games.play(key, TICK, { player })),
        async send(action, id) {
          const move = match.parseAction({ ...action, player });
          return shownTo(player, await games.play(key, move, { id: idIn({ id }), player }));
        },
        isRefusal,
      };
    },
  };
}
