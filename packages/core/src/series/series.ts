import { changedAt, isGiveUp, type Game } from '../game.js';
import { latest } from '../latest.js';
import { UNNAMED, withUnplayed, type PlayedWord } from '../outcomes.js';
import { anything, callback, defaulted, boolean, list, strictObject } from '../schema.js';
import { stepper } from '../stepper.js';
import { itemsOf } from './items.js';
import { stateParser } from './parse.js';
import { deal, itemResult, result, seriesRules, typeOf } from './rules.js';
import type { SeriesGame, SeriesOptions, SeriesState, SeriesView } from './types.js';

/** With so many, a state is still well under the 32 KB of the laws. */
const MAX_ITEMS = 5000;

/**
 * One game for each item of a list, in an order that the seed gives. `skip` loses the current item,
 * `continue` goes on to the next, and `give-up` ends them all. It is a game itself, so sessions,
 * saves, matches and the laws apply to it.
 *
 * @param items - Up to 5,000. A save names them by their places, so it needs the same list.
 * @param makeGame - Gives an item's game. All must take the same moves.
 * @throws {@link RecreoError} with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, series, wordle } from '@recreo/core';
 *
 * const game = series(['sol', 'luna'], (word) => wordle({ words: { answers: [word], guesses: null } }));
 * const session = createSession(game);
 * session.send({ type: 'skip' });
 * game.outcomes(session.view); // [{ word: 'sol' or 'luna', clue: null, won: false }]
 * ```
 */
export function series<Item, State, Action, View extends object, Event>(
  items: readonly Item[],
  makeGame: (item: Item) => Game<State, Action, View, Event>,
  options: SeriesOptions = {},
): SeriesGame<State, Action, View, Event> {
  type Series = SeriesState<State>;
  const given = list(anything, 1, MAX_ITEMS)(items, 'invalid-options', 'items') as Item[];
  callback()(makeGame, 'invalid-options', 'makeGame');
  const { shuffle } = strictObject({ shuffle: defaulted(boolean(), true) })(
    options,
    'invalid-options',
    'options',
  );
  const all = itemsOf(given, makeGame, shuffle);
  const first = all.gameOf(0);
  const rules = seriesRules(all);

  // A state shares `played` with those before it until the next item, and a series shares its words.
  const histories = new WeakMap<readonly number[], readonly PlayedWord[]>();
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is only a key of the cache.
  const outcomesFor = latest((_seed: string) => ({
    won: [] as PlayedWord[],
    lost: [] as PlayedWord[],
  }));

  function outcomeOf({ seed }: Series, item: number, won: boolean): PlayedWord {
    const known = outcomesFor(seed)[won ? 'won' : 'lost'];
    return (known[item] ??= { ...all.missed(item, seed), won });
  }

  function viewOf(state: Series, isConcealed: boolean): SeriesView<View> {
    const { played, marks, item, board, rounds, startedAt } = state;
    const earlier =
      histories.get(played) ?? played.map((each, at) => outcomeOf(state, each, marks[at] === '1'));
    histories.set(played, earlier);
    const { over, won } = itemResult(all, state);
    const history = over ? [...earlier, outcomeOf(state, item, won)] : earlier;
    const game = all.gameOf(item);
    return {
      ...((isConcealed ? game.concealedView?.(board) : undefined) ?? game.view(board)),
      round: played.length + 1,
      rounds,
      startedAt,
      stage: result(all, state).over ? 'over' : over ? 'between' : 'playing',
      history: isConcealed ? history.map((each) => (each.won ? each : UNNAMED)) : history,
    };
  }

  return {
    id: `series:${first.id}`,
    ...(first.limits && { limits: first.limits }),
    start: (seed) =>
      deal(all, { seed, played: [], marks: '', past: { score: 0, errors: 0, timeMs: 0 } }, 0),
    step: stepper(rules),
    deadline: rules.deadline,
    changedAt,
    view: (state) => viewOf(state, false),
    ...(first.concealedView && { concealedView: (state: Series) => viewOf(state, true) }),
    secrets: ({ item, board }) => all.gameOf(item).secrets?.(board) ?? [board],
    outcomes: ({ stage, history, rounds }) =>
      stage === 'over'
        ? withUnplayed(history, rounds, () => given.map((_, item) => all.missed(item, '')))
        : history,
    result: (state) => result(all, state),
    isGiveUp,
    parseState: stateParser(all),
    parseAction(json) {
      const type = typeOf(json);
      return type === 'continue' || type === 'skip' || type === 'give-up'
        ? { type }
        : first.parseAction(json);
    },
  };
}
