import { html, nothing, type TemplateResult } from 'lit';
import type { HistoryPage, Me, PastGame } from '../../protocol.js';
import { attempt } from '../account/form.js';
import { dateText, figure, t } from '../language/language.js';
import { changeMe } from '../link/api.js';
import { pager } from './paged-page.js';
import { ratingChart } from './rating-chart.js';

function outcome({ kind, score, left, place, players }: PastGame): string {
  if (kind === 'solo') return t('n-points', { n: score });
  return left ? t('left') : t('place-of', { place, n: players });
}

function line(game: PastGame): TemplateResult {
  const change = game.ratingChange;
  return html`
    <li>
      <span><b>${t(game.game)}</b><small class="muted">${dateText(game.endedAt)}</small></span>
      <span>
        ${outcome(game)}
        ${change === null ? nothing : html`<b class=${change < 0 ? 'failed' : 'done'}>${change < 0 ? '−' : '+'}${Math.abs(change)}</b>`}
      </span>
    </li>
  `;
}

function choosePublic({ target }: Event): void {
  const box = target as HTMLInputElement;
  const save = (): Promise<void> =>
    changeMe('PUT', '/me/rating', { public: box.checked }).catch((error: unknown) => {
      box.checked = !box.checked;
      throw error;
    });
  if (box.form) void attempt(box.form, save, 'saved');
}

export const historyScreen = ({ rating }: Me, history: HistoryPage): TemplateResult => html`
  <section class="card stack">
    <h2>${t('rating')}</h2>
    <p class="row">
      <b class="figure">${figure(rating.points)}</b>
      <span class="muted">${t('rated-matches', { n: rating.matches })}</span>
    </p>
    ${ratingChart(history, rating.matches)}
    <form class="field">
      <label class="row"
        ><input type="checkbox" .checked=${rating.public} @change=${choosePublic} />
        ${t('rating-public')}</label
      >
      <small class="muted">${t('rating-public-hint')}</small>
      <output></output>
    </form>
  </section>
  <section class="card stack">
    <h2>${t('history')}</h2>
    ${
      history.games.length === 0
        ? html`<p class="muted">${t('no-games')}</p>`
        : html`<ol class="history">
            ${history.games.map(line)}
          </ol>`
    }
    ${pager(history)}
  </section>
`;
