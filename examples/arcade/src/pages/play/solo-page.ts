import type { Playable } from '@recreo/core';
import { boardOf } from '@recreo/core/remote';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameName } from '../../protocol.js';
import { accountPath } from '../account/navigation.js';
import { t } from '../language/language.js';
import { becomeGuest } from '../network/api.js';
import { hasSession, member } from '../network/me.js';
import { codeOf } from '../network/problem.js';
import type { RemoteSeat } from '../network/remote-seat.js';
import { playersStorage } from './preferences.js';
import { SOLO_BOARDS } from './solo-boards.js';
import { TablePage } from './table-page.js';
import { wordsLanguage } from './words-language.js';

type AnyGame = Playable<unknown, unknown, unknown>;

/** One game alone. Its element keeps its own menus, and the server runs what they ask for. */
class SoloPage extends TablePage {
  game: GameName = 'memory';
  private readonly storage = playersStorage();
  private readonly wordsLang = wordsLanguage();
  private board: TemplateResult | undefined;
  private isOpen = false;
  private isStarting = false;
  /** Whether the game on the screen has the rules that count. */
  private isRanked = false;

  override disconnectedCallback(): void {
    this.dismissResult();
    super.disconnectedCallback();
  }

  protected override firstUpdated(): void {
    void this.open();
  }

  protected override render(): TemplateResult {
    const play = (event: GlobalEventHandlersEventMap['recreo-play']): void => {
      event.preventDefault();
      void this.start(event.detail.options);
    };
    const leave = (): void => {
      if (this.seat?.result.over === false) this.seat.send({ type: 'leave' });
      else this.dismissResult();
      this.isRanked = false;
      this.requestUpdate();
    };
    const waiting = this.isStuck
      ? html`<button @click=${() => this.open()}>${t('retry')}</button>`
      : html`<p class="muted">${t('loading')}</p>`;
    const counts = this.isRanked ? t('is-ranked') : t(`ranked-${this.game}`);
    const note = member()
      ? html`${counts} <a href="/rankings/${this.game}">${t('rankings')}</a>`
      : html`${this.isRanked ? nothing : counts} ${t('guest-unranked')}
          <a href=${accountPath('register')}>${t('register')}</a>`;
    return html`
      <h1 class="unseen">${t(this.game)}</h1>
      ${this.renderProblem()}
      <div class="centre" @recreo-play=${play} @recreo-leave=${leave}>
        ${this.isOpen ? this.board : waiting}
      </div>
      <p class="muted note">${this.isOpen ? note : nothing}</p>
    `;
  }

  /** The records are read first, because the game's clock starts as soon as the seat is taken. */
  private async open(): Promise<void> {
    const { game, wordsLang: lang } = this;
    if (!(await this.readRecords())) return;
    let seat = await this.enter('solo:resume', { game, lang, orResult: true });
    if (this.problem === 'no-such-table') {
      this.report(null);
      // Wordle has no menu: left without a game, its element would start one of its own.
      if (game === 'wordle') seat = await this.enter('solo:start', { game, lang });
    }
    if (!this.problem) this.show(seat);
  }

  private async readRecords(): Promise<boolean> {
    try {
      if (!hasSession()) await this.retryWhileBusy(becomeGuest);
      this.board = await SOLO_BOARDS[this.game](this.storage, this.wordsLang);
      this.requestUpdate();
      return true;
    } catch (error) {
      this.report(codeOf(error));
      return false;
    }
  }

  private async start(options: object): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const seat = await this.enter('solo:start', { game: this.game, lang: this.wordsLang, options });
    this.isStarting = false;
    if (seat) this.show(seat);
  }

  /** If this is lost, the result shows once more, which does no harm. */
  private dismissResult(): void {
    const { seat } = this;
    if (seat?.result.over) this.connection.socket.emit('solo:dismiss', { table: seat.table.id });
  }

  private show(seat: RemoteSeat | null): void {
    this.isOpen = true;
    this.isRanked = seat?.table.ranked ?? false;
    this.requestUpdate();
    this.performUpdate();
    const board = this.querySelector<HTMLElement & { session: AnyGame | null }>('.board');
    if (!board) return;
    if (seat) board.session = boardOf(seat);
    if (seat?.result.over === false) this.readRecordsAfter(seat);
    else this.dismissResult();
    this.focusBoard(board);
  }

  private readRecordsAfter(seat: RemoteSeat): void {
    const stop = seat.subscribe(({ phase }) => {
      if (phase !== 'over') return;
      stop();
      void this.readRecords();
    });
  }
}

customElements.define('arcade-solo', SoloPage);
