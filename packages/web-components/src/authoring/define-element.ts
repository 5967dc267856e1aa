import { aFunction, optional } from '../element/check-description.js';
import type { GameDescription } from '../element/description.js';
import { DescribedElement, type Rules } from './described-element.js';
import { checkArguments, register } from './register.js';
import type { ElementDefinition, OwnGameElement } from './types.js';

/**
 * Defines the element of your own game, and returns its class. It has the frame, the theme, the
 * languages, the events and the saving that the built-in elements have.
 *
 * @throws `RecreoError` that names the part, if one is missing or wrong.
 *
 * @example
 * ```ts
 * import { wordle } from '@recreo/core';
 * import { defineGameElement, type DescriptionOf } from '@recreo/web-components/authoring';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 * import { html } from 'lit';
 *
 * const description: DescriptionOf<typeof wordle, {}> = {
 *   id: 'wordle',
 *   styles: [],
 *   messages: {},
 *   board: (ui, game) => ({
 *     render: (ending) => html`
 *       <section class="screen">
 *         ${game.view.rows.map(({ word }) => html`<p>${word}</p>`)}
 *         <button @click=${() => game.send({ type: 'guess', word: 'gatos' })}>GATOS</button>
 *         ${game.result.over ? ending : null}
 *       </section>
 *     `,
 *   }),
 * };
 *
 * defineGameElement('plain-wordle', description, {
 *   options: { attempts: 6 },
 *   rules: ({ attempts }) => wordle({ words: fiveLetters, attempts }),
 * });
 * ```
 */
export function defineGameElement<
  Action,
  View,
  Event,
  Key extends string,
  Options extends object = object,
>(
  tag: string,
  description: GameDescription<Action, View, Event, Key>,
  definition: ElementDefinition<
    NoInfer<Action>,
    NoInfer<View>,
    NoInfer<Event>,
    NoInfer<Key>,
    Options
  > = {},
): new () => OwnGameElement<Action, View, Event, Key> & Partial<Options> {
  checkArguments(tag, description, definition, { rules: optional(aFunction) });

  class OwnGame extends DescribedElement<Action, View, Event, Key, Options> {
    constructor() {
      super(description, definition);
    }

    protected makeRules(options: Options): Rules<Action, View, Event> | null {
      return definition.rules ? { game: definition.rules(options) } : null;
    }
  }
  return register(tag, OwnGame, description.styles, definition.options) as never;
}
