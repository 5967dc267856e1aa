import { RecreoError } from '../error.js';
import { callback, object, optional, strictObject, integer } from '../schema.js';
import { createEmitter } from '../session/emitter.js';
import { randomSeed, systemClock } from '../system.js';
import { LatestUpdate } from './latest-update.js';
import { backoffMs, SILENCE_MS } from './backoff.js';
import type {
  Remote,
  RemoteEvent,
  RemoteOptions,
  RemoteStatus,
  Transport,
  Update,
} from './types.js';

/** How often a move may fail, on a transport that cannot tell a refusal from a bad connection. */
const MAX_TRIES = 5;
const REFUSED = { type: 'rejected', reason: 'refused' } as const;

interface PendingMove<Action> {
  readonly id: string;
  readonly action: Action;
  isUnderWay: boolean;
  tries: number;
}

const updateSchema = () => object({ seq: integer(), now: integer() });

function checkArguments(transport: unknown, first: unknown, options: RemoteOptions): void {
  object({ open: callback(), send: callback() })(transport, 'invalid-argument', 'transport');
  updateSchema()(first, 'invalid-argument', 'first');
  strictObject({
    onStatus: optional(callback()),
    timeoutMs: optional(integer(1)),
    clock: optional(object({ now: callback(), schedule: callback() })),
  })(options, 'invalid-options', 'options');
}

/** `fetch` resolves for an error too, and its body must not pass for the answer to a move. */
async function checkedAnswer<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  const answer = await ask();
  updateSchema()(answer, 'invalid-argument', 'answer');
  return answer;
}

/**
 * Plays a game that a server holds, over any transport. Each move gets an id, and is sent until it
 * is answered, so a lost request loses no move and a lost answer doubles none.
 *
 * @param first - How the game stands now, as `transport.open()` gives it.
 *
 * @example
 * ```ts
 * import { createRemote } from '@recreo/core/remote';
 *
 * const ask = async (body: object) =>
 *   (await fetch('/game', { method: 'POST', body: JSON.stringify(body) })).json();
 * const game = createRemote(
 *   { open: () => ask({}), send: (action, id) => ask({ action, id }) },
 *   await ask({}),
 * );
 * game.send({ type: 'guess', word: 'perro' });
 * ```
 */
