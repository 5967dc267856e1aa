import { isGiveUp, TICK, type Result, type Step } from '../game.js';
import { latest } from '../latest.js';
import { ownMove } from '../own-move.js';
import { drawIndex, seededRng } from '../rng.js';
import { reject, type TimedRules } from '../stepper.js';
import { seedOf, type Items } from './items.js';
import type { SeriesAction, SeriesEvent, SeriesState } from './types.js';

type AnyItems<State> = Items<State, unknown, unknown, unknown>;

/** The current item's result. One that was skipped costs all its errors, so that skipping wins no tie. */
export function itemResult<State>(items: AnyItems<State>, state: SeriesState<State>): Result {
  const game = items.gameOf(state.item);
  const own = game.result(state.board);
  if (!state.skipped) return own;
  return { ...own, over: true, errors: Math.max(own.errors, game.limits?.errors ?? 0) };
}

const winsIn = /* @__PURE__ */ latest((marks: string) => marks.replaceAll('0', '').length);

export function result<State>(items: AnyItems<State>, state: SeriesState<State>): Result {
  const { past, marks, rounds, gaveUp } = state;
  const { over, won, score, errors, timeMs } = itemResult(items, state);
  const cleared = winsIn(marks) + Number(won);
  return {
    over: gaveUp || (over && marks.length + 1 === rounds),
    won: cleared === rounds,
    score: past.score + score,
    cleared,
    errors: past.errors + errors,
    timeMs: past.timeMs + timeMs,
  };
}

export function deal<State>(
  items: AnyItems<State>,
  before: Pick<SeriesState<State>, 'seed' | 'played' | 'marks' | 'past'>,
  now: number,
): SeriesState<State> {
  const { seed, played, marks, past } = before;
  const isPlayed = new Uint8Array(items.count);
  for (const item of played) isPlayed[item] = 1;
  const left = items.count - played.length;
  let skips = items.shuffle ? drawIndex(seededRng(`${seed}/order/${played.length}`), left) : 0;
  let item = isPlayed.indexOf(0);
  while (skips-- > 0) item = isPlayed.indexOf(0, item + 1);
  const board = items.gameOf(item).start(seedOf(seed, item));
  return {
    seed,
    played,
    marks,
    past,
    rounds: items.count,
    item,
    board,
    startedAt: now,
    skipped: false,
    gaveUp: false,
    at: now,
  };
}

export function seriesRules<State, Action, Event>(
  items: Items<State, Action, unknown, Event>,
): TimedRules<SeriesState<State>, SeriesAction<Action>, SeriesEvent<Event>> {
  type Series = SeriesState<State>;
  type SeriesStep = Step<Series, SeriesEvent<Event>>;

  /** Steps the current item's game, which still goes on. */
  function move(
    state: Series,
    action: Action | typeof TICK,
    now: number,
    skipped = false,
  ): SeriesStep {
    const step = items.gameOf(state.item).step(state.board, action, now - state.startedAt);
    if (step.state === state.board && !skipped) return { state, events: step.events };
    const next = { ...state, board: step.state, skipped, at: now };
    const { over, won } = itemResult(items, next);
    return {
      state: next,
      events: over ? [...step.events, { type: 'item-ended', won }] : step.events,
    };
  }

  /** Gives up the item's game if it has that move, so that it shows its answer. */
  const skip = (state: Series, now: number): SeriesStep =>
    move(state, ownMove(items.gameOf(state.item), 'give-up') ?? TICK, now, true);

  function giveUp(state: Series, now: number): SeriesStep {
    const last = itemResult(items, state).over ? { state, events: [] } : skip(state, now);
    const others = last.events.filter((event) => typeOf(event) !== 'gave-up');
    return {
      state: { ...last.state, gaveUp: true, at: now },
      events: [{ type: 'gave-up' }, ...others],
    };
  }

  function next(state: Series, now: number): SeriesStep {
    const { seed, played, marks, item } = state;
    const { score, errors, timeMs } = result(items, state);
    const mark = itemResult(items, state).won ? '1' : '0';
    const before = {
      seed,
      played: [...played, item],
      marks: marks + mark,
      past: { score, errors, timeMs },
    };
    return {
      state: deal(items, before, now),
      events: [{ type: 'item-started', round: played.length + 2 }],
    };
  }

  function act(state: Series, action: SeriesAction<Action>, now: number): SeriesStep {
    if (result(items, state).over) return reject(state, 'game-over');
    if (isGiveUp(action)) return giveUp(state, now);
    const type = typeOf(action);
    if (itemResult(items, state).over)
      return type === 'continue' ? next(state, now) : reject(state, 'round-over');
    if (type === 'skip') return skip(state, now);
    if (type !== 'continue') return move(state, action as Action, now);
    // A game with rounds of its own takes this move too.
    const own = ownMove(items.gameOf(state.item), 'continue');
    return own ? move(state, own, now) : reject(state, 'round-not-over');
  }

  return {
    deadline(state) {
      const due = state.skipped ? null : items.gameOf(state.item).deadline(state.board);
      return due === null ? null : state.startedAt + due;
    },
    expire: (state, at) => move(state, TICK, at),
    act,
  };
}

export const typeOf = (action: unknown): unknown => (Object(action) as { type?: unknown }).type;
