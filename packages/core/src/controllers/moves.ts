import type { Rejected } from '../game.js';
import { createEmitter } from '../session/emitter.js';
import type { Playable } from '../session/playable.js';
import { systemClock } from '../system.js';
import { isSame } from '../same.js';

/** After this long a move counts as lost, so that the player can make it again. */
const TIMEOUT_MS = 15_000;
const UNANSWERED = { type: 'rejected', reason: 'unanswered' } as const;

/** A running game that knows which of its moves wait for an answer. */
export interface TrackedGame<Action, View, Event> extends Playable<Action, View, Event> {
  /** The moves that are sent and not answered yet, oldest first. `send` drops a repeat of one. */
  readonly pending: readonly Action[];
  /** Stops listening to the game, which goes on. */
  dispose(): void;
}

/**
 * Tracks the pending moves of any running game. A remote game lists its own, and sends them for as
 * long as it takes. Any other's are rejected as `unanswered` after 15 seconds.
 *
 * @param answersIn - How many moves some news answers, oldest first. By default any news answers all.
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 * import { trackMoves } from '@recreo/core/controllers';
 *
 * const game = trackMoves(createSession(memory()));
 * game.send({ type: 'give-up' });
 * game.pending; // [], as a local session answers at once
 * ```
 */
export function trackMoves<Action, View, Event>(
  game: Playable<Action, View, Event>,
  answersIn: (view: View, events: readonly Event[]) => number = () => Infinity,
): TrackedGame<Action, View, Event | Rejected<'unanswered'>> {
  type News = readonly (Event | typeof UNANSWERED)[];
  const emitter = createEmitter<{ view: View; events: News }>();
  let sent: readonly Action[] = [];
  let listsItsOwn = false;
  let cancel: (() => void) | undefined;

  function ownPending(): readonly Action[] {
    const { pending } = game as { pending?: unknown };
    return Array.isArray(pending) ? (pending as Action[]) : [];
  }

  function wait(moves: readonly Action[]): void {
    sent = moves;
    cancel?.();
    cancel = undefined;
    if (moves.length === 0) return;
    cancel = systemClock.schedule(TIMEOUT_MS, () => {
      sent = [];
      emitter.tell({ view: game.view, events: [UNANSWERED] });
    });
  }

  function settle(view: View, events: readonly Event[]): void {
    const count = game.result.over ? Infinity : answersIn(view, events);
    if (count > 0) wait(sent.slice(count));
  }

  const stop = game.subscribe((view, events) => {
    settle(view, events);
    emitter.tell({ view, events });
  });

  /** A remote game may hold moves that were not sent from here, such as those of the last visit. */
  function pending(): readonly Action[] {
    const held = ownPending();
    if (game.result.over || held.length === 0) return sent;
    const others = held.filter((move) => !sent.some((own) => isSame(own, move)));
    return listsItsOwn ? others : [...others.filter((move) => 'type' in Object(move)), ...sent];
  }

  return {
    get view() {
      return game.view;
    },
    get result() {
      return game.result;
    },
    get pending() {
      return pending();
    },
    now: () => game.now(),
    send(action) {
      if (pending().some((other) => isSame(other, action))) return;
      sent = [...sent, action];
      try {
        // A local session returns the move's events. One that did nothing will get no other answer.
        const events = game.send(action);
        if (Array.isArray(events) && events.length === 0) settle(game.view, []);
        else if (Array.isArray(events)) sent = sent.filter((other) => other !== action);
        // Only a list counts, since a caller's session may use the name `pending` for something else.
        listsItsOwn ||= ownPending().includes(action);
        return events;
      } finally {
        wait(listsItsOwn ? [] : sent);
      }
    },
    subscribe: (listener) => emitter.add(({ view, events }) => listener(view, events)),
    dispose() {
      wait([]);
      stop();
      emitter.clear();
    },
  };
}
