import { RecreoError, type Playable } from '@recreo/core';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Typing } from '../input/typing.js';
import { Language, type Catalogue, type Messages } from '../language/language.js';
import { commonMessages, type CommonKey } from '../language/messages.js';
import { restyle } from '../look/adoption.js';
import { FullScreen } from '../look/full-screen.js';
import { Announcer } from './announcer.js';
import { asJson, asText, convertProperties } from './attributes.js';
import type { Board, Stage } from './board.js';
import { emit, type GameDetail } from './events.js';
import { errorScreen, pausedScreen } from './interruptions.js';
import { Play } from './play.js';
import { Ticker } from './ticker.js';

/**
 * What the four elements share: the frame, the language, the keys, the focus and the game in use.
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

  /** @internal */
  protected readonly stage: Stage<Key>;
  /** @internal */
  protected readonly play = new Play<Action, View, Event>(this, (view, events) =>
    this.relay(view, events),
  );
  private readonly language: Language<Key | CommonKey>;
  private readonly fullScreen: FullScreen;
  private error: RecreoError | undefined;
  private begun: unknown;
  private hasEnded = false;
  private wantsFocus = false;

  /** @internal */
  constructor(catalogue: Catalogue<Key>) {
    super();
    this.language = new Language(this, { ...commonMessages, ...catalogue });
    this.stage = {
      t: this.language.translate,
      announcer: new Announcer(this),
      ticker: new Ticker(this),
      requestUpdate: () => this.requestUpdate(),
      refocus: () => {
        this.wantsFocus = true;
        this.requestUpdate();
      },
    };
    this.fullScreen = new FullScreen(this, this.stage.t);
    new Typing(this, (key) => !this.error && !this.play.session?.paused && this.press(key));
  }

  /** The game in use, or `null` in a menu. Set your own to have it drawn, and `null` to go back. */
  @property({ attribute: false })
  set session(session: Playable<Action, View, Event> | null) {
    if (session ? session === this.play.session : !this.play.isHosted) return;
    this.play.show(session ?? null);
  }

  /** The game in use, or `null` in a menu. Set your own to have it drawn, and `null` to go back. */
  get session(): Playable<Action, View, Event> | null {
    return this.play.session;
  }

  /** Moves the focus to where the current screen takes keys. */
  override focus(options?: FocusOptions): void {
    const focus = (): void =>
      this.shadowRoot?.querySelector<HTMLElement>('[data-focus]')?.focus(options);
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

  /** @internal */
  protected abstract get detail(): GameDetail;
  /** @internal */
  protected abstract hear(view: View, events: readonly Event[]): void;
  /** @internal */
  protected abstract press(key: string): boolean;
  /** @internal */
  protected abstract renderScreen(): TemplateResult;

  /**
   * To be called when another game is in use.
   * @internal
   */
  protected begin(board: Board<never, never> | undefined, isRestored = false): void {
    this.hasEnded = this.session?.result.over ?? false;
    this.stage.announcer.notify('');
    if (this.matches(':focus-within')) board?.introduce();
    const isNew = this.session !== this.begun;
    this.begun = this.session;
    if (this.session && isNew && !isRestored && !this.hasEnded)
      emit(this, 'recreo-start', this.detail);
  }

  /**
   * The player goes from the game to a menu.
   * @internal
   */
  protected leaveGame(): void {
    const { isHosted } = this.play;
    this.play.run(null);
    if (isHosted) emit(this, 'recreo-leave', this.detail);
  }

  /**
   * Gives a key to a board. Typing brings the focus back to it, so that Enter confirms what was
   * typed and does not press a button.
   * @internal
   */
  protected pressOn(board: Board<never, never> | undefined, key: string): boolean {
    const isUsed = board?.press(key) ?? false;
    if (isUsed && key.length === 1 && this.matches(':focus-within'))
      this.focus({ preventScroll: true });
    return isUsed;
  }

  /**
   * Runs what reads the host's options, and shows its error in place of the game.
   * @internal
   */
  protected attempt(configure: () => void): void {
    try {
      this.error = undefined;
      configure();
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      this.error = error;
      if (!this.play.isHosted) this.play.run(null);
      emit(this, 'recreo-error', { error });
    }
    this.requestUpdate();
  }

  /** @internal */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    convertProperties(this, changed);
    return true;
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const hadFocus = root.activeElement !== null;
    super.update(changed);
    // Focus that went with the last screen goes to the new one. It is never taken from the page.
    const isAstray = this.wantsFocus || !root.activeElement;
    if ((hadFocus && isAstray) || (this.wantsFocus && this.globalKeys))
      this.focus({ preventScroll: true });
    this.wantsFocus = false;
    this.stage.announcer.flush(root.querySelector('[role=log]') as Element);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { stage, error, session } = this;
    const screen = (): TemplateResult => {
      if (error) return errorScreen(stage, error);
      const isCovered = session?.paused && !session.result.over;
      return isCovered ? pausedScreen(stage, session) : this.renderScreen();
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
        ${screen()} ${stage.announcer.render()} ${this.fullScreen.render()}
      </div>
    `;
  }

  private relay(view: View, events: readonly Event[]): void {
    const { session, detail, hasEnded } = this;
    const result = session?.result;
    // A stored game changes without events when it takes over another tab's moves.
    const isNews = events.length > 0 || this.play.isHosted;
    this.hasEnded = result?.over ?? false;
    this.hear(view, events);
    this.requestUpdate();
    emit(this, 'recreo-update', { view, events });
    if (result?.over && isNews && !hasEnded) emit(this, 'recreo-end', { ...detail, result });
  }
}
