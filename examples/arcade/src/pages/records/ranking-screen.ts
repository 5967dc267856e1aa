import { html, type TemplateResult } from 'lit';
import { RANKINGS, type RankingName, type RankingPage, type RankingRow } from '../../protocol.js';
import { avatar } from '../account/avatar.js';
import { figure, t } from '../language/language.js';
import { member } from '../link/api.js';
import { pager } from './paged-page.js';

const line = (row: RankingRow): TemplateResult => html`
  <tr class=${row.own ? 'own' : ''}>
    <td><span class="place ${row.place <= 3 ? 'podium' : ''}">${figure(row.place)}</span></td>
    <th scope="row">
      <span class="person">${avatar(row)}<bdi>${row.name}</bdi></span>
    </th>
    <td>${figure(row.score)}</td>
  </tr>
`;

function yourPlace({ own }: RankingPage): TemplateResult {
  if (own) return html`<a class="yours" href="?page=${own.page}">${t('your-place', own)}</a>`;
  return member()
    ? html`<p class="yours">${t('no-place')}</p>`
    : html`<p class="yours">${t('guest-unranked')} <a href="/register">${t('register')}</a></p>`;
}

export const rankingScreen = (ranking: RankingName, list: RankingPage): TemplateResult => html`
  <section class="card stack medium">
    <h1>${t('rankings')}</h1>
    <nav class="tabs" aria-label=${t('rankings')}>
      ${RANKINGS.map(
        (name) =>
          html`<a href="/rankings/${name}" aria-current=${name === ranking ? 'page' : 'false'}
            >${t(name)}</a
          >`,
      )}
    </nav>
    <p class="muted">${t(ranking === 'rating' ? 'about-rating' : 'about-best')}</p>
    ${yourPlace(list)}
    ${
      list.rows.length === 0
        ? html`<p class="muted centre">${t('nobody-yet')}</p>`
        : html`<table>
            <thead>
              <tr>
                <th scope="col">${t('place')}</th>
                <th scope="col">${t('player')}</th>
                <th scope="col">${t('points')}</th>
              </tr>
            </thead>
            <tbody>
              ${list.rows.map(line)}
            </tbody>
          </table>`
    }
    ${pager(list)}
  </section>
`;
