// One open game of a puzzle. It works the same on a local store and over HTTP.
import { TICK } from '../game.js';
import { createRemote } from '../remote/remote.js';
import type { Remote, RemoteOptions } from '../remote/types.js';
import { randomSeed } from '../system.js';
import type { PlayerLine, PuzzleMove, PuzzleName, PuzzleUpdate } from './protocol.js';
import { isFinal, RefusalError, retryMsOf } from './refusal.js';
import { sharedText, type ShareOptions } from '../share.js';
import type { WaitingMove, WaitingMoves } from './waiting.js';

/** The options of opening a puzzle. */
export interface OpenOptions extends RemoteOptions {
  /** Gives up the request that opens it. */
  readonly signal?: AbortSignal | undefined;
  /** Hears of each later request that the server refuses, and whether it was a move. */
  readonly onRefusal?: ((error: unknown, wasMove: boolean) => void) | undefined;
}

/** One game of a puzzle. It is a `Playable`, and each move is sent until it is stored. */
export interface OpenPuzzle<
  Action,
  View,
  Event,
  Mode = string | null,
  Review = unknown,
> extends Omit<Remote<Action, View, Event>, 'send' | 'receive' | 'pause' | 'resume' | 'paused'> {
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
  /** Closes it once the moves that are on their way have been answered. */
  leave(this: void): void;
  /** The text to share, or `null` until it is over. */
  share(this: void, options?: ShareOptions): string | null;
}

type Update = PuzzleUpdate<unknown, unknown>;

export function openPuzzle(
  line: PlayerLine,
  kept: WaitingMoves,
  first: Update,
  { signal, onRefusal, ...options }: OpenOptions = {},
): OpenPuzzle<unknown, unknown, unknown> {
  const { puzzle, player } = first;
  const waiting = new Map<WaitingMove, () => void>();
  let latest = first;
  let state: 'open' | 'leaving' | 'closed' = 'open';

  async function take(answer: Promise<Update>, isMove: boolean): Promise<Update> {
    try {
      const update = await answer;
      if (update.player !== player)
        throw new RefusalError('other-player', 'Someone has logged in or out.');
      if (update.seq >= latest.seq) latest = update;
      return update;
    } catch (error) {
      if (isFinal(error) && state === 'open') onRefusal?.(error, isMove);
      throw error;
    }
  }

  const remote = createRemote(
    {
      open: () => take(line.open(puzzle), false),
      send: ({ move }: WaitingMove) => take(line.post(puzzle, move, player), true),
      isRefusal: isFinal,
      retryMs: retryMsOf,
    },
    first,
    options,
  );

  function close(): void {
    state = 'closed';
    remote.close();
    for (const [sent, resolve] of waiting) {
      kept.release(sent);
      resolve();
    }
    waiting.clear();
  }

  remote.subscribe(() => {
    for (const [sent, resolve] of waiting) {
      if (remote.pending.includes(sent)) continue;
      waiting.delete(sent);
      kept.remove(sent);
      resolve();
    }
    if (state === 'leaving' && waiting.size === 0) close();
  });

  /** A choice of mode is queued with the moves, so that none overtakes it. */
  function send(move: PuzzleMove<unknown>, id = randomSeed()): Promise<void> {
    return new Promise((resolve) => {
      if (state === 'closed') {
        resolve();
        return;
      }
      const sent = { id, player, puzzle, move };
      waiting.set(sent, resolve);
      kept.add(sent, { isLeaving: () => state === 'leaving', close });
      remote.send(sent);
    });
  }
  const act = (action: unknown, id = randomSeed()): Promise<void> => send({ action, id }, id);
  for (const { move, id } of kept.takeOver(player, puzzle)) void send(move, id);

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
      return remote.pending.flatMap(({ move }) =>
        'action' in move && move.action !== TICK ? [move.action] : [],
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
    send: (action) => act(action),
    start: () => act(TICK),
    chooseMode: (mode) => send({ mode }),
    review: async () => (await line.review(puzzle)).reviews,
    share: (given) =>
      latest.shared &&
      sharedText(latest.shared, { puzzle: typeof puzzle === 'number' ? puzzle : null, ...given }),
    leave() {
      if (waiting.size === 0) close();
      else state = 'leaving';
    },
    close,
  };
}
