import { digest } from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import type { AnyPuzzle } from '@recreo/core/puzzles';
import { aFunction, aKeyOf, optional } from '../element/check-description.js';
import { checkOption } from '../element/check-option.js';
import type { GameDescription } from '../element/description.js';
import { openBoard } from '../element/open-board.js';
import { puzzleMessages } from '../puzzle/messages.js';
import { onServer } from '../puzzle/on-server.js';
import { alwaysInPage } from '../puzzle/page-source.js';
import { PuzzleElement } from '../puzzle/puzzle-element.js';
import type { PageSetup, PuzzleLook } from '../puzzle/source.js';
import { puzzleStyles } from '../puzzle/styles.js';
import { fixedList } from '../words/list-place.js';
import { OwnWords } from '../words/own-words.js';
import { changedOptions } from './options.js';
import { checkArguments, register } from './register.js';

/** What a puzzle's own element has, beyond the game's description. */
export interface PuzzleElementDefinition<View, Key extends string, Options> extends PuzzleLook<
  View,
  Key
> {
  /** The element's options, with their defaults, as `defineGameElement` takes them. */
  readonly options?: Options;
  /** Makes the puzzle. Leave it out for an element that plays only on a `server`, so that the page holds no answers. */
  readonly puzzle?: (options: Options) => AnyPuzzle;
}

/** The fields that a puzzle's element sets on itself, besides those of every element. */
const FIELDS = ['source', 'sources', 'extras', 'challenger', 'midnight', 'needsMargin', 'round'];
const CALLS = ['puzzle', 'bars', 'help', 'review', 'share', 'cheers'];

/**
 * Defines the element of your own daily puzzle, and returns its class. It has the past days, the
 * statistics, the sharing and the `server` of the built-in ones, and opens on free play unless it is `daily`.
 *
 * @throws `RecreoError` that names the part, if one is missing or wrong.
 *
 * @example
 * ```ts
 * import type { wordle } from '@recreo/core';
 * import { wordlePuzzle } from '@recreo/core/puzzles';
 * import type { DescriptionOf } from '@recreo/web-components/authoring';
 * import { definePuzzleElement } from '@recreo/web-components/authoring/puzzles';
 * import { sixLetters } from '@recreo/words-es/six-letters';
 *
 * declare const description: DescriptionOf<typeof wordle, {}>;
 * definePuzzleElement('six-letters', description, {
 *   puzzle: () => wordlePuzzle({ words: sixLetters }),
 * });
 * ```
 */
export function definePuzzleElement<
  Action,
  View,
  Event,
  Key extends string,
  Options extends object = object,
>(
  tag: string,
  description: GameDescription<Action, View, Event, Key>,
  definition: PuzzleElementDefinition<NoInfer<View>, NoInfer<Key>, Options> = {},
): new () => PuzzleElement<Action, View, Event, Key> & Partial<Options> {
  checkArguments(tag, description, definition, {
    ...Object.fromEntries(CALLS.map((name) => [name, optional(aFunction)])),
    chart: optional(aKeyOf(fieldsOf(description).messages)),
  });
  const names = Object.keys(definition.options ?? {});

  class OwnPuzzle extends PuzzleElement<Action, View, Event, Key> {
    protected readonly lifecycle = this.lifecycleFor(description, {
      options: names,
      board: (game) => openBoard(description, this.ui, game, () => ({})),
    });
    protected override readonly ownWords: OwnWords = new OwnWords(this, () => this.lifecycle);

    constructor() {
      super({ ...puzzleMessages, ...description.messages }, definition, {
        page: alwaysInPage,
        server: onServer,
      });
    }

    protected override get isPuzzle(): boolean {
      return true;
    }

    protected override get ruleOptions(): readonly string[] {
      return names;
    }

    protected readPuzzle(): PageSetup | null {
      const rules = changedOptions(this, definition.options);
      const puzzle = definition.puzzle?.({ ...definition.options, ...rules } as Options);
      checkOption(
        Boolean(puzzle) || this.lifecycle.isExternal,
        'server',
        'a web address',
        this.server,
      );
      const calendar = this.ownWords.calendar(this.calendar, undefined);
      if (!puzzle || calendar === 'loading') return null;
      const list = fixedList(digest({ rules, epoch: this.epoch }).slice(0, 12));
      return { puzzle, calendar, list, hasOwnWords: true };
    }
  }
  const styles = [description.styles, puzzleStyles];
  return register(tag, OwnPuzzle, styles, definition.options, FIELDS) as never;
}
