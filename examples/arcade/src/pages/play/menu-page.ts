import { html, type TemplateResult } from 'lit';
import type { OwnClass } from '../../class-protocol.js';
import type { OpenRoom } from '../../protocol.js';
import { read } from '../network/api.js';
import { hasSession } from '../network/me.js';
import { go } from '../page.js';
import { readStreaks } from './dailies.js';
import { menuScreen, type Seats } from './menu-screen.js';
import { TablePage } from './table-page.js';
import { wordsLanguage } from './words-language.js';

class MenuPage extends TablePage {
  private isEntering = false;
  private seats: Seats = { rooms: [], races: [], streaks: null };

  protected override firstUpdated(): void {
    if (hasSession()) void this.findRooms();
  }

  protected override render(): TemplateResult {
    return html`${this.renderProblem()}
    ${menuScreen(this.seats, (name, game) => void this.openRoom(name, game))}`;
  }

  /** The menu works without them, so a failure is not reported. */
  private async findRooms(): Promise<void> {
    const [rooms, classes, streaks] = await Promise.all([
      read<OpenRoom[]>('/me/rooms').catch(() => []),
      read<OwnClass[]>('/classes').catch(() => []),
      readStreaks(),
    ]);
    this.seats = { rooms, races: classes.filter(({ isTeacher }) => !isTeacher), streaks };
    this.requestUpdate();
  }

  private async openRoom(name: string, game: string): Promise<void> {
    if (this.isEntering) return;
    this.isEntering = true;
    const seat = await this.enter(name, { game, lang: wordsLanguage() });
    this.isEntering = false;
    if (seat && this.isConnected) go(`/rooms/${seat.table.code ?? ''}`);
  }
}

customElements.define('arcade-menu', MenuPage);
