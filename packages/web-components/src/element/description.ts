import type { Result } from '@recreo/core';
import type { CSSResultGroup } from 'lit';
import type { Catalogue, Translate } from '../language/language.js';
import type { CommonKey } from '../language/messages.js';
import type { Board, BoardGame, Ui } from './board.js';
import type { WordOutcome } from './events.js';

/** How a game is drawn. Its own element and `<recreo-match>` both work from this. */
export interface GameDescription<Action, View, Event, Key extends string, Options = unknown> {
  /** The `id` of its rules. */
  readonly id: string;
  /** The styles and messages of the board alone. */
  readonly styles: CSSResultGroup;
  readonly messages: Catalogue<Key>;
  /** Whether the board is drawn without a screen of its own, so that a match must pad it. */
  readonly needsMargin?: boolean;
  /** @param options - Asked at each drawing, so that they can change during a game. */
  board(ui: Ui<Key>, game: BoardGame<Action, View>, options: () => Options): Board<View, Event>;
  /** Whether an event says what became of a move. Each move gets one, unless it ends the game. */
  isAnswer(event: Event, view: View): boolean;
  /** Whether a host's session is past its beginning, so that `recreo-start` is not fired for it. */
  hasStarted(view: View): boolean;
  /** Whether a game that is taken up at this point is paused until the player goes on. */
  waitsForPlayer?(view: View, isHosted: boolean): boolean;
  /** The words of a game that has ended, for `recreo-end`. */
  outcomes?(view: View): readonly WordOutcome[] | undefined;
  /** Without them, a match speaks of levels and errors. */
  readonly progress?: ProgressWords<View, Key>;
}

/** How a match speaks of a game's progress and limits. */
export interface ProgressWords<View, Key extends string> {
  /** Where a player is, such as "Round 3". `view` is the seat's own, and `result` anyone's. */
  position(t: Translate<Key | CommonKey>, result: Result, view: View | null): string;
  /** The message that counts what was cleared, as `{n}`. */
  readonly cleared: Key;
  /** The names of its limits. */
  readonly errorLimit?: Key;
  readonly timeLimit?: Key;
}

/** The round or level that a player is on. Someone who has won is still on the last one. */
export const reached = ({ cleared, won }: Result): number => (won ? cleared : cleared + 1);
