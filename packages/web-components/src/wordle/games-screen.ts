import { html, nothing, type TemplateResult } from 'lit';
import { withField } from '../input/fields.js';
import { button, choice, page } from '../look/controls.js';
import type { WordleContext } from './screens.js';

const DAY_MS = 86_400_000;
const RECENT_DAYS = 14;
export const MODES = ['normal', 'hard', 'ultra'] as const;

function pastDays({
  ui: { t },
  current,
  options,
  statistics,
  request: open,
}: WordleContext): TemplateResult {
  const { epoch = '2026-01-01' } = options;
  const { today, records } = current.puzzles;
  const played = (statistics ?? records.statistics).records;
  const dateOf = (day: number): string =>
    new Date(Date.parse(epoch) + day * DAY_MS).toISOString().slice(0, 10);
  const days = Array.from(
    { length: Math.min(RECENT_DAYS, today) },
    (_, index) => today - 1 - index,
  ).reverse();

  const dayButton = (day: number): TemplateResult => {
    const record = played.find(({ puzzle }) => puzzle === day);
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

function calendar(context: WordleContext): TemplateResult {
  const { ui, current, request } = context;
  return html`
    ${button(ui.t('daily-word'), () => request(current.puzzles.today), { primary: true })}
    ${button(ui.t('free-play'), () => request(null))}
    ${current.puzzles.today > 0 ? pastDays(context) : nothing}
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
  const { ui, current, options, back } = context;
  const body = [
    current.isFixed ? nothing : calendar(context),
    options.mode ? nothing : difficulty(context),
  ];
  return page(ui, ui.t('games'), back, body);
}
