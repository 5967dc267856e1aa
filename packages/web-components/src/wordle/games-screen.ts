import { html, nothing, type TemplateResult } from 'lit';
import { submitButton } from '../input/fields.js';
import { button, choice, page } from '../look/controls.js';
import type { WordleContext } from './screens.js';

const DAY_MARKS = { won: 'correct', lost: 'absent', unfinished: 'present' } as const;
const RECENT_DAYS = 14;
export const MODES = ['normal', 'hard', 'ultra'] as const;

function pastDays({
  ui: { t },
  current: { puzzles },
  statistics,
  request: open,
}: WordleContext): TemplateResult {
  const { today, records } = puzzles;
  const played = (statistics ?? records.statistics).records;
  const dateOf = (day: number): string => puzzles.dateOf(day).toISOString().slice(0, 10);
  const days = Array.from(
    { length: Math.min(RECENT_DAYS, today) },
    (_, index) => today - 1 - index,
  ).reverse();

  const dayButton = (day: number): TemplateResult => {
    const record = played.find(({ puzzle }) => puzzle === day);
    const number = Number(dateOf(day).slice(8));
    const state = record ? (record.won ? 'won' : 'lost') : puzzles.isBegun(day) && 'unfinished';
    const label = [number, t('puzzle-number', { puzzle: String(day) }), state && t(`day-${state}`)];
    const mark = state ? DAY_MARKS[state] : '';
    return html`<button
      class=${mark}
      aria-label=${label.filter(Boolean).join(', ')}
      @click=${() => open(day)}
    >
      ${number}
    </button>`;
  };
  return html`
    <div>
      <h3>${t('past-days')}</h3>
      <div class="days">${days.map(dayButton)}</div>
    </div>
    <form class="row">
      <input
        class="entry"
        type="date"
        required
        min=${dateOf(0)}
        max=${dateOf(today)}
        aria-label=${t('other-day')}
      />
      ${submitButton(t('play'), ({ value }) => open(puzzles.dayOf(value)))}
    </form>
  `;
}

function calendar(context: WordleContext): TemplateResult {
  const { ui, current, request } = context;
  const { puzzles } = current;
  return html`
    ${puzzles.today < 0 ? html`<p class="muted">${ui.t('first-day', { date: puzzles.dateOf(0) })}</p>` : button(ui.t('daily-word'), () => request(puzzles.today), { primary: true })}
    ${button(ui.t('free-play'), () => request(null))}
    ${puzzles.today > 0 ? pastDays(context) : nothing}
  `;
}

function difficulty({ ui: { t }, current, chooseMode }: WordleContext): TemplateResult {
  const { mode } = current.puzzles;
  const modes = MODES.map((each) => [each, t(each)] as const);
  return html`
    <div>
      ${choice(t('difficulty'), modes, mode, chooseMode)}
      <p class="muted">
        ${t(`${mode}-rule`)} ${mode === current.session.view.mode ? nothing : t('from-next-game')}
      </p>
    </div>
  `;
}

/** Which word to play, and how hard. A host that fixes either leaves that part out. */
export function gamesScreen(context: WordleContext): TemplateResult {
  const { ui, current, canChooseMode, back } = context;
  const body = [
    current.isFixed ? nothing : calendar(context),
    canChooseMode ? difficulty(context) : nothing,
  ];
  return page(ui, ui.t('games'), back, body);
}
