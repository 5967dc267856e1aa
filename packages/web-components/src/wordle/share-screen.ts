import { html, type TemplateResult } from 'lit';
import { selectAll } from '../input/fields.js';
import { page } from '../look/controls.js';
import type { WordleContext } from './screens.js';

/** For a browser that can neither share nor copy. */
export function shareScreen({ ui, textToShare, back }: WordleContext): TemplateResult {
  const body = html`
    <label class="entry">
      <textarea
        readonly
        rows="11"
        aria-label=${ui.t('copy-this')}
        .value=${textToShare()}
        @focus=${selectAll}
      ></textarea>
    </label>
  `;
  return page(ui, ui.t('copy-this'), back, body);
}
