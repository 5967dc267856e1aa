import { randomSeed } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { TEACHER } from '../../class-protocol.js';
import type { Entry } from '../../protocol.js';
import { problemText, t } from '../language/language.js';
import { changeMe, post, remove } from '../network/api.js';
import { codeOf } from '../network/problem.js';
import { go } from '../page.js';
import { NEXT_RACE } from '../network/remote-seat.js';
import { TablePage } from '../play/table-page.js';
import type { ClassSeat } from './class-seat.js';
import { confirmationDialog, type Confirmation } from './confirmation.js';
import { nicknameScreen } from './nickname-screen.js';
import { pupilScreen } from './pupil-screen.js';
import { teacherScreen } from './teacher-screen.js';

/** After these there is no seat to come back to. */
const SEATLESS = new Set([
  'removed',
  'nickname-needed',
  'no-such-room',
  'locked',
  'class-full',
  'game-over',
]);
const COUNTDOWN_DRAW_MS = 200;

/** A class room, found by the code in the address. The server says who is its teacher. */
class ClassPage extends TablePage {
  code = '';
  declare protected seat: ClassSeat | undefined;
  private confirmation: Confirmation | null = null;
  private isRenaming = false;
  private isLeaving = false;
  private focused: Element | null = null;
  private nextDraw: number | undefined;

  protected override firstUpdated(): void {
    void this.join();
  }

  protected override render(): unknown {
    const { seat, confirmation } = this;
    if (!seat)
      return this.problem === 'nickname-needed' ? this.askNickname() : this.renderOutside();
    const ask = (next: Confirmation | null): void => {
      this.confirmation = next;
      this.requestUpdate();
    };
    const rename = (): void => {
      this.isRenaming = true;
      this.requestUpdate();
    };
    const deleteRoom = (): void => void this.attempt(() => this.deleteRoom());
    const raceAgain = (list: string): void => void this.attempt(() => this.raceAgain(list));
    const handOver = (): void => void this.attempt(() => this.handOver(seat));
    if (this.isRenaming && seat.view.phase === 'lobby') return this.askNickname();
    const screen =
      seat.view.player === TEACHER
        ? teacherScreen({ seat, ask, deleteRoom, raceAgain })
        : pupilScreen({ seat, ask, rename, handOver });
    return html`${this.renderProblem()} ${screen}
    ${confirmation ? confirmationDialog(confirmation, () => ask(null)) : nothing}`;
  }

  protected override updated(): void {
    clearTimeout(this.nextDraw);
    if (this.seat?.view.phase === 'countdown')
      this.nextDraw = window.setTimeout(() => this.requestUpdate(), COUNTDOWN_DRAW_MS);
    // The focused control goes with its screen, so each new screen names what takes the focus.
    const first = this.querySelector<HTMLElement>('[data-first]');
    if (first && first !== this.focused) {
      if (first.matches('.board')) this.focusBoard(first);
      else first.focus({ preventScroll: true });
    }
    this.focused = first;
  }

  protected override report(problem: string | null): void {
    const { seat } = this;
    if (problem === NEXT_RACE) return void this.join();
    if (this.isLeaving) {
      super.report(problem);
      return;
    }
    const isRemoved = seat && seat.view.player !== TEACHER && seat.view.players.length === 0;
    const cause = isRemoved ? 'removed' : problem;
    if (SEATLESS.has(cause ?? '')) {
      seat?.close();
      this.seat = undefined;
      this.confirmation = null;
    }
    super.report(cause);
  }

  private askNickname(): TemplateResult {
    return nicknameScreen(this.code.toUpperCase(), async (nickname) => {
      const message = { code: this.code, nickname };
      const entry = await this.connection.ask<Entry>('class:join', message);
      this.isRenaming = false;
      this.sit(entry);
    });
  }

  private renderOutside(): TemplateResult {
    const { problem } = this;
    return html`
      <section class="card stack narrow centre">
        <h1>${t('room', { code: this.code.toUpperCase() })}</h1>
        <p role="alert">${problem ? problemText(problem) : t('loading')}</p>
        ${
          this.isStuck
            ? html`<div class="row even">
                <button class="primary" data-first @click=${() => this.join()}>
                  ${t('retry')}
                </button>
                <a class="button" href="/join">${t('another-code')}</a>
              </div>`
            : nothing
        }
      </section>
    `;
  }

  private async join(): Promise<void> {
    await this.enter('class:join', { code: this.code });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.report(codeOf(error)));
  }

  private async deleteRoom(): Promise<void> {
    await remove(`/classes/${this.code}`);
    go('/class', { replace: true });
  }

  private async raceAgain(list: string): Promise<void> {
    if (list === 'other') go(`/class?after=${this.code.toUpperCase()}`);
    else await post(`/classes/${this.code}/again`, { list });
  }

  /** A seat belongs to a session, so the next pupil needs a new one. One that never played is given up. */
  private async handOver({ table, view }: ClassSeat): Promise<void> {
    const leave = { table: table.id, id: randomSeed(), action: { type: 'leave' } };
    this.isLeaving = view.board === null;
    if (this.isLeaving) await this.connection.ask('table:move', leave);
    await changeMe('POST', '/account/log-out');
    location.reload();
  }
}

customElements.define('arcade-class', ClassPage);
