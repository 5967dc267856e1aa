import type { MemoryCell, MemoryController, MemorySnapshot } from '@recreo/core/controllers';
import { html, nothing, type TemplateResult } from 'lit';
import { CROSS, icon, variables, type Ui } from '../authoring/index.js';
import type { MemoryBoardKey } from './board-messages.js';
import type { Faces } from './face.js';

const TICK = 'M5 13l4.5 4.5L19 7';
const POINTER = 'M8 13V4a2 2 0 0 1 4 0v6l7 1.5q2 .5 1.5 3L19 22h-9l-6-7q1-3 4 0z';

/** @param pointsAt - The cell that the tutorial's finger is on. */
export function grid(
  ui: Ui<MemoryBoardKey>,
  { pick, moveTo }: MemoryController,
  { view, cells, cursor }: MemorySnapshot,
  faces: Faces,
  pointsAt: number | undefined,
): TemplateResult {
  const { t } = ui;
  const { rows, cols, phase } = view;

  function cell(index: number): TemplateResult {
    const decoy = view.decoys.find((candidate) => candidate.cell === index);
    const order = view.found.indexOf(index);
    const { name, state } = cells[index] as MemoryCell;
    const mark = state === 'found' || state === 'missed' ? state : '';
    // A decoy is told from a target by its face alone, in the markup too.
    const face = decoy ? faces(decoy.variant) : view.lit.includes(index) ? faces() : null;
    const sign =
      mark === 'found' && view.mode === 'sequence'
        ? order + 1
        : mark && icon(mark === 'found' ? TICK : CROSS);
    const kind = face ? 'lit' : state;
    return html`
      <div role="gridcell">
        <button
          class="cell ${kind}"
          part="cell ${kind}"
          tabindex=${index === cursor ? 0 : -1}
          ?data-focus=${index === cursor}
          aria-label=${mark ? `${name}, ${t(`cell-${mark}`)}` : name}
          aria-disabled=${phase === 'recalling' ? 'false' : 'true'}
          @focus=${() => moveTo(index)}
          @click=${() => pick(index)}
        >
          ${face ?? sign}
          ${index === pointsAt ? html`<span class="finger">${icon(POINTER)}</span>` : nothing}
        </button>
      </div>
    `;
  }

  return html`
    <div
      class="grid ${phase}"
      part="grid"
      role="grid"
      aria-label=${t('grid', { rows, cols })}
      ${variables({ rows, cols })}
    >
      ${Array.from({ length: rows }, (_, row) => html`<div role="row">${Array.from({ length: cols }, (_, col) => cell(row * cols + col))}</div>`)}
    </div>
  `;
}
