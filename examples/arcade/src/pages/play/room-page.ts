import { html, type TemplateResult } from 'lit';
import { t } from '../language/language.js';
import { NEXT_RACE, type RemoteSeat } from '../network/remote-seat.js';
import { go } from '../page.js';
import { roomScreen } from './room-screen.js';
import { TablePage } from './table-page.js';

/** A match, found by the code in the address: so a link invites, and a reload comes back. */
class RoomPage extends TablePage {
  code = '';
  private copy: 'offered' | 'done' | 'failed' = 'offered';

  override disconnectedCallback(): void {
    const phase = this.seat?.view.phase;
    if (phase === 'lobby' || phase === 'countdown') this.seat?.send({ type: 'leave' });
    super.disconnectedCallback();
  }

  protected override firstUpdated(): void {
    void this.join();
  }

  protected override render(): TemplateResult {
    const { seat, copy } = this;
    const waiting = this.isStuck
      ? html`<div class="row centred">
          <button @click=${() => this.join()}>
            ${t(this.problem === 'dropped' ? 'join-again' : 'retry')}
          </button>
          <a class="button primary" href="/">${t('games')}</a>
        </div>`
      : html`<p class="muted centre">${t('loading')}</p>`;
    const copyLink = (): void => void this.copyLink();
    const rematch = (): void => void this.rematch();
    return html`
      <h1 class=${seat ? 'unseen' : 'centre'}>${t('room', { code: this.code.toUpperCase() })}</h1>
      ${this.renderProblem()} ${seat ? roomScreen({ seat, copy, copyLink, rematch }) : waiting}
    `;
  }

  protected override report(problem: string | null): void {
    // The answer to leaving was lost, but the seat has gone as asked.
    if (problem === 'not-seated' && this.seat?.hasLeft) this.loseSeat(this.seat);
    else if (problem === NEXT_RACE) void this.join();
    else if (problem === 'class-code') go(`/class/${this.code}`, { replace: true });
    else super.report(problem);
  }

  private async join(): Promise<void> {
    const seat = await this.enter('match:join', { code: this.code });
    seat?.subscribe(({ player, players }) => {
      if (this.isConnected && !players.some(({ id }) => id === player)) this.loseSeat(seat);
    });
    await this.updateComplete;
    const board = this.querySelector<HTMLElement>('.board');
    if (board) this.focusBoard(board);
  }

  private loseSeat(seat: RemoteSeat): void {
    seat.close();
    this.seat = undefined;
    if (seat.hasLeft) go('/');
    else this.report('dropped');
  }

  private async rematch(): Promise<void> {
    const next = await this.enter('match:rematch', { table: this.seat?.table.id });
    if (!next) return;
    // The next page takes the seat over, so this one must not give it up as it goes.
    next.close();
    this.seat = undefined;
    go(`/rooms/${next.table.code ?? ''}`);
  }

  private async copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      this.copy = 'done';
    } catch {
      this.copy = 'failed';
    }
    this.requestUpdate();
  }
}

customElements.define('arcade-room', RoomPage);
