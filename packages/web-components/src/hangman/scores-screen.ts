import type { TopScore } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { page } from '../look/controls.js';
import type { HangmanKey } from './messages.js';
import type { TimeChoice } from './records.js';

/** @param time - The player's choice, since each has a table of its own. */
export function scoresScreen(
  ui: Ui<HangmanKey>,
  scores: readonly TopScore[],
  time: TimeChoice,
  back: () => void,
): TemplateResult {
  const body =
    scores.length === 0
      ? html`<p class="screen centred muted">${ui.t('no-scores')}</p>`
      : html`
          <ol class="scores" part="scores">
            ${scores.map(({ nickname, score }) => html`<li><bdi>${nickname}</bdi> <b>${score}</b></li>`)}
          </ol>
        `;
  const label =
    time === 'normal'
      ? null
      : html`<p class="muted">
          ${ui.t('time')}: ${ui.t(time === 'none' ? 'no-time' : 'longer-time')}
        </p>`;
  return page(ui, ui.t('scores'), back, [label, body]);
}
