import { html, type TemplateResult } from 'lit';
import { go } from '../page.js';
import { menuScreen } from './menu-screen.js';
import { TablePage } from './table-page.js';

class MenuPage extends TablePage {
  private isEntering = false;

  protected override render(): TemplateResult {
    return html`${this.renderProblem()}
    ${menuScreen((name, game) => void this.openRoom(name, game))}`;
  }

  private async openRoom(name: string, game: string): Promise<void> {
    if (this.isEntering) return;
    this.isEntering = true;
    const seat = await this.enter(name, { game });
    this.isEntering = false;
    if (seat && this.isConnected) go(`/rooms/${seat.table.code ?? ''}`);
  }
}

customElements.define('arcade-menu', MenuPage);
