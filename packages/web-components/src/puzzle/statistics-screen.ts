import type { PuzzleTotals } from '@recreo/core/puzzles';
import { html, nothing, type TemplateResult } from 'lit';
import { choice, figures, page } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { PuzzleContext } from './source.js';
import { transfer } from './transfer.js';

export const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / (whole || 1))}%`;

/** @param counts - From the first bar on. */
function chart(
  { ui, look, source, game }: PuzzleContext,
  title: string,
  given: readonly (number | undefined)[],
  latest: number | null | undefined,
): TemplateResult {
  const length = Math.max(look.bars?.(game.view) ?? 0, given.length);
  const counts = Array.from({ length }, (_, index) => given[index] ?? 0);
  const bar = (count: number, index: number): TemplateResult => html`
    <li>
      ${index + source.firstGrade}
      <b
        class=${index + source.firstGrade === latest ? 'latest' : ''}
        ${variables({ share: count / Math.max(1, ...counts) })}
        >${count}</b
      >
    </li>
  `;
  return html`
    <div ?hidden=${length === 0}>
      <h3>${[title, look.chart && ui.t(look.chart)].filter(Boolean).join(' · ')}</h3>
      <ol class="tally" part="chart">
        ${counts.map(bar)}
      </ol>
    </div>
  `;
}

function everyone(context: PuzzleContext, { finished, won, grades }: PuzzleTotals): unknown {
  const { ui, source, current } = context;
  const counts: number[] = [];
  for (const [grade, count] of Object.entries(grades))
    counts[Number(grade) - source.firstGrade] = count;
  return [
    figures([ui.t('played'), finished], [ui.t('win-rate'), percent(won, finished)]),
    chart(context, ui.t('everyone'), counts, current.grade),
  ];
}

function own(context: PuzzleContext, kind: 'daily' | 'free'): unknown {
  const { ui, source, current } = context;
  const { t } = ui;
  const { played, won, streak, bestStreak, tries } = source.summary(kind);
  const isCurrent = (kind === 'free') === (current.day === null);
  return [
    figures(
      [t('played'), played],
      [t('win-rate'), percent(won, played)],
      [t('streak'), streak],
      [t('best-streak'), bestStreak],
    ),
    chart(
      context,
      t(kind === 'daily' ? 'daily-word' : 'free-play'),
      tries,
      isCurrent ? current.grade : null,
    ),
  ];
}

export function statisticsScreen(context: PuzzleContext): TemplateResult {
  const { ui, source, current, kind, offers, chooseKind, back } = context;
  const { t } = ui;
  const { totals } = current;
  const codes = source.transfer;
  const hasFree = offers('free-play') && !(source.isFixed && codes);
  const kinds = [
    ['daily', t('daily-word')] as const,
    ...(hasFree ? [['free', t('free-play')] as const] : []),
    ...(totals ? [['everyone', t('everyone')] as const] : []),
  ];
  const body = html`
    ${kinds.length > 1 ? choice(t('games'), kinds, kind, chooseKind) : nothing}
    ${kind === 'everyone' ? totals && everyone(context, totals) : own(context, kind)}
    ${codes && transfer(ui, codes)}
  `;
  return page(ui, t('statistics'), back, body);
}
