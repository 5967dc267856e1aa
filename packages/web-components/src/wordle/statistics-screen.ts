import { exportStatistics, importStatistics, RecreoError, summarize } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { selectAll, submitButton } from '../input/fields.js';
import { button, choice, figures, page } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { WordleContext } from './screens.js';
import { copyText } from './sharing.js';

function transfer({ ui: { t, announcer }, current }: WordleContext): TemplateResult {
  const { records } = current.puzzles;
  const { list } = records;
  const code = exportStatistics(records.statistics, { list });
  const copy = (): void =>
    void copyText(code).then((isCopied) => announcer.notify(t(isCopied ? 'copied' : 'copy-this')));

  const take = (field: HTMLInputElement): void => {
    try {
      const before = records.statistics;
      const merged = importStatistics(before, field.value, { list });
      const isStored = merged === before || records.keep(merged);
      field.value = '';
      announcer.notify(
        t(isStored ? 'imported' : 'not-stored', {
          n: merged.records.length - before.records.length,
        }),
      );
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      announcer.notify(t(error.code === 'statistics-mismatch' ? 'other-list' : 'bad-code'));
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
      <form class="row">
        <label class="entry"
          ><span class="muted">${t('paste-code')}</span><input required autocomplete="off"
        /></label>
        ${submitButton(t('import'), take)}
      </form>
    </details>
  `;
}

export function statisticsScreen(context: WordleContext): TemplateResult {
  const { ui, current, statistics: hosted, back } = context;
  const { t } = ui;
  const { puzzles, day, statisticsKind: kind } = current;
  const { view } = current.session;
  // An editor's or a host's numbers need not follow the calendar, so a gap since the last breaks no streak.
  const followsCalendar = current.own ? !puzzles.isFixed : puzzles.isDaily && !puzzles.isFixed;
  const today = followsCalendar ? puzzles.today : undefined;
  const statistics = hosted ?? puzzles.records.statistics;
  const { played, won, streak, bestStreak, tries } = summarize(statistics, kind, today);
  const counts = Array.from(
    { length: Math.max(view.attempts, tries.length) },
    (_, index) => tries[index] ?? 0,
  );
  const latest =
    view.phase === 'won' && (kind === 'free') === (day === null) ? view.rows.length : 0;

  const kinds = [
    ['daily', t('daily-word')],
    ['free', t('free-play')],
  ] as const;
  const choose = (chosen: typeof kind): void => {
    current.statisticsKind = chosen;
    ui.requestUpdate();
  };

  const body = html`
    ${puzzles.isFixed && !hosted ? null : choice(t('games'), kinds, kind, choose)}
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
    ${hosted ? null : transfer(context)}
  `;
  return page(ui, t('statistics'), back, body);
}
