import type { MemorySnapshot } from '@recreo/core/controllers';
import { html, nothing, type TemplateResult } from 'lit';
import { figures, heading, type Ui } from '../authoring/index.js';
import type { MemoryBoardKey } from './board-messages.js';
import type { Faces } from './face.js';

type MemoryUi = Ui<MemoryBoardKey>;

export const duration = ({ t }: MemoryUi, ms: number): string =>
  t('seconds', { seconds: Math.round(ms / 100) / 10 });

function overlay(ui: MemoryUi, { view, result, limits }: MemorySnapshot, faces: Faces): unknown {
  const { t } = ui;
  if (view.phase === 'level-done') {
    return html`
      <div class="card overlay centred" part="summary">
        <b>${t('level-done', { level: view.level })}</b>
        ${figures([t('time'), duration(ui, result.timeMs)], [t('errors'), result.errors])}
      </div>
    `;
  }
  if (view.phase !== 'ready' || (!view.cue && limits.length === 0)) return nothing;
  return html`
    <div class="card overlay centred" part="cue">
      ${view.cue ? html`<span class="cue large">${faces()}</span><b>${t('remember-these')}</b>` : nothing}
      ${limits.map((limit) => html`<p>${limit}</p>`)}
    </div>
  `;
}

interface Level {
  readonly faces: Faces;
  readonly grid: TemplateResult;
  /** The time left to recall, where there is a limit. */
  readonly seconds: number | null;
  /** In place of the level and the errors, and of the line above the grid. */
  readonly header?: unknown;
  readonly caption?: string | undefined;
  readonly footer?: unknown;
}

export function levelScreen(ui: MemoryUi, snapshot: MemorySnapshot, level: Level): TemplateResult {
  const { t } = ui;
  const { view } = snapshot;
  const { seconds, faces } = level;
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
        ${level.caption ?? snapshot.prompt}
      </p>
      <div class="field">${level.grid} ${overlay(ui, snapshot, faces)}</div>
      ${level.footer}
    </section>
  `;
}

export function endScreen(
  ui: MemoryUi,
  { result, verdict }: MemorySnapshot,
  ending: unknown,
): TemplateResult {
  const { t } = ui;
  return html`
    <section class="screen centred paper" part="result">
      ${heading(verdict)}
      <div class="card totals">
        ${figures([t('levels'), result.cleared], [t('time'), duration(ui, result.timeMs)], [t('errors'), result.errors])}
        <p class="muted">${t('points', { n: result.score })}</p>
      </div>
      ${ending}
    </section>
  `;
}
