import type { AnyGame } from '../game.js';
import { string } from '../schema.js';
import { storedMove } from '../session/stored-move.js';
import { gameTime } from '../stepper.js';
import { randomSeed } from '../system.js';
import { FORMAT, hostedGameSchema, replyTo, withReply, type HostedGame } from './hosted-game.js';
import { recordsIn } from '../stores/records.js';
import type { Store } from '../stores/store.js';
import { together } from '../stores/together.js';

/** How a stored game stands after a call, secrets included. */
export interface Standing<State = unknown, Event = unknown> {
  readonly seq: number;
  readonly now: number;
  readonly state: State;
  readonly events: readonly Event[];
  readonly dueAt: number | null;
}

export interface HostedGames {
  play(
    key: string,
    action: unknown,
    call: { id?: string | undefined; player?: string; isRestart?: boolean },
  ): Promise<Standing>;
}

interface Setup {
  readonly store: Store;
  readonly now: () => number;
  readonly seed: string | ((key: string) => string);
}

/** One game under each key of a store. */
export function hostedGames(game: AnyGame, { store, now: clock, seed }: Setup): HostedGames {
  const change = together(recordsIn(store, FORMAT, hostedGameSchema(game)));

  const start = (key: string, time: number, before: HostedGame | null): HostedGame => ({
    format: FORMAT,
    game: game.id,
    seq: (before?.seq ?? 0) + 1,
    startedAt: time,
    now: 0,
    state: game.start(typeof seed === 'string' ? seed : seed(key)),
    ids: before?.ids ?? [],
    replies: [],
    seats: before?.seats.map((seat) => ({ ...seat, replies: [] })) ?? [],
  });

  return {
    play(key, action, { id, player, isRestart }) {
      string(1, 1000)(key, 'invalid-argument', 'key');
      // A write may land and still throw. So a call without an id gets one, to know its own write by.
      const call = { id: id ?? randomSeed(), player };

      return change(key, (stored) => {
        const time = gameTime(clock(), 0);
        const earlier = stored ? replyTo(stored, call) : undefined;
        const hosted = stored && (earlier ?? !isRestart) ? stored : start(key, time, stored);
        const { now, state, events } = storedMove(game, hosted, action, time, earlier);
        const seq = state === hosted.state ? hosted.seq : hosted.seq + 1;
        const next = { ...hosted, seq, now, state };
        // A rejected move's id is stored too, so that a delayed duplicate is not accepted once the
        // move has become legal.
        const mustStore = seq !== stored?.seq || (id !== undefined && !earlier);
        const answer = { seq, now, state, events, dueAt: game.deadline(state) };
        if (!mustStore) return { answer };
        return { answer, write: earlier ? next : withReply(next, call, events) };
      });
    },
  };
}
