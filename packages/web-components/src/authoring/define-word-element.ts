import type { RecreoError } from '@recreo/core';
import type { WordListColumns } from '@recreo/core/word-list';
import { property } from 'lit/decorators.js';
import { asJson, asText, differs } from '../element/attributes.js';
import { aFunction } from '../element/check-description.js';
import { checkOption } from '../element/check-option.js';
import type { BoardOptions, GameDescription } from '../element/description.js';
import type { WordsLang } from '../words/language.js';
import { nameList } from '../words/list-place.js';
import { OwnWords } from '../words/own-words.js';
import { DescribedElement, type Rules } from './described-element.js';
import { checkArguments, register } from './register.js';
import type { OwnGameElement, WordElementDefinition, WordListProperties } from './types.js';

/**
 * As {@link defineGameElement}, for a game that is played with a page's words. Its element also
 * takes `words`, `src`, `columns`, `separator` and `words-lang`, and explains a bad list in its own
 * language.
 *
 * @throws `RecreoError` that names the part, if one is missing or wrong.
 *
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { defineWordGameElement, type DescriptionOf } from '@recreo/web-components/authoring';
 *
 * declare const description: DescriptionOf<typeof hangman, {}>;
 * defineWordGameElement('my-hangman', description, { rules: (themes) => hangman({ themes }) });
 * ```
 */
export function defineWordGameElement<
  Action,
  View,
  Event,
  Key extends string,
  Options extends object = object,
>(
  tag: string,
  description: GameDescription<Action, View, Event, Key>,
  definition: WordElementDefinition<
    NoInfer<Action>,
    NoInfer<View>,
    NoInfer<Event>,
    NoInfer<Key>,
    Options
  >,
): new () => OwnGameElement<Action, View, Event, Key> & WordListProperties & Partial<Options> {
  checkArguments(tag, description, definition, { rules: aFunction });

  class OwnWordGame extends DescribedElement<Action, View, Event, Key, Options> {
    @property({ converter: asText, hasChanged: differs }) words: WordListProperties['words'];
    @property({ converter: asText }) src: string | undefined;
    @property({ converter: asJson, hasChanged: differs }) columns: WordListColumns | undefined;
    @property({ converter: asText }) separator: string | undefined;
    @property({ attribute: 'words-lang', converter: asText }) wordsLang: WordsLang | undefined;

    protected override readonly ownWords: OwnWords = new OwnWords(this, () => this.lifecycle);

    constructor() {
      super(description, definition, ['words', 'src', 'columns', 'separator', 'wordsLang']);
    }

    protected makeRules(options: Options): Rules<Action, View, Event> | 'loading' | null {
      // The game's options may have names that mean something else to the reader.
      const { words, src, columns, separator, wordsLang } = this;
      const themes = this.ownWords.read({ words, src, columns, separator, wordsLang });
      checkOption(themes !== null || this.lifecycle.isExternal, 'words', 'words, or a src', words);
      if (themes === null || themes === 'loading') return themes;
      const game = definition.rules(themes, options);
      // A saved game may hold its clues, so the same words with other clues are another list.
      const entries = themes.flatMap((theme) =>
        theme.words.map((word) => `${word}\t${theme.clues?.[word] ?? ''}`),
      );
      // A page that swaps its words while it is open wants a game with the new ones.
      const how = { isReplacement: true, isExact: this.lifecycle.isListReplaced };
      return { game, list: { ...nameList(this, this.lifecycle.store, entries, how), themes } };
    }

    protected override boardOptions(): BoardOptions {
      return { wordsLang: this.wordsLang };
    }

    /** Only the game knows why a list that could be read has nothing to play with. */
    protected override explain(error: RecreoError): string | undefined {
      const isGamesOwn = error.code === 'word-list-empty' && !('reason' in error);
      return (isGamesOwn ? undefined : this.ownWords.explain(error)) ?? super.explain(error);
    }
  }
  return register(tag, OwnWordGame, description.styles, definition.options) as never;
}
