import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll, submitButton } from '../input/fields.js';
import { page } from '../look/controls.js';
import { MAX_CLUE, MAX_WORD, type Challenge } from './challenge-link.js';
import type { PuzzleKey } from './messages.js';

interface Actions {
  /** The link that was last made, if any. */
  readonly link: string | undefined;
  readonly send: (challenge: Challenge) => void;
  readonly back: () => void;
}

export function challengeScreen(ui: Ui<PuzzleKey>, { link, send, back }: Actions): TemplateResult {
  const { t } = ui;
  const submit = ({ value, form }: HTMLInputElement): void =>
    send({ word: value.trim(), clue: (form?.elements[1] as HTMLInputElement).value.trim() });
  const body = html`
    <p class="muted">${t('challenge-rule')}</p>
    <form class="challenge">
      <label class="labelled">
        <span class="muted">${t('challenge-word')}</span>
        <input
          required
          maxlength=${MAX_WORD}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
      </label>
      <label class="labelled">
        <span class="muted">${t('challenge-clue')}</span>
        <input maxlength=${MAX_CLUE} autocomplete="off" />
      </label>
      ${submitButton(t('send-challenge'), submit, 'button primary')}
    </form>
    <label class="labelled challenge" ?hidden=${!link}>
      <span class="muted">${t('challenge-link')}</span>
      <input readonly part="challenge-link" .value=${link ?? ''} @focus=${selectAll} />
    </label>
  `;
  return page(ui, t('challenge-someone'), back, body);
}
