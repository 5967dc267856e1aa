// Seeded games, played once by the real rules. Every move in them is accepted.
import {
  digest,
  seededRng,
  type Game,
  type HangmanAction,
  type HangmanState,
  type MatchAction,
  type MatchState,
  type MemoryAction,
  type MemoryState,
  type Move,
  type Recording,
  type WordleAction,
  type WordleState,
} from '@recreo/core';

/** Gives the next action, or `null` to wait. `pick` draws from a list that is not empty. */
export type Player<State, Action> = (
  state: State,
  pick: <Item>(items: ArrayLike<Item>) => Item,
) => Action | null;

export interface Script<State, Action> {
  readonly seed: string;
  readonly start: State;
  readonly moves: readonly Move<Action>[];
  readonly end: State;
}

interface Bounds<State> {
  readonly start?: State;
  /** The most moves to make. */
  readonly limit?: number;
  readonly until?: (state: State) => boolean;
}

export function script<State extends { readonly at: number }, Action>(
  game: Game<State, Action, unknown, unknown>,
  seed: string,
  player: Player<State, NoInfer<Action>>,
  { start = game.start(seed), limit = Infinity, until = () => false }: Bounds<State> = {},
): Script<State, Action> {
  const next = seededRng(`player/${seed}`);
  const pick = <Item>(items: ArrayLike<Item>): Item =>
    items[Math.floor(next() * items.length)] as Item;
  const moves: Move<Action>[] = [];
  let state = start;
  for (let at = start.at; moves.length < limit && !game.result(state).over && !until(state);) {
    const action = player(state, pick);
    const when = action ? at + 1 + Math.floor(next() * 400) : game.deadline(state);
    if (when === null) throw new Error(`The player waits in ${game.id}, where nothing is due.`);
    at = when;
    const due = game.step(state, { type: 'tick' }, at).state;
    state = action ? game.step(due, action, at).state : due;
    if (action && state !== due) moves.push({ action, at });
  }
  return { seed, start, moves, end: state };
}

/** What `replay` takes. It throws unless it reaches the script's last state. */
export const recordingOf = <Action>(
  { id }: { readonly id: string },
  { seed, moves, end }: Script<{ readonly at: number }, Action>,
): Recording<Action> => ({ format: 1, game: id, seed, now: end.at, moves, digest: digest(end) });

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

export const wordlePlayer =
  (guesses: readonly string[]): Player<WordleState, WordleAction> =>
  (state, pick) => ({ type: 'guess', word: pick([...times(7, pick(guesses)), state.target]) });

// A player of skill n is right n times for each time that they try at random.
export const hangmanPlayer =
  (skill: number): Player<HangmanState, HangmanAction> =>
  (state, pick) => {
    if (state.outcome) return { type: 'continue' };
    const right = pick(state.hidden.replaceAll(' ', ''));
    return {
      type: 'guess',
      letter: pick([...times(skill, right), pick('abcdefghijklmnopqrstuvwxyz')]),
    };
  };

export const memoryPlayer =
  (skill: number): Player<MemoryState, MemoryAction> =>
  ({ phase, board, found }, pick) => {
    const right = board.targets.find((cell) => !found.includes(cell));
    if (phase !== 'recalling' || right === undefined) return null;
    return {
      type: 'pick',
      cell: pick([...times(skill, right), pick([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])]),
    };
  };

/** Moves for any one of the seats of a memory match that are recalling. */
export const memoryMatchPlayer =
  (skill: number): Player<MatchState<MemoryState>, MatchAction<MemoryAction>> =>
  ({ seats }, pick) => {
    const recalling = seats.flatMap(({ id, board }) =>
      board?.phase === 'recalling' ? [{ id, board }] : [],
    );
    if (recalling.length === 0) return null;
    const { id, board } = pick(recalling);
    const action = memoryPlayer(skill)(board, pick);
    return action && { type: 'move', player: id, action };
  };
