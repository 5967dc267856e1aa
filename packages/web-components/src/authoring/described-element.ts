import { digest, type Game, type RecreoError, type Theme } from '@recreo/core';
import { fieldsOf, type ListName, type Plan } from '@recreo/core/local';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { asText } from '../element/attributes.js';
import { checkPart } from '../element/check-description.js';
import { waitingScreen } from '../element/common-screens.js';
import type { BoardOptions, GameDescription } from '../element/description.js';
import { GameElement } from '../element/game-element.js';
import { Lifecycle } from '../element/lifecycle.js';
import { openBoard } from '../element/open-board.js';
import { button } from '../look/controls.js';
import { isOtherStorage, openStored, type StorageOption } from '../storage/element-storage.js';
import { changedOptions } from './options.js';
import type { ElementDefinition } from './types.js';

/** A game as an element has made it. */
export interface Rules<Action, View, Event> {
  readonly game: Game<unknown, Action, View, Event>;
  /** The words that it was made from, and their name in storage. */
  readonly list?: ListName & { readonly themes: readonly Theme[] };
}

interface Setup<Action, View, Event, Options> {
  readonly options: Options;
  /** `null` if the element has no game of its own to offer. */
  readonly plan: Plan<Action, View, Event> | null;
}

/** The element of a developer's own game: an optional start screen, the board, and Play again. */
export abstract class DescribedElement<
  Action,
  View,
  Event,
  Key extends string,
  Options extends object,
> extends GameElement<Action, View, Event, Key> {
  @property({ converter: asText }) seed: string | undefined;
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;

  protected readonly lifecycle: Lifecycle<Action, View, Event, Setup<Action, View, Event, Options>>;

  /** @param sources - The properties besides the options from which the game is made. */
  constructor(
    private readonly description: GameDescription<Action, View, Event, Key>,
    private readonly definition: Omit<
      ElementDefinition<Action, View, Event, Key, Options>,
      'rules'
    >,
    sources: readonly string[] = [],
  ) {
    super(description.messages);
    this.lifecycle = new Lifecycle(this, this.ui, description, {
      options: [...Object.keys(definition.options ?? {}), ...sources, 'seed'],
      openStored,
      read: () => this.readOptions(),
      first: (setup) => setup?.plan ?? null,
      board: (game) => openBoard(description, this.ui, game, () => this.boardOptions()),
    });
  }

  /** Gives `null` if the element only draws a page's session. */
  protected abstract makeRules(options: Options): Rules<Action, View, Event> | 'loading' | null;

  protected boardOptions(): BoardOptions {
    return {};
  }

  protected override explain({ code }: RecreoError): string | undefined {
    return Object.hasOwn(this.description.messages, code) ? this.ui.t(code as Key) : undefined;
  }

  protected renderScreen(): TemplateResult {
    const { ui, definition } = this;
    const { setup, board } = this.lifecycle;
    const play = (): void => this.playNewGame();
    if (board) {
      const drawn = board.render(button(ui.t('play-again'), play, { primary: true }));
      return this.description.needsMargin ? html`<div class="screen">${drawn}</div>` : drawn;
    }
    if (!setup || (!setup.plan && !definition.intro)) return waitingScreen(ui);
    return html`
      <section class="screen centred paper menu" part="intro">
        ${definition.intro?.(ui, setup.options)}
        <div class="stack">${button(ui.t('play'), play, { primary: true, focus: true })}</div>
      </section>
    `;
  }

  private readOptions(): Setup<Action, View, Event, Options> | null {
    const { seed, definition, description } = this;
    const changed = changedOptions(this, definition.options);
    const options = { ...definition.options, ...changed } as Options;
    const rules = this.makeRules(options);
    if (rules === 'loading') return null;
    if (rules === null) return { options, plan: null };

    const { game, list } = rules;
    checkPart('definition.rules().id', fieldsOf(game).id, [
      `"${description.id}", as in the description`,
      (id) => id === description.id,
    ]);
    const keyOf = (source: unknown): string => digest({ options: changed, source, seed });
    const key = keyOf(list?.games[0]);
    // Release 1.0.0 knew a list by its very words.
    const keys = list ? [key, keyOf(list.themes)] : [key];
    // A clock must not run before the player is looking.
    const waits = definition.intro !== undefined || game.deadline(game.start(seed ?? key)) !== null;
    const opens = waits ? 'saved' : 'either';
    return { options, plan: { game, seed, keys, opens, onStore: () => list?.note?.() } };
  }

  private playNewGame(): void {
    const { lifecycle, ui } = this;
    const { options = {}, plan } = lifecycle.setup ?? {};
    if (!lifecycle.ask(options)) return;
    if (plan) lifecycle.start(plan);
    else ui.announcer.notify(ui.t('no-other-game'));
  }
}
