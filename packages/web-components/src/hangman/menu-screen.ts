import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { button, choice } from '../look/controls.js';
import { figure, type Drawing } from './figure.js';
import type { HangmanKey } from './messages.js';
import type { TimeChoice } from './records.js';

interface Menu {
  readonly drawing: Drawing;
  readonly play: () => void;
  readonly scores: () => void;
  /** `null` where the host has fixed the time, or turned the clock off already. */
  readonly time: {
    readonly chosen: TimeChoice;
    readonly choose: (time: TimeChoice) => void;
  } | null;
}

export function menuScreen(
  { t }: Ui<HangmanKey>,
  { drawing, play, scores, time }: Menu,
): TemplateResult {
  const times = [
    ['normal', t('normal')],
    ['longer', t('longer-time')],
    ['none', t('no-time')],
  ] as const;
  return html`
    <section class="screen centred paper menu">
      ${figure(drawing, 1)}
      <h2 part="title">${t(drawing === 'gallows' ? 'hangman' : drawing)}</h2>
      <p class="muted">${t('hangman-rule')}</p>
      <div class="stack">
        ${button(t('play'), play, { primary: true, focus: true })} ${button(t('scores'), scores)}
        ${time && choice(t('time'), times, time.chosen, time.choose)}
      </div>
    </section>
  `;
}
