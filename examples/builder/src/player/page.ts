import { html, nothing, type TemplateResult } from 'lit';
import type { Design } from '../design.js';
import { paletteOf } from './colors.js';
import { translator } from './messages.js';
import { pageStyles } from './page-styles.js';

export const titleOf = ({ title, game, language }: Design): string =>
  title.trim() || translator(language)(game);

interface Surroundings {
  /** Whether this is a part of another page, which has its own main heading. */
  readonly isPreview?: boolean;
  readonly below?: unknown;
}

/** What a pupil sees: the title and the instructions, the game, and whatever goes under it. */
export function page(
  design: Design,
  game: unknown,
  { isPreview, below }: Surroundings,
): TemplateResult {
  const { title, instructions, language, colors } = design;
  const { scheme, style } = paletteOf(colors);
  const look = title ? 'title' : 'title unseen';
  const heading = isPreview
    ? html`<h3 class=${look}>${titleOf(design)}</h3>`
    : html`<h1 class=${look}>${titleOf(design)}</h1>`;
  return html`
    <style>
      ${pageStyles}
    </style>
    <div class="page ${scheme ?? ''}" style=${style} lang=${language}>
      <div class="intro ${title || instructions ? '' : 'unseen'}">
        ${heading}
        ${instructions ? html`<p tabindex="0" .textContent=${instructions}></p>` : nothing}
      </div>
      <div class="game">${game}</div>
      ${below}
    </div>
  `;
}
