import type { MemoryLevel } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { backBar, button } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { MemoryContext } from './screens.js';

/**
 * The empty grid, under a button that goes away once play begins.
 *
 * @param start - `null` while the photos are on their way.
 */
export function startScreen(
  { ui, runs, back }: MemoryContext,
  level: number,
  start: (() => void) | null,
): TemplateResult {
  const { t } = ui;
  const { rows, cols } = runs.levels[level - 1] as MemoryLevel;
  const row = html`<div>
    ${Array.from({ length: cols }, () => html`<div><span class="cell" part="cell"></span></div>`)}
  </div>`;
  return html`
    <section class="screen">
      <div class="status">
        ${backBar(ui, html`<h2 part="title">${t('level-number', { level })}</h2>`, back)}
      </div>
      <p class="prompt"></p>
      <div class="field">
        <div class="grid" part="grid" ${variables({ rows, cols })}>
          ${Array.from({ length: rows }, () => row)}
        </div>
        ${button(t(start ? 'start' : 'loading'), () => start?.(), { primary: true, focus: true })}
      </div>
      <div class="button"></div>
    </section>
  `;
}
