import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { selectAll } from '../input/fields.js';
import { page } from '../look/controls.js';
import type { WordleKey } from './messages.js';

/** For a browser that can neither share nor copy. */
export function shareScreen(ui: Ui<WordleKey>, text: string, back: () => void): TemplateResult {
  const body = html`
    <label class="entry">
      <textarea
        readonly
        rows="11"
        aria-label=${ui.t('copy-this')}
        .value=${text}
        @focus=${selectAll}
      ></textarea>
    </label>
  `;
  return page(ui, ui.t('copy-this'), back, body);
}
