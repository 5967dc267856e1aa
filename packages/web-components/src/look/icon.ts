import { html, type TemplateResult } from 'lit';

/** A line drawing on a grid of 24, in the colour of the text. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
