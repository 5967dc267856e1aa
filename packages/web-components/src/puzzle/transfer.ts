import { RecreoError } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll, submitButton } from '../input/fields.js';
import { button } from '../look/controls.js';
import type { PuzzleKey } from './messages.js';
import { copyText } from './sharing.js';
import type { PuzzleSource } from './source.js';

/** The code that takes this browser's statistics to another, and the field for another's. */
export function transfer(
  { t, announcer }: Ui<PuzzleKey>,
  source: NonNullable<PuzzleSource['transfer']>,
): TemplateResult {
  const { code } = source;
  const copy = (): void =>
    void copyText(code).then((isCopied) => announcer.notify(t(isCopied ? 'copied' : 'copy-this')));

  const take = (field: HTMLInputElement): void => {
    try {
      const n = source.take(field.value);
      field.value = '';
      announcer.notify(n === null ? t('not-stored') : t('imported', { n }));
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      announcer.notify(t(error.code === 'statistics-mismatch' ? 'other-list' : 'bad-code'));
    }
  };
  return html`
    <details class="transfer">
      <summary>${t('transfer')}</summary>
      <div class="row">
        <label class="labelled"
          ><span class="muted">${t('your-code')}</span
          ><input readonly .value=${code} @focus=${selectAll}
        /></label>
        ${button(t('copy'), copy)}
      </div>
      <form class="row">
        <label class="labelled"
          ><span class="muted">${t('paste-code')}</span><input required autocomplete="off"
        /></label>
        ${submitButton(t('import'), take)}
      </form>
    </details>
  `;
}
