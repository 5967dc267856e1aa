import { html, type TemplateResult } from 'lit';
import type { Design } from '../design.js';
import { translator } from './messages.js';
import { page } from './page.js';
import type { PupilsGame } from './pupils.js';
import { resultStyles } from './result-styles.js';

/** Asks whose turn it is, before anything of an earlier game shows. `null` is someone else. */
export function whoPage(
  design: Design,
  games: readonly PupilsGame[],
  choose: (game: PupilsGame | null) => void,
): TemplateResult {
  const { language } = design;
  const t = translator(language);
  const goOn = (game: PupilsGame): TemplateResult => {
    const { at, result } = game;
    const when =
      at && new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    const facts = [when, result && t('is-finished')].filter(Boolean).join(' · ');
    return html`<button @click=${() => choose(game)}>
      ${t('go-on')} <small>${facts}</small>
    </button>`;
  };
  const question = html`
    <style>
      ${resultStyles}
    </style>
    <div class="who">
      <h2 tabindex="-1">${t('who')}</h2>
      <p>${t('played-here')}</p>
      <button class="primary" @click=${() => choose(null)}>${t('someone-else')}</button>
      ${games.map(goOn)}
    </div>
  `;
  return page(design, question, {});
}
