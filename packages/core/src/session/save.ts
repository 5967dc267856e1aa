import type { Game } from '../game.js';
import { ensuring, refuseNewer, within } from '../field-error.js';
import { anything, list, object, oneOf, string, integer } from '../schema.js';

export const FORMAT = 1;
const MAX_MOVES = 1_000_000;

/** An accepted action and its game time. */
export interface Move<Action> {
  /** The game time. */
  readonly at: number;
  /** As `parseAction` gave it. */
  readonly action: Action;
}

/** What saves and recordings share: which game was played, from which seed, and how. */
export interface History<Action> {
  /** The version of this layout. */
  readonly format: 1;
  /** The game's `id`. */
  readonly game: string;
  /** What the game was started from. */
  readonly seed: string;
  /** The game time when it was taken. */
  readonly now: number;
  /** The moves that changed the state, in order. */
  readonly moves: readonly Move<Action>[];
}

/**
 * A game in progress, as JSON. It holds the secrets, so keep it from players who might cheat.
 *
 * It goes on under its own rules after the options have changed: with a row or an answer that the
 * dictionary has lost, and with words of another length or alphabet. It shows the clues of the game
 * that opens it.
 */
export interface Save<State, Action> extends History<Action> {
  /** What a restored session goes on from. Nothing is replayed. */
  readonly state: State;
}

type Parser<State, Action> = Pick<
  Game<State, Action, unknown, unknown>,
  'id' | 'parseState' | 'parseAction' | 'changedAt'
>;

export function parseHistory<Action>(
  game: Parser<unknown, Action>,
  json: unknown,
  subject: 'save' | 'recording',
): History<Action> {
  const code = `invalid-${subject}` as const;
  refuseNewer(json, FORMAT, subject);
  const schema = object({
    format: oneOf([FORMAT] as const),
    game: oneOf([game.id]),
    seed: string(),
    now: integer(),
    moves: list(object({ at: integer(), action: anything }), 0, MAX_MOVES),
  });
  const history = schema(json, code, subject);

  const ensure = ensuring(code, subject);
  const moves = history.moves.map(({ at, action }, index) => {
    const previous = history.moves[index - 1]?.at ?? 0;
    ensure(
      at >= previous && at <= history.now,
      `moves.${index}.at`,
      `${previous} to ${history.now}`,
      at,
    );
    return {
      at,
      action: within(code, `${subject}.moves.${index}`, () => game.parseAction(action)),
    };
  });
  return { ...history, moves };
}

export function parseSave<State, Action>(
  game: Parser<State, Action>,
  json: unknown,
): Save<State, Action> {
  const history = parseHistory(game, json, 'save');
  const stored = (json as { state: unknown }).state;
  const state = within('invalid-save', 'save', () => game.parseState(stored));
  // A clock that was set back leaves `now` behind the state, and game time never runs backwards.
  return { ...history, now: Math.max(history.now, game.changedAt?.(state) ?? 0), state };
}
