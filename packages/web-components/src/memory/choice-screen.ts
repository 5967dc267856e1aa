import { html, type TemplateResult } from 'lit';
import { choice, page } from '../look/controls.js';
import { duration } from './level-screen.js';
import type { MemoryContext } from './screens.js';
import { progressChart } from './progress-chart.js';
import { LOOKS, MODES, type Best, type Choices } from './records.js';

function levelButton(
  { ui, open }: MemoryContext,
  level: number,
  bests: readonly Best[],
): TemplateResult {
  const { t } = ui;
  const best = bests.find((entry) => entry.level === level);
  const time = best && duration(ui, best.timeMs);
  const name = [
    t('level-number', { level }),
    best && t('best', { time: time ?? '', n: best.errors }),
  ]
    .filter(Boolean)
    .join(', ');
  return html`
    <button class=${best ? 'cleared' : ''} part="level" title=${name} @click=${() => open(level)}>
      <span class="unseen">${name}</span>
      <span aria-hidden="true"
        >${level}
        ${best && html`<small>${time}<br />${best.errors ? `✕ ${best.errors}` : '★'}</small>`}</span
      >
    </button>
  `;
}

export function choiceScreen(context: MemoryContext): TemplateResult {
  const { ui, runs, back } = context;
  const { t } = ui;
  const { choices } = runs;
  const { bests, runs: past } = runs.records.shown(choices);
  const change = (changes: Partial<Choices>): void => {
    runs.change(changes);
    ui.requestUpdate();
  };
  const looks = LOOKS.map((look) => [look, t(look)] as const);
  const modes = MODES.map((mode) => [mode, t(mode)] as const);
  const paces = [
    [false, t('normal')],
    [true, t('slow')],
  ] as const;
  const body = html`
    ${choice(t('look'), looks, choices.look, (look) => change({ look }))}
    <div class="choices">
      ${choice(t('mode'), modes, choices.mode, (mode) => change({ mode }))}
      ${choice(t('pace'), paces, choices.slow, (slow) => change({ slow }))}
    </div>
    <label class="practice">
      <input
        type="checkbox"
        .checked=${choices.practice}
        @change=${() => change({ practice: !choices.practice })}
      />
      ${t('practice')}
    </label>
    <div class="levels">
      ${runs.levels.map((_, index) => levelButton(context, index + 1, bests))}
    </div>
    ${progressChart(ui, past)}
  `;
  return page(ui, t('choose-level'), back, body);
}
