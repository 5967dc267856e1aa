import { html, type TemplateResult } from 'lit';
import type { HistoryPage, Streaks } from '../../protocol.js';
import { avatar } from '../account/avatar.js';
import { settingsScreen } from '../account/settings-screen.js';
import { member, refreshMe } from '../network/me.js';
import { dailiesCard, readStreaks } from '../play/dailies.js';
import { historyScreen } from './history-screen.js';
import { PagedPage } from './paged-page.js';

class ProfilePage extends PagedPage<HistoryPage> {
  protected readonly source = '/me/history';
  private streaks: Streaks | null = null;

  /** A match may have moved the rating since the site was opened. */
  protected override async load(): Promise<void> {
    await refreshMe();
    this.streaks = await readStreaks();
    await super.load();
  }

  protected renderList(history: HistoryPage): TemplateResult {
    const me = member();
    if (!me) return html``;
    return html`
      <h1 class="person">${avatar(me)}<bdi>${me.name}</bdi></h1>
      <div class="columns">
        <div class="stack">${dailiesCard(this.streaks)} ${historyScreen(me, history)}</div>
        <div class="stack">${settingsScreen(me)}</div>
      </div>
    `;
  }
}

customElements.define('arcade-profile', ProfilePage);
