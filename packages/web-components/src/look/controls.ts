import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { icon } from './icon.js';

/**
 * A screen's heading, which takes the focus when the screen opens.
 *
 * @example
 * ```ts
 * import { heading } from '@recreo/web-components/authoring';
 *
 * heading('Well done!');
 * ```
 */
export const heading = (text: unknown): TemplateResult =>
  html`<h2 part="title" tabindex="-1" data-focus>${text}</h2>`;

/**
 * A button with words on it. A screen has one `primary`, and `focus` gives it the focus.
 *
 * @param label - Its words.
 * @param press - Called at each press.
 * @param options - Its role on the screen, and its own part name.
 * @example
 * ```ts
 * import { button } from '@recreo/web-components/authoring';
 *
 * button('Play', () => console.log('pressed'), { primary: true });
 * ```
 */
export function button(
  label: string,
  press: () => void,
  { primary = false, focus = false, part = '' } = {},
): TemplateResult {
  const kind = primary ? 'button primary' : 'button';
  return html`<button class=${kind} part="${kind} ${part}" ?data-focus=${focus} @click=${press}>
    ${label}
  </button>`;
}

/**
 * A button with only an icon. Screen readers get its `label`.
 *
 * @example
 * ```ts
 * import { CROSS, iconButton } from '@recreo/web-components/authoring';
 *
 * iconButton('Close', CROSS, () => console.log('pressed'));
 * ```
 */
export const iconButton = (
  label: string,
  path: string,
  press: () => void,
  part = '',
): TemplateResult => html`
  <button
    class="icon-button"
    part="icon-button ${part}"
    aria-label=${label}
    title=${label}
    @click=${press}
  >
    ${icon(path)}
  </button>
`;

/**
 * The arrow that goes back.
 *
 * @param ui - The element's.
 * @param back - Leaves the screen.
 * @example
 * ```ts
 * import { backButton, type Ui } from '@recreo/web-components/authoring';
 *
 * const arrow = (ui: Ui, back: () => void) => backButton(ui, back);
 * ```
 */
export const backButton = ({ t }: Ui, back: () => void): TemplateResult =>
  iconButton(t('back'), 'M20 12H5M11 5l-7 7 7 7', back);

/**
 * A title with a back arrow at the top left.
 *
 * @example
 * ```ts
 * import { backBar, heading, type Ui } from '@recreo/web-components/authoring';
 *
 * const bar = (ui: Ui, back: () => void) => backBar(ui, heading('Scores'), back);
 * ```
 */
export const backBar = (ui: Ui, title: TemplateResult, back: () => void): TemplateResult =>
  html`<header class="bar">${backButton(ui, back)} ${title}</header>`;

/**
 * A screen that scrolls under its title.
 *
 * @example
 * ```ts
 * import { page, type Ui } from '@recreo/web-components/authoring';
 *
 * const help = (ui: Ui, back: () => void) => page(ui, 'Help', back, 'Join each pair.');
 * ```
 */
export const page = (
  ui: Ui,
  title: string,
  back: () => void,
  body: unknown,
): TemplateResult => html`
  <section class="screen">
    ${backBar(ui, heading(title), back)}
    <div class="page" role="group" aria-label=${title} tabindex="0">${body}</div>
  </section>
`;

/**
 * Radio buttons drawn as one control.
 *
 * @example
 * ```ts
 * import { choice } from '@recreo/web-components/authoring';
 *
 * choice('Level', [[1, 'Easy'], [2, 'Hard']], 1, console.log);
 * ```
 */
export const choice = <Value>(
  name: string,
  options: readonly (readonly [value: Value, label: unknown])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult => html`
  <fieldset class="choice">
    <legend>${name}</legend>
    <div>
      ${options.map(
        ([value, label]) => html`
          <label>
            <input
              type="radio"
              name=${name}
              .checked=${value === chosen}
              @change=${() => choose(value)}
            />
            <span>${label}</span>
          </label>
        `,
      )}
    </div>
  </fieldset>
`;

/**
 * Large numbers side by side, each with its name.
 *
 * @example
 * ```ts
 * import { figures } from '@recreo/web-components/authoring';
 *
 * figures(['Score', 120], ['Errors', 2]);
 * ```
 */
export const figures = (
  ...items: (readonly [name: string, value: unknown])[]
): TemplateResult => html`
  <dl class="figures">
    ${items.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>
`;
