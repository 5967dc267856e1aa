import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll, withField } from '../input/fields.js';
import { figures } from '../look/controls.js';
import type { HangmanKey } from './messages.js';

const MAX_NICKNAME = 30;

interface Ending {
  readonly score: number;
  /** In the top ten, if the score gets in. */
  readonly place: number | null;
  /** The last one used here. */
  readonly nickname: string;
  /** `null` saves nothing. */
  readonly finish: (nickname: string | null) => void;
}

export function nicknameScreen(
  { t }: Ui<HangmanKey>,
  { score, place, nickname, finish }: Ending,
): TemplateResult {
  const save = withField(({ value }) => finish(value.trim().slice(0, MAX_NICKNAME)));
  return html`
    <section class="screen centred paper">
      <h2 part="title">${t('run-over')}</h2>
      ${figures([t('final-score'), score])}
      <p>${place === null ? t('off-top-ten') : t('top-ten-place', { place })}</p>
      <form class="stack" @submit=${save}>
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
        <button class="button primary" part="button primary">${t('save')}</button>
        <button class="button" part="button" type="button" @click=${() => finish(null)}>
          ${t('skip')}
        </button>
      </form>
    </section>
  `;
}
