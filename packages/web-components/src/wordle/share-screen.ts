import { html, type TemplateResult } from 'lit';
import type { Stage } from '../element/board.js';
import { selectAll } from '../input/fields.js';
import { page } from '../look/controls.js';
import type { WordleKey } from './messages.js';

/** For a browser that can neither share nor copy. */
export function shareScreen(
  stage: Stage<WordleKey>,
  text: string,
  back: () => void,
): TemplateResult {
  const body = html`
    <label class="entry">
      <textarea
        readonly
        rows="11"
        aria-label=${stage.t('copy-this')}
        .value=${text}
        @focus=${selectAll}
      ></textarea>
    </label>
  `;
  return page(stage, stage.t('copy-this'), back, body);
}
