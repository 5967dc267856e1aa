import type { MemoryLevel } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { backBar, button } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { MemoryKey } from './messages.js';

interface Start {
  readonly level: number;
  readonly size: MemoryLevel;
  /** Whether the photos, or the host's session, are still on their way. */
  readonly isWaiting: boolean;
  readonly start: () => void;
  readonly back: () => void;
}

/** The empty grid, under a button that goes away once play begins. */
export function startScreen(
  ui: Ui<MemoryKey>,
  { level, size: { rows, cols }, isWaiting, start, back }: Start,
): TemplateResult {
  const { t } = ui;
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
        ${button(t(isWaiting ? 'loading' : 'start'), start, { primary: true, focus: true })}
      </div>
      <div class="button"></div>
    </section>
  `;
}
