import {
  exportStatistics,
  importStatistics,
  RecreoError,
  summarize,
  type Statistics,
  type WordleView,
} from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll, withField } from '../input/fields.js';
import { button, figures, page } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { WordleKey } from './messages.js';
import type { Records } from './records.js';
import { copyText } from './sharing.js';

function transfer(
  { t, announcer }: Ui<WordleKey>,
  statistics: Statistics,
  records: Records,
): TemplateResult {
  const code = exportStatistics(statistics);
  const copy = (): void =>
    void copyText(code).then((isCopied) => announcer.notify(t(isCopied ? 'copied' : 'copy-this')));

  const take = (field: HTMLInputElement): void => {
    try {
      const before = records.statistics;
      const merged = importStatistics(before, field.value);
      records.statistics = merged;
      field.value = '';
      announcer.notify(t('imported', { n: merged.records.length - before.records.length }));
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      announcer.notify(t('bad-code'));
    }
  };
  return html`
    <details>
      <summary>${t('transfer')}</summary>
      <div class="row">
        <label class="entry"
          ><span class="muted">${t('your-code')}</span
          ><input readonly .value=${code} @focus=${selectAll}
        /></label>
        ${button(t('copy'), copy)}
      </div>
      <form class="row" @submit=${withField(take)}>
        <label class="entry"
          ><span class="muted">${t('paste-code')}</span><input required autocomplete="off"
        /></label>
        <button class="button" part="button">${t('import')}</button>
      </form>
    </details>
  `;
}

/** @param today - Today's puzzle, where the streak follows the calendar. */
export function statisticsScreen(
  ui: Ui<WordleKey>,
  records: Records,
  {
    kind,
    today,
    view,
    hosted,
  }: {
    kind: 'daily' | 'free';
    today: number | undefined;
    view: WordleView;
    hosted: Statistics | null;
  },
  back: () => void,
): TemplateResult {
  const { t } = ui;
  const statistics = hosted ?? records.statistics;
  const { played, won, streak, bestStreak, tries } = summarize(statistics, kind, today);
  const counts = Array.from(
    { length: Math.max(view.attempts, tries.length) },
    (_, index) => tries[index] ?? 0,
  );
  const latest = view.phase === 'won' ? view.rows.length : 0;

  const body = html`
    ${figures(
      [t('played'), played],
      [t('win-rate'), `${Math.round((100 * won) / (played || 1))}%`],
      [t('streak'), streak],
      [t('best-streak'), bestStreak],
    )}
    <div>
      <h3>${t(kind === 'daily' ? 'daily-word' : 'free-play')} · ${t('guesses')}</h3>
      <ol class="bars" part="chart">
        ${counts.map(
          (count, index) => html`
            <li>
              ${index + 1}
              <b
                class=${index + 1 === latest ? 'latest' : ''}
                ${variables({ share: count / Math.max(1, ...counts) })}
                >${count}</b
              >
            </li>
          `,
        )}
      </ol>
    </div>
    ${hosted ? null : transfer(ui, statistics, records)}
  `;
  return page(ui, t('statistics'), back, body);
}
