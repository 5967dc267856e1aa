import type { MemoryView, Result } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { figures, heading } from '../look/controls.js';
import type { MemoryBoardKey } from './board-messages.js';
import { duration } from './level-screen.js';

const VERDICTS = { won: 'all-levels', errors: 'too-many-errors', time: 'out-of-time' } as const;

/** A run that was stopped before its own end has no outcome. */
export function verdict(
  { t }: Ui<MemoryBoardKey>,
  { outcome, startLevel, level }: MemoryView,
): string {
  if (outcome !== 'won' || startLevel === 1) return t(outcome ? VERDICTS[outcome] : 'run-over');
  return t(startLevel === level ? 'level-done' : 'levels-done', { from: startLevel, level });
}

export function endScreen(
  ui: Ui<MemoryBoardKey>,
  view: MemoryView,
  result: Result,
  ending: unknown,
): TemplateResult {
  const { t } = ui;
  return html`
    <section class="screen centred paper" part="result">
      ${heading(verdict(ui, view))}
      <div class="card totals">
        ${figures([t('levels'), result.cleared], [t('time'), duration(ui, result.timeMs)], [t('errors'), result.errors])}
        <p class="muted">${t('points', { n: result.score })}</p>
      </div>
      ${ending}
    </section>
  `;
}
