import type { TopScore } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { page } from '../look/controls.js';
import type { HangmanKey } from './messages.js';

export function scoresScreen(
  ui: Ui<HangmanKey>,
  scores: readonly TopScore[],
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
  return page(ui, ui.t('scores'), back, body);
}
