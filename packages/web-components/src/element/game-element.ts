import type { Playable, PlayedWord, RecreoError, Rejected } from '@recreo/core';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Typing } from '../input/typing.js';
import { Language, type Catalogue, type Messages } from '../language/language.js';
import { commonMessages, type CommonKey } from '../language/messages.js';
import { restyle } from '../look/adoption.js';
import { FullScreen } from '../look/full-screen.js';
import { followOffers } from '../words/offers.js';
import type { OwnWords } from '../words/own-words.js';
import { Announcer } from './announcer.js';
import { asJson, asText, convertProperties } from './attributes.js';
import type { Ui } from './board.js';
import { errorScreen, pausedScreen } from './common-screens.js';
import type { ListenerMethod } from './events.js';
import type { Lifecycle } from './lifecycle.js';
import { Ticker } from './ticker.js';

/**
 * What every game's element has: the frame, the language, the keys, the focus and the game in use.
 *
 * @fires recreo-start - A game begins.
 * @fires recreo-update - Something happened in the game.
 * @fires recreo-end - The game ends.
 * @fires recreo-error - An option or a word list is bad.
 *
 * @csspart frame - The card around everything.
 * @csspart title - A screen's heading.
 * @csspart button - Every button with words on it.
 * @csspart primary - The main button of a screen.
 * @csspart icon-button - Every button with only an icon.
 * @csspart notice - The message that shows for a moment.
 * @csspart fullscreen-button - The full-screen button.
 * @csspart sending - The line along the top while a move waits for its answer.
 * @csspart error - The screen for a bad option.
 *
 * @cssprop --recreo-background - The card.
 * @cssprop --recreo-surface - Keys, cells and buttons.
 * @cssprop --recreo-text - Text and drawings.
 * @cssprop --recreo-muted - Secondary text, and the outline of empty tiles.
 * @cssprop --recreo-border - Lines and edges.
 * @cssprop --recreo-accent - Main buttons, lit cells and the focus ring.
 * @cssprop --recreo-correct - Right letters and found cells.
 * @cssprop --recreo-present - Letters that belong elsewhere.
 * @cssprop --recreo-absent - Letters that are not in the word.
 * @cssprop --recreo-wrong - Wrong letters and cells, and time that is running out.
 * @cssprop --recreo-on-accent - Text on the accent, correct and wrong colours.
 * @cssprop --recreo-on-present - Text on the present colour.
 * @cssprop --recreo-on-absent - Text on the absent colour.
 * @cssprop --recreo-font - The font family.
 * @cssprop --recreo-font-size - The size that everything else is measured in.
 * @cssprop --recreo-radius - The rounding of corners.
 */
export abstract class GameElement<Action, View, Event, Key extends string> extends LitElement {
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** Replaces messages or adds languages: `{ es: { play: '¡Vamos!' }, fr: { … } }`. */
  @property({ converter: asJson }) messages: Messages<Key | CommonKey> | undefined;

  /** Takes keys from the whole page, not only while it has focus. For a page with one game. */
  @property({ type: Boolean, attribute: 'global-keys' }) globalKeys = false;

  /** `light` or `dark`. The default follows the device. */
  @property({ attribute: 'color-scheme', converter: asText }) colorScheme:
    'light' | 'dark' | undefined;

  /** Takes all of its container, or the window's height if that has none, and grows with it. */
  @property({ type: Boolean, reflect: true }) fill = false;

  /** Shows a button that takes the game to full screen. */
  @property({ type: Boolean, attribute: 'fullscreen-button' }) fullscreenButton = false;

  /** @ignore */
  declare addEventListener: ListenerMethod<this, View, Event>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<this, View, Event>;

  /** What screens and boards need of the element. */
  protected readonly ui: Ui<Key>;
  /** Takes the element from its options to a game and its board. */
  protected abstract readonly lifecycle: Lifecycle<Action, View, Event>;
  /** Reads the page's words, in an element that takes them. */
  protected readonly ownWords: OwnWords | undefined;
  private readonly language: Language<Key | CommonKey>;
  private readonly announcer = new Announcer(this);
  private readonly fullScreen: FullScreen;
  private wantsFocus = false;

