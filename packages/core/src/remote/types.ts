import type { Clock } from '../clock.js';
import type { Rejected, Result } from '../game.js';
import type { Listener, Playable } from '../session/playable.js';

/** How a game that a server holds stands. A host's answers have this shape. */
export interface Update<View, Event> {
  /** Grows whenever the view changes, so that an update that arrives late undoes nothing. */
  readonly seq: number;
  /** The game time when the server answered. */
  readonly now: number;
  /** What the player may know. */
  readonly view: View;
  /** The standing so far. */
  readonly result: Result;
  /** What has happened since the last update. */
  readonly events: readonly Event[];
  /** The game time of the next deadline, from a server that must be asked about it. */
  readonly dueAt?: number | null | undefined;
}

/** How a {@link Remote} reaches its server: HTTP, a socket, a worker, anything that answers. */
export interface Transport<Action, View, Event> {
  /** Asks how the game stands. */
  open(): Promise<Update<View, Event>>;
  /** Makes a move. It may be sent again, and the server must apply each `id` once. */
  send(action: Action, id: string): Promise<Update<View, Event>>;
  /** Whether moves arrive in the order of sending, as on a socket. If not, one goes at a time. */
  readonly keepsOrder?: boolean;
  /**
   * Whether an error is the server's last word. After any other, the request is made again. Without
   * it, a move is refused once it has failed five times on a server that answers `open`.
   */
  isRefusal?(error: unknown): boolean;
  /** How long an error asks the client to wait, if it says. */
  retryMs?(error: unknown): number | undefined;
}

/** `offline` mends itself. `refused` lasts until a later request is answered. */
export type RemoteStatus = 'online' | 'offline' | 'refused';

/** The options of {@link createRemote}. */
export interface RemoteOptions {
  /** Called when `status` or `error` has changed. */
  readonly onStatus?: ((status: RemoteStatus, error: unknown) => void) | undefined;
  /** How long a request may go unanswered before it is made again. The default is 15,000. */
  readonly timeoutMs?: number | undefined;
  /** The default is `systemClock`. */
  readonly clock?: Clock | undefined;
}

/** A game's events, and the rejection of a move that the server refused to look at. */
export type RemoteEvent<Event> = Event | Rejected<'refused'>;

/** A game that a server holds, as its player has it. Its methods need no `this`. */
export interface Remote<Action, View, Event> extends Playable<Action, View, RemoteEvent<Event>> {
  /** The moves that have been sent and not answered yet, oldest first. */
  readonly pending: readonly Action[];
  /** How the last request went. */
  readonly status: RemoteStatus;
  /** What the transport threw, unless `status` is `online`. */
  readonly error: unknown;
  now(this: void): number;
  /** Makes a move, and goes on sending it until it is answered or refused. */
  send(this: void, action: Action): void;
  subscribe(this: void, listener: Listener<View, RemoteEvent<Event>>): () => void;
  /** Takes an update that the server has sent unasked. */
  receive(this: void, update: Update<View, Event>): void;
  /** Asks at once how the game stands, and then sends the pending moves again. */
  refresh(this: void): void;
  /** Stops for good, and drops the timers and the listeners. */
  close(this: void): void;
}
