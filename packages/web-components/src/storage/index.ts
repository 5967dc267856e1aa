/**
 * A session that keeps itself in the browser's storage, for a page that draws a game itself. It
 * defines no element, and needs no Lit.
 *
 * @module @recreo/web-components/stored-session
 */
import type { Game, Playable, SessionEvent } from '@recreo/core';
import { StoredSession as SessionInSlot, type LocalData, type Plan } from '@recreo/core/local';
import { checkOption } from '../element/check-option.js';
import { checkStorage, dataOf, type StorageOption } from './element-storage.js';

export type { RecreoStorage, StorageOption } from './element-storage.js';

/** The options of {@link createStoredSession}. */
export interface StoredSessionOptions {
  /** Tells this game from others with the same `id`, such as the puzzles of two days. */
  readonly key?: string | undefined;
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  readonly storage?: StorageOption | undefined;
  /** Fixes a new game. A stored one keeps its own. */
  readonly seed?: string | undefined;
  /** Starts a new game in place of any that is stored. Other tabs follow at their next move. */
  readonly restart?: boolean | undefined;
  /**
   * Called once if storage is full or blocked, to tell the player that the game lasts only as long
   * as the page. The default writes an error to the console.
   */
  readonly onUnsaved?: (() => void) | undefined;
}

/** A running game that is stored from its first move on. */
export interface StoredSession<Action, View, Event> extends Playable<
  Action,
  View,
  SessionEvent<Event>
> {
  /** Whether it was opened from storage. */
  readonly isRestored: boolean;
  /** Whether game time is stopped. */
  readonly paused: boolean;
  /** Takes over what another tab has stored, makes a move, stores it, and returns its events. */
  send(action: Action): readonly SessionEvent<Event>[];
  /** Stops game time. */
  pause(): void;
  /** Takes over what another tab has stored, and lets game time run. */
  resume(): void;
  /** Stops for good, and drops the timer and the listeners. What is stored stays. */
  dispose(): void;
}

/** Not a valid element id, so these games never push an element's out of its list. */
const OWNER = 'no element';

const logUnsaved = (): void => console.error('Recreo: storage refused a game, which is not saved.');

/** Also stores its time whenever the page may be about to go, so that a reload gives none back. */
class TimeKeepingSession<Action, View, Event> extends SessionInSlot<Action, View, Event> {
  private readonly listening = new AbortController();

  constructor(plan: Plan<Action, View, Event>, data: LocalData) {
    super(plan, data);
    if (typeof addEventListener === 'undefined') return;
    for (const type of ['visibilitychange', 'pagehide'])
      addEventListener(type, () => this.keepTime(), { signal: this.listening.signal });
  }

  override dispose(): void {
    this.listening.abort();
    this.keepTime();
    super.dispose();
  }
}

/**
 * Opens the stored game, or else starts one. If storage is missing, full or damaged, the game goes
 * on in memory.
 *
 * @param game - The rules.
 * @param options - Where it is stored, and how a new game starts.
 * @throws `RecreoError` for a bad option, such as a storage that answers by promise.
 * @example
 * ```ts
 * import { wordle } from '@recreo/core';
 * import { createStoredSession } from '@recreo/web-components/stored-session';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const session = createStoredSession(wordle({ words: fiveLetters }), { key: 'monday' });
 * session.send({ type: 'guess', word: 'gatos' });
 * ```
 */
export function createStoredSession<Action, View, Event>(
  game: Game<unknown, Action, View, Event>,
  { key = '', storage, seed, restart = false, onUnsaved = logUnsaved }: StoredSessionOptions = {},
): StoredSession<Action, View, Event> {
  checkOption(typeof key === 'string', 'key', 'a string', key);
  checkStorage(storage);
  const data = dataOf(game.id, { id: () => OWNER, storage: () => storage ?? 'local', onUnsaved });
  const open = (): SessionInSlot<Action, View, Event> =>
    new TimeKeepingSession({ game, seed, keys: [key], opens: 'either' }, data);

  const session = open();
  if (!restart || !session.isRestored) return session;
  // A new game is stored from its first move, and a reload before that must not bring this back.
  session.raise('closed');
  session.dispose();
  return open();
}
