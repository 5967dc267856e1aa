import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll, submitButton } from '../input/fields.js';
import { backButton, figures } from '../look/controls.js';
import type { HangmanKey } from './messages.js';

const MAX_NICKNAME = 30;

interface Ending {
  readonly score: number;
  /** In the top ten. */
  readonly place: number;
  /** The last one used here. */
  readonly nickname: string;
  /** Goes back to the run's result. */
  readonly back: () => void;
  /** `null` saves nothing. */
  readonly finish: (nickname: string | null) => void;
}

export function nicknameScreen(
  ui: Ui<HangmanKey>,
  { score, place, nickname, back, finish }: Ending,
): TemplateResult {
  const { t } = ui;
  const save = ({ value }: HTMLInputElement): void => finish(value.trim().slice(0, MAX_NICKNAME));
  return html`
    <section class="screen centred paper">
      <h2 part="title">${t('run-over')}</h2>
      ${figures([t('final-score'), score])}
      <p>${t('top-ten-place', { place })}</p>
      <form class="stack">
        <label class="nickname">
          <span class="muted">${t('nickname')}</span>
          <input
            data-focus
            required
            pattern=".*\\S.*"
            maxlength=${MAX_NICKNAME}
            autocomplete="nickname"
            .value=${nickname}
            @focus=${selectAll}
          />
        </label>
        ${submitButton(t('save'), save, 'button primary')}
        <button class="button" part="button" type="button" @click=${() => finish(null)}>
          ${t('skip')}
        </button>
      </form>
      <div class="aside">${backButton(ui, back)}</div>
    </section>
  `;
}
