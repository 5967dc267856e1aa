import { dayDate } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { submitButton } from '../input/fields.js';
import { button, choice, page } from '../look/controls.js';
import { icon, PADLOCK } from '../look/icon.js';
import { challengeButton, freePlayButton } from './buttons.js';
import { dateOf, dayOf } from './dates.js';
import type { PuzzleKey } from './messages.js';
import { modeOf, type PuzzleContext } from './source.js';

export const RECENT_DAYS = 14;

function dayButton({ ui: { t }, source }: PuzzleContext, day: number): TemplateResult {
  const number = dateOf(source.days, day).getUTCDate();
  const stands = source.stateOf(day);
  const state = stands === 'new' ? undefined : stands;
  const label = [number, t('puzzle-number', { puzzle: String(day) }), state && t(`day-${state}`)];
  return html`<button
    class="day-${stands}"
    part="day ${state ?? ''}"
    aria-label=${label.filter(Boolean).join(', ')}
    @click=${() => source.request(day)}
  >
    ${number}${state === 'locked' ? icon(PADLOCK) : nothing}
  </button>`;
}

function pastDays(context: PuzzleContext): TemplateResult {
  const { ui, source } = context;
  const { today } = source.days;
  const count = Math.min(RECENT_DAYS, today);
  const days = Array.from({ length: count }, (_, index) => today - count + index);
  return html`
    <div>
      <h3>${ui.t('past-days')}</h3>
      <div class="days">${days.map((day) => dayButton(context, day))}</div>
    </div>
    <form class="row">
      <input
        class="labelled"
        type="date"
        required
        min=${dayDate(0, source.days)}
        max=${dayDate(today, source.days)}
        aria-label=${ui.t('other-day')}
      />
      ${submitButton(ui.t('play'), ({ value }) => source.request(dayOf(source.days, value)))}
    </form>
  `;
}

function calendar(context: PuzzleContext): TemplateResult {
  const { ui, source } = context;
  const { today } = source.days;
  const daily =
    today < 0
      ? html`<p class="muted">${ui.t('first-day', { date: dateOf(source.days, 0) })}</p>`
      : button(ui.t('daily-word'), () => source.request(source.days.today), { primary: true });
  return html`${daily} ${freePlayButton(context)} ${challengeButton(context)}
  ${today > 0 ? pastDays(context) : nothing}`;
}

function difficulty({ ui: { t }, source, current }: PuzzleContext): TemplateResult {
  const mode = source.mode ?? '';
  const modes = source.modes.map((each) => [each, t(each as PuzzleKey)] as const);
  const isInUse = mode === (modeOf(source, current.session.view) ?? mode);
  return html`
    <div>
      ${choice(t('difficulty'), modes, mode, (chosen) => source.chooseMode(chosen))}
      <p class="muted">
        ${t(`${mode}-rule` as PuzzleKey)} ${isInUse ? nothing : t('from-next-game')}
      </p>
    </div>
  `;
}

/** Which game to play, and how hard. A page that fixes either leaves that part out. */
export function gamesScreen(context: PuzzleContext): TemplateResult {
  const { ui, source, back, leaveChallenge } = context;
  const body = [
    source.isFixed ? challengeButton(context) : calendar(context),
    leaveChallenge && button(ui.t('other-game'), leaveChallenge),
    source.canChooseMode ? difficulty(context) : nothing,
  ];
  return page(ui, ui.t('games'), back, body);
}
