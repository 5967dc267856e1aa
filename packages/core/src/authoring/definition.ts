import type { Game, Limits, Result, Step } from '../game.js';
import { ensuring } from '../field-error.js';
import type { PlayedWord } from '../outcomes.js';
import { callback, nullable, object, optional, strictObject, string, integer } from '../schema.js';
import { standardSchema, type StandardSchema } from './standard-schema.js';

type Literal = '' | 0 | boolean | readonly [Literal] | Literal[] | { [key: string]: Literal };

/**
 * Takes what `Shape` takes. TypeScript reads a rule's `phase: 'over'` before it knows the schema's
 * type, and would widen it to `string` if no literal were expected there.
 *
 * @inline
 */
export type WithLiterals<Shape> = Shape | (Shape & Record<string, Literal>);

/**
 * Anything with a `type`. Naming one type keeps the others from being widened too.
 *
 * @inline
 */
export type AnyEvent = WithLiterals<{ readonly type: 'rejected' | (string & {}) }>;

/**
 * The parts of a game, for {@link defineGame}. `Acted` and `Expired` are what `act` and `expire`
 * return, from which the type of the events is inferred.
 */
export interface GameDefinition<
  State,
  Action,
  View,
  Acted = Step<State, unknown>,
  Expired = Acted,
> {
  /** Names the game in saves and recordings. */
  readonly id: string;
  /** Gives the state its type, and checks saves. It has `at`, the time of the last change. */
  readonly state: StandardSchema<State>;
  /** Gives the actions their type, and checks every move. Each has a `type`, other than `tick`. */
  readonly action: StandardSchema<Action>;
  /** The state at game time 0, with `at: 0`. */
  readonly start: (seed: string) => NoInfer<State>;
  /**
   * What a move does. A state that it changes gets `now` as its `at`. It is never called for a
   * tick, while a deadline is due, or once the game is over.
   */
  readonly act: (state: NoInfer<State>, action: NoInfer<Action>, now: number) => Acted;
  /** The game time at which `expire` is next called, or `null` for none. */
  readonly deadline?: (state: NoInfer<State>) => number | null;
  /** What happens at the deadline. It must end the game, or move or clear the deadline. */
  readonly expire?: (state: NoInfer<State>, at: number) => Expired;
  /** All that the player may know. */
  readonly view: (state: NoInfer<State>) => View;
  /** Each word that has ended, for a mark. */
  readonly outcomes?: (view: NoInfer<View>) => readonly PlayedWord[];
  /** The standing so far. A match ranks by `cleared`, then `errors`, then `timeMs`. */
  readonly result: (state: NoInfer<State>) => Result;
  /** What puts a player out, for a match's waiting room to announce. */
  readonly limits?: Limits;
  /**
   * The view without unsolved answers, which a match shows for as long as rivals still play. Without
   * it, a player who has lost sees no board until the match is over.
   */
  readonly concealedView?: (state: NoInfer<State>) => NoInfer<View>;
  /** What `checkLaws` must find in no view or event. The default is the state itself. */
  readonly secrets?: (state: NoInfer<State>) => readonly unknown[];
  /** Whether an action gives up. By default, one of the type `give-up` does. */
  readonly isGiveUp?: (action: NoInfer<Action>) => boolean;
  /** The game as it was before a rule was corrected, for a `replay` that is not `strict`. */
  readonly earlierVersions?: () => readonly NoInfer<Game<State, Action, View, unknown>>[];
}

/** Throws an error that names the first part that is missing, wrong or unknown. */
export function checkDefinition(definition: unknown): void {
  const schema = strictObject({
    id: string(1),
    state: standardSchema(),
    action: standardSchema(),
    start: callback(),
    act: callback(),
    deadline: optional(callback()),
    expire: optional(callback()),
    view: callback(),
    result: callback(),
    limits: optional(object({ errors: nullable(integer()), timeMs: nullable(integer()) })),
    concealedView: optional(callback()),
    outcomes: optional(callback()),
    secrets: optional(callback()),
    isGiveUp: optional(callback()),
    earlierVersions: optional(callback()),
  });
  const { deadline, expire } = schema(definition, 'invalid-options', 'game');
  const ensure = ensuring('invalid-options', 'game');
  ensure(!deadline || Boolean(expire), 'expire', 'a function beside `deadline`', expire);
  ensure(!expire || Boolean(deadline), 'deadline', 'a function beside `expire`', deadline);
}