  /** @param catalogue - What the element says, besides what every element does. */
  constructor(catalogue: Catalogue<Key>) {
    super();
    this.language = new Language(this, { ...commonMessages, ...catalogue });
    this.ui = {
      t: this.language.translate,
      announcer: this.announcer,
      ticker: new Ticker(this),
      requestUpdate: () => this.requestUpdate(),
      refocus: () => {
        this.wantsFocus = true;
        this.requestUpdate();
      },
    };
    this.fullScreen = new FullScreen(this, this.ui.t);
    followOffers(this, 'meanings', () => this.requestUpdate());
    new Typing(this, (key) => !this.lifecycle.error && !this.isCovered && this.press(key));
  }

  /** The game in use, or `null` in a menu. Set your own to have it drawn, and `null` to go back. */
  @property({ attribute: false })
  set session(session: Playable<Action, View, Event | Rejected<string>> | null) {
    // A page may reject a move for reasons of its own, which are shown as a move that failed.
    this.lifecycle.show((session as Playable<Action, View, Event> | null | undefined) ?? null);
  }

  /** The game in use, or `null` in a menu. Set your own to have it drawn, and `null` to go back. */
  get session(): Playable<Action, View, Event> | null {
    return this.lifecycle.session;
  }

  /** What has become of each word of the element's own game. Once an exercise is over, those that were not reached follow as missed. */
  get outcomes(): readonly PlayedWord[] {
    return this.lifecycle.outcomes;
  }

  /** Moves the focus to where the current screen takes keys. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null | undefined =>
      this.shadowRoot?.querySelector(selector);
    // On a screen with no `data-focus`, the frame takes the focus, so that keys still reach the game.
    const focus = (): void => (find('[data-focus]') ?? find('.frame'))?.focus(options);
    if (this.hasUpdated) focus();
    else void this.updateComplete.then(focus);
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) restyle(this, this.shadowRoot);
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.ownerDocument === document
      ? super.createRenderRoot()
      : restyle(this, this.attachShadow(GameElement.shadowRootOptions));
  }

  /** Whether the game is paused, and so has a cover in place of its screen. */
  protected get isCovered(): boolean {
    return Boolean(this.session?.paused && !this.session.result.over);
  }

  /** An error's cause in the player's language, if the element knows it. */
  protected explain(error: RecreoError): string | undefined {
    return this.ownWords?.explain(error);
  }

  /** Draws whatever is in the frame: a menu, the board or another screen. */
  protected abstract renderScreen(): TemplateResult;

  /**
   * Gives a key to the board, and returns whether it was used. Typing brings the focus back to the
   * board, so that Enter confirms what was typed and does not press a button.
   */
  protected press(key: string): boolean {
    const isUsed = this.lifecycle.board?.press?.(key) ?? false;
    if (isUsed && key.length === 1 && (this.globalKeys || this.matches(':focus-within')))
      this.focus({ preventScroll: true });
    return isUsed;
  }

  /**
   * An update is not complete while the code for its options is loading.
   * @internal
   */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isLast = await super.getUpdateComplete();
    return this.lifecycle.loading?.then(() => this.getUpdateComplete()) ?? isLast;
  }

  /** @internal */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    convertProperties(this, changed);
    return true;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    this.lifecycle.update(changed);
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const hadFocus = root.activeElement !== null;
    super.update(changed);
    // Focus that went with the last screen goes to the new one. It is never taken from the page.
    const isAstray = this.wantsFocus || (root.activeElement?.matches('.frame, :disabled') ?? true);
    if ((hadFocus && isAstray) || (this.wantsFocus && this.globalKeys))
      this.focus({ preventScroll: true });
    this.wantsFocus = false;
    this.announcer.flush(root.querySelector('[role=log]') as Element);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { ui, session } = this;
    const { error } = this.lifecycle;
    const screen = (): TemplateResult => {
      if (error)
        return errorScreen(ui, error, this.explain(error), () => this.lifecycle.configure());
      return session && this.isCovered ? pausedScreen(ui, session) : this.renderScreen();
    };
    return html`
      <div
        class="frame ${this.colorScheme ?? ''}"
        part="frame"
        tabindex="-1"
        translate="no"
        lang=${this.language.code}
        @focus=${() => this.focus({ preventScroll: true })}
      >
        ${screen()} ${this.announcer.render()} ${this.fullScreen.render()}
        ${this.lifecycle.game?.pending.length ? html`<div class="sending" part="sending"></div>` : null}
      </div>
    `;
  }
}
