// A player as a program has them, on a line that ends in this process or at a server.
import { TICK } from '../game.js';
import { createRemote } from '../remote/remote.js';
import type { Remote, RemoteOptions } from '../remote/types.js';
import type {
  PlayerLine,
  PuzzleArchive,
  PuzzleAsked,
  PuzzleExport,
  PuzzleName,
  PuzzleStatistics,
  PuzzleTotals,
  PuzzleUpdate,
} from './protocol.js';
import { isFinal, RefusalError } from './refusal.js';
import { sharedText, type ShareOptions } from './share.js';

/** One game of a puzzle. It is a `Playable`, and each move is sent until it is stored. */
export interface OpenPuzzle<
  Action,
  View,
  Event,
  Mode = string | null,
  Review = unknown,
> extends Omit<Remote<Action, View, Event>, 'send' | 'receive'> {
  /** Which game it is. */
  readonly puzzle: PuzzleName;
  /** The newest answer about it, with the statistics and the time until tomorrow. */
  readonly latest: PuzzleUpdate<View, Event, Mode>;
  /** Makes a move. It resolves once the move is answered or refused, and never rejects. */
  send(this: void, action: Action): Promise<void>;
  /** Starts the clock of a timed game, as its first move would. */
  start(this: void): Promise<void>;
  /** Chooses the mode of new games, and of this one if it is not begun. */
  chooseMode(this: void, mode: Mode & string): Promise<void>;
  /** The coach's verdicts, once it is over. */
  review(this: void): Promise<readonly Review[]>;
  /** The text to share, or `null` until it is over. */
  share(this: void, options?: ShareOptions): string | null;
}

/** One player's puzzles. Its methods need no `this`, and reject with a `RecreoError`. */
export interface PuzzlePlayer<Action, View, Event, Mode = string | null, Review = unknown> {
  /** Opens `today`, the default; `free`; or a day by its number. */
  open(
    this: void,
    puzzle?: PuzzleAsked,
    options?: RemoteOptions,
  ): Promise<OpenPuzzle<Action, View, Event, Mode, Review>>;
  /** How they stand with the days from one to another, both included. */
  archive(this: void, from: number, to: number): Promise<PuzzleArchive>;
  /** Their totals and streaks. */
  statistics(this: void): Promise<PuzzleStatistics>;
  /** How everyone did on a day that this player has finished. */
  totals(this: void, day: number): Promise<PuzzleTotals>;
  /** All that is kept of them. */
  export(this: void): Promise<PuzzleExport<View>>;
  /** Deletes all that is kept of them, as a guest too. The days' totals name nobody, and stay. */
  erase(this: void): Promise<void>;
}

export type AnyPlayer = PuzzlePlayer<unknown, unknown, unknown>;
type Update = PuzzleUpdate<unknown, unknown>;
/** A choice of mode goes in line with the moves, so that none overtakes it. */
type Sent = { readonly action: unknown } | { readonly mode: string };

function openPuzzle(
  line: PlayerLine,
  first: Update,
  options: RemoteOptions | undefined,
): OpenPuzzle<unknown, unknown, unknown> {
  const { puzzle, player } = first;
  const waiting = new Map<Sent, () => void>();
  let latest = first;
  let isClosed = false;

  function take(update: Update): Update {
    if (update.player !== player)
      throw new RefusalError('other-player', 'Someone has logged in or out.');
    if (update.seq >= latest.seq) latest = update;
    return update;
  }

  const remote = createRemote(
    {
      open: () => line.open(puzzle).then(take),
      send: (sent: Sent, id) =>
        line.post(puzzle, 'mode' in sent ? sent : { ...sent, id }, player).then(take),
      isRefusal: isFinal,
    },
    first,
    options,
  );

  function settle(): void {
    const pending = isClosed ? [] : remote.pending;
    for (const [sent, resolve] of waiting)
      if (!pending.includes(sent) && waiting.delete(sent)) resolve();
  }
  remote.subscribe(settle);

  const send = (sent: Sent): Promise<void> =>
    new Promise((resolve) => {
      waiting.set(sent, resolve);
      remote.send(sent);
      settle();
    });

  return {
    puzzle,
    get latest() {
      return latest;
    },
    get view() {
      return remote.view;
    },
    get result() {
      return remote.result;
    },
    get pending() {
      return remote.pending.flatMap((sent) =>
        'action' in sent && sent.action !== TICK ? [sent.action] : [],
      );
    },
    get status() {
      return remote.status;
    },
    get error() {
      return remote.error;
    },
    now: remote.now,
    subscribe: remote.subscribe,
    refresh: remote.refresh,
    send: (action) => send({ action }),
    start: () => send({ action: TICK }),
    chooseMode: (mode) => send({ mode }),
    review: async () => (await line.review(puzzle)).reviews,
    share: (given) =>
      latest.shared &&
      sharedText(latest.shared, { puzzle: typeof puzzle === 'number' ? puzzle : null, ...given }),
    close() {
      isClosed = true;
      remote.close();
      settle();
    },
  };
}

export const playerOn = (line: PlayerLine): AnyPlayer => ({
  open: async (asked = 'today', options) => openPuzzle(line, await line.open(asked), options),
  archive: (from, to) => line.archive(from, to),
  statistics: async () => (await line.summary()).statistics,
  totals: (day) => line.totals(day),
  export: () => line.export(),
  erase: () => line.erase(),
});
