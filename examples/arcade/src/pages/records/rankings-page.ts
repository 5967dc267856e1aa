import type { TemplateResult } from 'lit';
import type { RankingName, RankingPage } from '../../protocol.js';
import { PagedPage } from './paged-page.js';
import { rankingScreen } from './ranking-screen.js';

class RankingsPage extends PagedPage<RankingPage> {
  ranking: RankingName = 'memory';

  protected get source(): string {
    return `/rankings/${this.ranking}`;
  }

  protected renderList(list: RankingPage): TemplateResult {
    return rankingScreen(this.ranking, list);
  }
}

customElements.define('arcade-rankings', RankingsPage);
