import { ensuring, within } from '../field-error.js';
import { anything, boolean, list, object, oneOf, satisfying, string, integer } from '../schema.js';
import type { Items } from './items.js';
import type { SeriesState } from './types.js';

export function stateParser<State>(
  items: Items<State, unknown, unknown, unknown>,
): (json: unknown) => SeriesState<State> {
  const last = items.count - 1;
  const number = satisfying<number>('a number', Number.isFinite);
  const schema = object<SeriesState<unknown>>({
    seed: string(),
    // Places in one list mean nothing in a longer or a shorter one.
    rounds: oneOf([items.count]),
    played: list(integer(0, last), 0, last),
    marks: string(0, last),
    past: object({ score: number, errors: number, timeMs: number }),
    item: integer(0, last),
    board: anything,
    startedAt: integer(),
    skipped: boolean(),
    gaveUp: boolean(),
    at: integer(),
  });
  const ensure = ensuring('invalid-state', 'state');

  return (json) => {
    const state = schema(json, 'invalid-state', 'state');
    const { played, item, marks, startedAt, at } = state;
    ensure(new Set([...played, item]).size > played.length, 'played', 'each item once', played);
    ensure(
      marks.length === played.length && /^[01]*$/.test(marks),
      'marks',
      'a 1 or a 0 for each item played',
      marks,
    );
    ensure(startedAt <= at, 'startedAt', `at most ${at}`, startedAt);
    const game = items.gameOf(item);
    const board = within('invalid-state', 'state.board', () => game.parseState(state.board));
    const { over, won } = game.result(board);
    ensure(!(state.skipped && won), 'skipped', 'false for an item that was won', true);
    ensure(over || state.skipped || !state.gaveUp, 'gaveUp', 'false while an item goes on', true);
    return { ...state, board };
  };
}
