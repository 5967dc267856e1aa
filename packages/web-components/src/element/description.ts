import type { Result } from '@recreo/core';
import type { CSSResultGroup } from 'lit';
import type { Catalogue, Translate } from '../language/language.js';
import type { CommonKey } from '../language/messages.js';
import type { Board, BoardGame, Ui } from './board.js';
import type { WordOutcome } from './events.js';

/** How a game is drawn. Its own element and `<recreo-match>` both work from this. */
export interface GameDescription<Action, View, Event, Key extends string, Options = BoardOptions> {
  /** The `id` of its rules. */
  readonly id: string;
  /** The styles of the board. They share a shadow root with the frame's. */
  readonly styles: CSSResultGroup;
  /** What the board says. One under a rejection's reason or an error's code is shown for it. */
  readonly messages: Catalogue<Key>;
  /**
   * Makes the board of one game.
   *
   * @param options - Asked at each drawing, so that they can change during a game.
   */
  board(
    ui: Ui<Key>,
    game: BoardGame<Action, View, Event>,
    options: () => Options,
  ): Board<View, Event>;
  /** How a match speaks of the game. Without it, a match speaks of levels and errors. */
  readonly progress?: ProgressWords<View, Key>;
  /** Whether the board draws no `.screen` of its own, and so needs one around it. */
  readonly needsMargin?: boolean;
  /** Whether the board tells the player of rejected moves itself. Otherwise the element does. */
  readonly explainsRejections?: boolean;
  /**
   * Whether an event says what became of a move. Each move must get one, unless it ends the game.
   * Without this, any news of the game answers the moves that are pending.
   */
  isAnswer?(event: Event, view: View): boolean;
  /**
   * Whether a page's session is past its beginning, so that `recreo-start` is not fired for it.
   * Without this, it is once `result.timeMs` is over 0.
   */
  hasStarted?(view: View): boolean;
  /**
   * Whether a game that is taken up at this point is paused until the player goes on. Without
   * this, a stored game with a deadline is.
   */
  waitsForPlayer?(view: View, isExternal: boolean): boolean;
  /** The words of a game that has ended, for `recreo-end`. */
  outcomes?(view: View): readonly WordOutcome[] | undefined;
}

/** What every element tells a board. */
export interface BoardOptions {
  /** The element's `words-lang`, if it has one: for the `lang` of the words that the board shows. */
  readonly wordsLang?: string | undefined;
}

/** How a match speaks of a game's progress and limits. */
export interface ProgressWords<View, Key extends string> {
  /** Where a player is, such as "Round 3". `view` is the seat's own, and `result` anyone's. */
  position(t: Translate<Key | CommonKey>, result: Result, view: View | null): string;
  /** The message that counts what was cleared, as `{n}`. */
  readonly cleared: Key;
  /** The message that names `limits.errors` in the waiting room. */
  readonly errorLimit?: Key | CommonKey;
  /** The message that names `limits.timeMs` there. */
  readonly timeLimit?: Key | CommonKey;
}

/**
 * The round or level that a player is on. Someone who has won is still on the last one.
 *
 * @param result - That player's.
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 * import { reached } from '@recreo/web-components/authoring';
 *
 * reached(createSession(memory()).result); // 1
 * ```
 */
export const reached = ({ cleared, won }: Result): number => (won ? cleared : cleared + 1);

/** How many pending moves these events answer: all of them, for a game without `isAnswer`. */
export const answersIn = <View, Event>(
  game: Pick<GameDescription<never, View, Event, never, never>, 'isAnswer'>,
  view: View,
  events: readonly Event[],
): number =>
  game.isAnswer ? events.filter((event) => game.isAnswer?.(event, view)).length : Infinity;
