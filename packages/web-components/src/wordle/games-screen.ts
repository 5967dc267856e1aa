import type { Statistics, WordleMode } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { withField } from '../input/fields.js';
import { button, choice, page } from '../look/controls.js';
import type { WordleKey } from './messages.js';

const DAY_MS = 86_400_000;
const RECENT_DAYS = 14;
export const MODES = ['normal', 'hard', 'ultra'] as const;

export interface Calendar {
  readonly epoch: string;
  readonly today: number;
  readonly statistics: Statistics;
  /** `null` is free play. */
  readonly open: (day: number | null) => void;
}

export interface Difficulty {
  readonly mode: WordleMode;
  /** Whether the game in progress keeps another mode. */
  readonly isDeferred: boolean;
  readonly choose: (mode: WordleMode) => void;
}

function pastDays(
  { t }: Ui<WordleKey>,
  { epoch, today, statistics, open }: Calendar,
): TemplateResult {
  const dateOf = (day: number): string =>
    new Date(Date.parse(epoch) + day * DAY_MS).toISOString().slice(0, 10);
  const days = Array.from(
    { length: Math.min(RECENT_DAYS, today) },
    (_, index) => today - 1 - index,
  ).reverse();

  const dayButton = (day: number): TemplateResult => {
    const record = statistics.records.find(({ puzzle }) => puzzle === day);
    const number = Number(dateOf(day).slice(8));
    const label = [
      number,
      t('puzzle-number', { puzzle: String(day) }),
      record && t(record.won ? 'day-won' : 'day-lost'),
    ];
    const mark = record ? (record.won ? 'correct' : 'absent') : '';
    return html`<button
      class=${mark}
      aria-label=${label.filter(Boolean).join(', ')}
      @click=${() => open(day)}
    >
      ${number}
    </button>`;
  };
  const openDate = withField(({ value }) => open((Date.parse(value) - Date.parse(epoch)) / DAY_MS));
  return html`
    <div>
      <h3>${t('past-days')}</h3>
      <div class="days">${days.map(dayButton)}</div>
    </div>
    <form class="row" @submit=${openDate}>
      <input
        class="entry"
        type="date"
        required
        min=${epoch}
        max=${dateOf(today)}
        aria-label=${t('other-day')}
      />
      <button class="button" part="button">${t('play')}</button>
    </form>
  `;
}

/** Which word to play, and how hard. A host that fixes either leaves that part out. */
export function gamesScreen(
  ui: Ui<WordleKey>,
  calendar: Calendar | null,
  difficulty: Difficulty | null,
  back: () => void,
): TemplateResult {
  const { t } = ui;
  const body = html`
    ${
      calendar &&
      html`
        ${button(t('daily-word'), () => calendar.open(calendar.today), { primary: true })}
        ${button(t('free-play'), () => calendar.open(null))}
        ${calendar.today > 0 ? pastDays(ui, calendar) : nothing}
      `
    }
    ${
      difficulty &&
      html`
        <div>
          ${choice(
            t('difficulty'),
            MODES.map((mode) => [mode, t(mode)]),
            difficulty.mode,
            difficulty.choose,
          )}
          <p class="muted">
            ${t(`${difficulty.mode}-rule`)} ${difficulty.isDeferred ? t('from-next-game') : nothing}
          </p>
        </div>
      `
    }
  `;
  return page(ui, t('games'), back, body);
}
