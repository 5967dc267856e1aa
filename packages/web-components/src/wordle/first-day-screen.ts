import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { button, heading } from '../look/controls.js';
import type { WordleKey } from './messages.js';
import type { Puzzles } from './puzzles.js';

/** For a daily word whose `epoch` has not come yet. */
export const firstDayScreen = (
  { t }: Ui<WordleKey>,
  puzzles: Puzzles,
  playFree: () => void,
): TemplateResult => html`
  <section class="screen centred paper">
    ${heading(t('daily-word'))}
    <p>${t('first-day', { date: puzzles.dateOf(0) })}</p>
    ${puzzles.isFixed ? null : html`<div class="stack">${button(t('free-play'), playFree)}</div>`}
  </section>
`;
