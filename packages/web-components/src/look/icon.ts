import { html, type TemplateResult } from 'lit';

/** An ✕, for {@link icon}. */
export const CROSS = 'M6 6l12 12M18 6 6 18';
/** The backspace key, for {@link icon}. */
export const ERASE = 'M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';
export const PADLOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';

/**
 * A line drawing on a grid of 24, in the colour of the text.
 *
 * @example
 * ```ts
 * import { icon } from '@recreo/web-components/authoring';
 *
 * const tick = icon('M5 13l4.5 4.5L19 7');
 * ```
 */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
