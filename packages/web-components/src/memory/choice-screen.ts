import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { choice, page } from '../look/controls.js';
import { duration } from './level-screen.js';
import type { MemoryKey } from './messages.js';
import { LOOKS, MODES, type Best, type Choices } from './records.js';

interface Picker {
  readonly choices: Choices;
  readonly change: (changes: Partial<Choices>) => void;
  readonly levels: number;
  readonly bests: readonly Best[];
  readonly open: (level: number) => void;
  readonly back: () => void;
}

function levelButton(ui: Ui<MemoryKey>, level: number, { bests, open }: Picker): TemplateResult {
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

export function choiceScreen(ui: Ui<MemoryKey>, picker: Picker): TemplateResult {
  const { t } = ui;
  const { choices, change } = picker;
  const paces = [
    [false, t('normal')],
    [true, t('slow')],
  ] as const;
  const body = html`
    ${choice(
      t('look'),
      LOOKS.map((look) => [look, t(look)]),
      choices.look,
      (look) => change({ look }),
    )}
    <div class="choices">
      ${choice(
        t('mode'),
        MODES.map((mode) => [mode, t(mode)]),
        choices.mode,
        (mode) => change({ mode }),
      )}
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
      ${Array.from({ length: picker.levels }, (_, index) => levelButton(ui, index + 1, picker))}
    </div>
  `;
  return page(ui, t('choose-level'), picker.back, body);
}
