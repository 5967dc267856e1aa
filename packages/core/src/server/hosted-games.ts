import { TICK, type AnyGame } from '../game.js';
import { text } from '../schema.js';
import { gameTime } from '../stepper.js';
import { randomSeed } from '../system.js';
import { hostedGameSchema, replyTo, withReply, type HostedGame } from './hosted-game.js';
import { FORMAT, recordsIn } from './records.js';
import type { Store } from './store.js';

type Hosted = HostedGame<unknown, unknown>;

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
    seats: before?.seats.map((seat) => ({ ...seat, replies: [] })) ?? [],
  });

  function advance(hosted: Hosted, action: unknown, time: number) {
    const now = gameTime(time - hosted.startedAt, hosted.now);
    const { state, events } = game.step(hosted.state, action, now);
    const seq = state === hosted.state ? hosted.seq : hosted.seq + 1;
    return { next: { ...hosted, seq, now, state }, events };
  }

  function standing({ seq, now, state }: Hosted, events: readonly unknown[]): Standing {
    return { seq, now, state, events, dueAt: game.deadline(state) };
  }

  /** A repeated id makes no move. It gets the events that it had, and those of any deadlines since. */
  function repeat(hosted: Hosted, earlier: readonly unknown[], time: number) {
    const { next, events } = advance(hosted, TICK, time);
    const answer = standing(next, [...earlier, ...events]);
    return { answer, write: next.seq === hosted.seq ? undefined : next };
  }

  return {
    play(key, action, { id, player, isRestart }) {
      text(1, 1000)(key, 'invalid-argument', 'key');
      // A write may land and still throw. So a call without an id gets one, to know its own write by.
      const call = { id: id ?? randomSeed(), player };

      return records.change(key, (stored) => {
        const time = gameTime(clock(), 0);
        const earlier = stored && replyTo(stored, call);
        if (earlier) return repeat(stored, earlier, time);

        const hosted = stored && !isRestart ? stored : start(key, time, stored);
        const { next, events } = advance(hosted, action, time);
        // The id of a rejected move is stored too, or a late copy could find the move allowed.
        const mustStore = next.seq !== stored?.seq || id !== undefined;
        const write = mustStore ? withReply(next, call, events) : undefined;
        return { answer: standing(next, events), write };
      });
    },
  };
}
