import { html, nothing, type TemplateResult } from 'lit';
import type { GameName } from '../../protocol.js';
import { t } from '../language/language.js';
import { member } from '../link/api.js';
import type { RemoteSeat } from '../link/remote-seat.js';
import { soloGame, type AnyGame } from '../link/solo-game.js';
import { TablePage } from './table-page.js';

const BOARDS = {
  memory: html`<recreo-memory class="board" global-keys></recreo-memory>`,
  hangman: html`<recreo-hangman class="board" global-keys></recreo-hangman>`,
  wordle: html`<recreo-wordle class="board" global-keys storage="none"></recreo-wordle>`,
};

/** One game alone. Its element keeps its own menus, and the server runs what they ask for. */
class SoloPage extends TablePage {
  game: GameName = 'memory';
  private isOpen = false;
  private isStarting = false;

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
    };
    const waiting = this.problem
      ? html`<button @click=${() => this.open()}>${t('retry')}</button>`
      : html`<p class="muted">${t('loading')}</p>`;
    const note = !member()
      ? 'guest-unranked'
      : this.seat?.table.ranked
        ? 'is-ranked'
        : 'is-unranked';
    return html`
      <h1 class="unseen">${t(this.game)}</h1>
      ${this.renderProblem()}
      <div class="centre" @recreo-play=${play} @recreo-leave=${leave}>
        ${this.isOpen ? BOARDS[this.game] : waiting}
      </div>
      <p class="muted note">
        ${this.isOpen ? t(note) : nothing} <a href="/rankings/${this.game}">${t('rankings')}</a>
      </p>
    `;
  }

  private async open(): Promise<void> {
    const { game } = this;
    let seat = await this.enter('solo:resume', { game });
    if (this.problem === 'no-such-table') {
      this.report(null);
      // Wordle has no menu: left without a game, its element would start one of its own.
      if (game === 'wordle') seat = await this.enter('solo:start', { game });
    }
    if (!this.problem) this.show(seat);
  }

  private async start(options: object): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const seat = await this.enter('solo:start', { game: this.game, options });
    this.isStarting = false;
    if (seat) this.show(seat);
  }

  private show(seat: RemoteSeat | null): void {
    this.isOpen = true;
    this.requestUpdate();
    this.performUpdate();
    const board = this.querySelector<HTMLElement & { session: AnyGame | null }>('.board');
    if (!board) return;
    if (seat) board.session = soloGame(seat);
    this.present(board);
  }
}

customElements.define('arcade-solo', SoloPage);
