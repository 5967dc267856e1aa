import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { HistoryPage, Me } from '../../protocol.js';
import { runInForm } from '../form.js';
import { dateText, nameOf, numberText, t } from '../language/language.js';
import { changeMe } from '../network/api.js';
import { isInDoubt } from '../network/me.js';
import { pager } from './paged-page.js';
import { ratingChart } from './rating-chart.js';

type Game = HistoryPage['games'][number];

function outcome({ game, kind, won, score, ranked, cleared, left, place, players }: Game): string {
  // First place with nothing cleared means that nobody cleared anything.
  const standing = place === 1 && cleared === 0 ? t('draw') : t('place-of', { place, n: players });
  const alone = {
    wordle: t(won ? 'won' : 'lost'),
    hangman: t('n-words', { n: cleared }),
    memory: t('n-levels', { n: cleared }),
  };
  const facts =
    kind === 'solo'
      ? [alone[game], t('n-points', { n: score }), !ranked && t('unranked')]
      : [won && t('won'), standing, game !== 'wordle' && alone[game]];
  return [...facts, left && t('left')].filter(Boolean).join(' · ');
}

function occasion({ kind, endedAt, rivals }: Game): string {
  const names = rivals.map(nameOf).join(', ');
  const kinds = {
    solo: 'alone',
    quick: 'quick-match',
    private: 'private-room',
    class: 'class',
  } as const;
  return [dateText(endedAt), t(kinds[kind]), names && t('against', { names })]
    .filter(Boolean)
    .join(' · ');
}

function row(game: Game): TemplateResult {
  const change = game.ratingChange;
  return html`
    <li>
      <span><b>${t(game.game)}</b><small class="muted">${occasion(game)}</small></span>
      <span>
        ${outcome(game)}
        ${change === null ? nothing : html`<b class=${change < 0 ? 'failed' : 'done'}>${change < 0 ? '−' : '+'}${Math.abs(change)}</b>`}
      </span>
    </li>
  `;
}

/** However it goes, the player's details are read again, and the switch shows what they say. */
function choosePublic({ target }: Event): void {
  const { form, checked } = target as HTMLInputElement;
  if (form) void runInForm(form, () => changeMe('PUT', '/me/rating', { public: checked }), 'saved');
}

export const historyScreen = ({ rating }: Me, history: HistoryPage): TemplateResult => html`
  <section class="card stack">
    <h2>${t('rating')}</h2>
    <p class="row">
      <b class="figure">${numberText(rating.points)}</b>
      <span class="muted">${t('rated-matches', { n: rating.matches })}</span>
    </p>
    ${ratingChart(history, rating.matches)}
    <form class="field">
      <label class="row"
        ><input
          type="checkbox"
          .checked=${live(rating.public)}
          .indeterminate=${live(isInDoubt())}
          @change=${choosePublic}
        />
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
            ${history.games.map(row)}
          </ol>`
    }
    ${pager(history)}
  </section>
`;
