import type { AnyPuzzle } from '../puzzles/define.js';
import { setupFields, type Lookup, type PuzzlesOptions, type Setup } from '../puzzles/options.js';
import { callback, defaulted, list, optional, satisfying, strictObject } from '../schema.js';

/** What else {@link PuzzleHandlerOptions.mayOpen} may want to know. */
export interface MayOpenContext {
  /** The day's date, as `YYYY-MM-DD`. */
  readonly date: string;
  /** Today's number, so that `today - day` is the puzzle's age. */
  readonly today: number;
  /** The request that asks for it. */
  readonly request: Request;
}

/** The options of {@link puzzleHandler}. */
export interface PuzzleHandlerOptions<View = unknown, Mode = string> extends PuzzlesOptions<
  View,
  Mode
> {
  /** The id of whoever is logged in. Without one, a reader is a guest, known by a cookie. */
  readonly player?: ((request: Request) => Lookup<string | number | bigint>) | undefined;
  /**
   * Whether a player may begin a past day. It gets their id as a string, even if `player` gave a
   * number, or `null` for a guest. The default is that all may.
   */
  readonly mayOpen?:
    ((player: string | null, day: number, context: MayOpenContext) => Lookup<boolean>) | undefined;
  /** Other origins whose pages may play, such as `https://www.example.com`. */
  readonly origins?: readonly string[] | undefined;
}

/** Checked options. */
export type HandlerSetup = Setup &
  Pick<PuzzleHandlerOptions, 'player' | 'mayOpen'> & { readonly origins: readonly string[] };

const isOrigin = (value: unknown): boolean =>
  typeof value === 'string' && /^[a-z][a-z\d+.-]*:\/\/[^\s/*A-Z]+$/.test(value);

export const handlerSetup = (puzzle: AnyPuzzle, options: unknown): HandlerSetup =>
  strictObject<HandlerSetup>({
    ...setupFields(puzzle),
    player: optional(callback()),
    mayOpen: optional(callback()),
    origins: defaulted(list(satisfying<string>('an origin, with no path', isOrigin), 0, 1000), []),
  })(options, 'invalid-options', 'options');
