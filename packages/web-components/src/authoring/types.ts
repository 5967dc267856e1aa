import type { Game, Rejected, Theme, Tick } from '@recreo/core';
import type { WordListColumns } from '@recreo/core/word-list';
import type { Ui } from '../element/board.js';
import type { GameDescription } from '../element/description.js';
import type { GameElement } from '../element/game-element.js';
import type { StorageOption } from '../storage/element-storage.js';
import type { WordsLang } from '../words/language.js';

/**
 * The type of a game's description, worked out from those of its rules and its messages.
 *
 * @typeParam Rules - The type of a game, or of a function that makes one.
 */
export type DescriptionOf<Rules, Messages> = (
  Rules extends (...options: never[]) => infer Made ? Made : Rules
) extends {
  /** Gives the type of the view. */
  view(state: never): infer View;
  /** Gives the type of the moves. */
  parseAction(json: unknown): infer Action;
  /** Gives the type of the events. */
  step(state: never, action: Tick, now: number): { readonly events: readonly (infer Event)[] };
}
  ? GameDescription<Action, View, Event | Rejected<string>, keyof Messages & string>
  : never;

/** What a game's own element has, beyond the game's description. */
export interface ElementDefinition<Action, View, Event, Key extends string, Options> {
  /**
   * The element's options, with their defaults. Each becomes a property and an attribute, such as
   * `roundMs` and `round-ms`, of its default's type. A change to one opens another game.
   */
  readonly options?: Options;
  /**
   * Makes the game. A `RecreoError` that it throws is shown in the game's place. Leave it out for
   * an element that only draws a page's `session`, so that the page holds no rules.
   */
  readonly rules?: (options: Options) => Game<unknown, Action, View, Event>;
  /** Draws what stands above the Play button. Without it, a game with no clock opens at once. */
  readonly intro?: (ui: Ui<Key>, options: Options) => unknown;
}

/** As {@link ElementDefinition}, for a game that is played with a page's words. */
export interface WordElementDefinition<
  Action,
  View,
  Event,
  Key extends string,
  Options,
> extends Omit<ElementDefinition<Action, View, Event, Key, Options>, 'rules'> {
  /** Makes the game from the list. A `RecreoError` that it throws is shown in the game's place. */
  readonly rules: (
    themes: readonly Theme[],
    options: Options,
  ) => Game<unknown, Action, View, Event>;
}

/** An element from {@link defineGameElement}. */
export interface OwnGameElement<Action, View, Event, Key extends string> extends GameElement<
  Action,
  View,
  Event,
  Key
> {
  /** Fixes the game. */
  seed: string | undefined;
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  storage: StorageOption | undefined;
}

/** What an element from {@link defineWordGameElement} has too. */
export interface WordListProperties {
  /** The words, as a list or as text that `parseWordList` reads. */
  words: string | readonly string[] | undefined;
  /** The address of a text or CSV file of words. */
  src: string | undefined;
  /** Which column is which, as `parseWordList` takes it. */
  columns: WordListColumns | undefined;
  /** What separates the cells, as `parseWordList` takes it. */
  separator: string | undefined;
  /** The language of the words, and the attribute `words-lang`: `es`, the default, `ca` or `en`. */
  wordsLang: WordsLang | undefined;
}