export function createRemote<Action, View, Event>(
  transport: Transport<Action, View, Event>,
  first: Update<View, Event>,
  options: RemoteOptions = {},
): Remote<Action, View, Event> {
  checkArguments(transport, first, options);
  const { clock = systemClock, timeoutMs = SILENCE_MS, onStatus } = options;
  const latest = new LatestUpdate(first, clock);
  const emitter = createEmitter<{ view: View; events: readonly RemoteEvent<Event>[] }>();
  const timers = new Set<() => void>();

  let moves: PendingMove<Action>[] = [];
  let status: RemoteStatus = 'online';
  let error: unknown;
  let failures = 0;
  let isClosed = false;
  /** False while the client finds out how the game stands. Moves wait meanwhile. */
  let isInSync = true;
  /** Counts the fresh starts. A request from before the last one is no longer waited for. */
  let attempt = 0;
  /**
   * An update that came while moves were pending. Its view may already show one of them, so the
   * listeners get it together with that move's answer.
   */
  let withheld: Update<View, Event> | undefined;
  let cancelDeadline: (() => void) | undefined;

  function after(delayMs: number, run: () => void): () => void {
    const cancel = clock.schedule(delayMs, run);
    timers.add(cancel);
    return () => {
      timers.delete(cancel);
      cancel();
    };
  }

  function setStatus(next: RemoteStatus, cause?: unknown): void {
    if (isClosed || (next === status && cause === error)) return;
    status = next;
    error = cause;
    onStatus?.(status, error);
  }

  function abandonRequests(): void {
    attempt++;
    isInSync = false;
    for (const cancel of timers) cancel();
    timers.clear();
    for (const move of moves) move.isUnderWay = false;
  }

  function retryLater(cause: unknown): void {
    abandonRequests();
    const backoff = backoffMs(failures++);
    after(transport.retryMs?.(cause) ?? backoff, refresh);
    setStatus('offline', cause);
  }

  /** A move is tried again only once `open` has worked, so no time offline counts against it. */
  function isRefusal(cause: unknown, move: PendingMove<Action> | undefined): boolean {
    if (transport.isRefusal) return transport.isRefusal(cause);
    const isMalformed = cause instanceof RecreoError && cause.code === 'invalid-action';
    return move !== undefined && (isMalformed || ++move.tries >= MAX_TRIES);
  }

  /** A late answer still counts. A failure matters only to the current attempt. */
  function request(
    ask: () => Promise<Update<View, Event>>,
    onAnswer: (update: Update<View, Event>) => void,
    onRefusal: (cause: unknown) => void,
    move?: PendingMove<Action>,
  ): void {
    const ownAttempt = attempt;
    const fail = (cause: unknown): void => {
      if (ownAttempt !== attempt) return;
      stopWaiting();
      if (isRefusal(cause, move)) onRefusal(cause);
      else retryLater(cause);
    };
    const stopWaiting = after(timeoutMs, () => fail(new Error(`No answer in ${timeoutMs} ms.`)));
    void checkedAnswer(ask).then((update) => {
      stopWaiting();
      if (!isClosed) onAnswer(update);
    }, fail);
  }

  function tell(events: readonly RemoteEvent<Event>[]): void {
    const earlier = withheld?.events ?? [];
    if (withheld) latest.take(withheld);
    withheld = undefined;
    watchDeadline();
    emitter.tell({ view: latest.update.view, events: [...earlier, ...events] });
  }

  function watchDeadline(): void {
    const { dueAt } = latest.update;
    cancelDeadline?.();
    if (isClosed || !isInSync || typeof dueAt !== 'number') return;
    cancelDeadline = after(Math.max(dueAt - latest.now(), 1), refresh);
  }

  function receive(update: Update<View, Event>): void {
    if (isClosed) return;
    latest.take(update);
    if (isInSync) setStatus('online');
    tell(update.events);
  }

  /** Returns whether the move was still pending, as one that was sent twice may be answered twice. */
  function settle(move: PendingMove<Action>): boolean {
    const wasPending = moves.includes(move);
    moves = moves.filter((other) => other !== move);
    failures = 0;
    sendWaiting();
    return wasPending;
  }

  function sendWaiting(): void {
    for (const move of transport.keepsOrder ? moves : moves.slice(0, 1)) {
      if (!isInSync || move.isUnderWay) continue;
      move.isUnderWay = true;
      request(
        () => transport.send(move.action, move.id),
        (update) => receive(settle(move) ? update : { ...update, events: [] }),
        (cause) => {
          if (!settle(move)) return;
          setStatus('refused', cause);
          tell([REFUSED]);
        },
        move,
      );
    }
  }

  function catchUp(update: Update<View, Event>): void {
    isInSync = true;
    latest.setTime(update);
    if (moves.length === 0) {
      failures = 0;
      receive(update);
      return;
    }
    withheld = { ...update, events: [...(withheld?.events ?? []), ...update.events] };
    sendWaiting();
  }

  function refresh(): void {
    if (isClosed) return;
    abandonRequests();
    const ownAttempt = attempt;
    request(
      () => transport.open(),
      (update) => ownAttempt === attempt && catchUp(update),
      (cause) => {
        const refusals = moves.map(() => REFUSED);
        moves = [];
        setStatus('refused', cause);
        if (refusals.length > 0) tell(refusals);
      },
    );
  }

  watchDeadline();
  return {
    get view() {
      return latest.update.view;
    },
    get result() {
      return latest.update.result;
    },
    get pending() {
      return moves.map(({ action }) => action);
    },
    get status() {
      return status;
    },
    get error() {
      return error;
    },
    now: () => latest.now(),
    send(action) {
      if (isClosed) return;
      moves.push({ id: randomSeed(), action, isUnderWay: false, tries: 0 });
      if (!isInSync && status === 'refused') refresh();
      else sendWaiting();
    },
    subscribe: (listener) => emitter.add(({ view, events }) => listener(view, events)),
    receive,
    refresh,
    close() {
      isClosed = true;
      abandonRequests();
      emitter.clear();
    },
  };
}
