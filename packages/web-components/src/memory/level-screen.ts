import type { MemoryView, Result } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { figures } from '../look/controls.js';
import type { MemoryBoardKey } from './board-messages.js';
import type { Faces } from './face.js';

type MemoryUi = Ui<MemoryBoardKey>;

export const duration = ({ t }: MemoryUi, ms: number): string =>
  t('seconds', { seconds: Math.round(ms / 100) / 10 });

/** The limits that a level begins by stating. Playing alone with no clock, it states none. */
export function limitsOf({ t }: MemoryUi, { recallMs, maxErrors, errors }: MemoryView): string[] {
  if (recallMs === null) return [];
  const time = t('recall-limit', { n: Math.round(recallMs / 1000) });
  return maxErrors === null ? [time] : [time, t('errors-left', { n: maxErrors - errors })];
}

function prompt({ t }: MemoryUi, { phase, cue, targets, found }: MemoryView): string {
  if (phase === 'recalling')
    return found.length === 0
      ? `${t('your-turn')} · ${targets}`
      : t('cells-left', { n: targets - found.length });
  if (phase === 'level-done') return '';
  return t(cue ? 'remember-these' : phase === 'ready' ? 'get-ready' : 'watch');
}

function overlay(ui: MemoryUi, view: MemoryView, result: Result, faces: Faces): unknown {
  const { t } = ui;
  if (view.phase === 'level-done') {
    return html`
      <div class="card overlay centred" part="summary">
        <b>${t('level-done', { level: view.level })}</b>
        ${figures([t('time'), duration(ui, result.timeMs)], [t('errors'), result.errors])}
      </div>
    `;
  }
  const limits = limitsOf(ui, view);
  if (view.phase !== 'ready' || (!view.cue && limits.length === 0)) return nothing;
  return html`
    <div class="card overlay centred" part="cue">
      ${view.cue ? html`<span class="cue large">${faces()}</span><b>${t('remember-these')}</b>` : nothing}
      ${limits.map((limit) => html`<p>${limit}</p>`)}
    </div>
  `;
}

interface Level {
  readonly view: MemoryView;
  readonly result: Result;
  readonly faces: Faces;
  readonly grid: TemplateResult;
  /** The time left to recall, where there is a limit. */
  readonly seconds: number | null;
  /** In place of the level and the errors, and of the line above the grid. */
  readonly header?: unknown;
  readonly caption?: string | undefined;
  readonly footer?: unknown;
}

export function levelScreen(ui: MemoryUi, level: Level): TemplateResult {
  const { t } = ui;
  const { view, seconds, faces } = level;
  const showsCue = view.cue !== null && (view.phase === 'ready' || view.phase === 'showing');
  return html`
    <section class="screen">
      ${
        level.header ??
        html`
          <header class="status" part="status">
            ${figures(
              [t('level'), view.level],
              ...(view.recallMs === null
                ? []
                : [[t('time'), seconds ?? Math.round(view.recallMs / 1000)] as const]),
              [
                t('errors'),
                view.maxErrors === null ? view.errors : `${view.errors}/${view.maxErrors}`,
              ],
            )}
          </header>
        `
      }
      <p class="row prompt" part="prompt">
        ${showsCue ? html`<span class="cue">${faces()}</span>` : nothing}
        ${level.caption ?? prompt(ui, view)}
      </p>
      <div class="field">${level.grid} ${overlay(ui, view, level.result, faces)}</div>
      ${level.footer}
    </section>
  `;
}
