import { html, nothing } from 'lit';
import type { Ui } from '../element/board.js';
import { variables } from '../look/variables.js';
import type { MemoryKey } from './messages.js';

const RUNS_SHOWN = 12;

/** One bar a run, the latest last. */
export function progressChart(
  { t }: Ui<MemoryKey>,
  runs: readonly { readonly cleared: number }[],
): unknown {
  const counts = runs.slice(-RUNS_SHOWN).map(({ cleared }) => cleared);
  if (counts.length === 0) return nothing;
  return html`
    <div class="progress" part="chart">
      <h3>${t('progress')}</h3>
      <ol>
        ${counts.map((count) => html`<li ${variables({ share: count / Math.max(1, ...counts) })}>${count}</li>`)}
      </ol>
    </div>
  `;
}
