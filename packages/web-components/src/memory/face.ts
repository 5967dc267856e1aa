import type { MemoryView } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { variables } from '../authoring/index.js';
import { shade } from './colors.js';
import { photo } from './photos.js';
import { picture } from './pictures.js';
import { shapePath } from './shapes.js';

/** Draws a variant of the level's family, or with none, a target. */
export type Faces = (variant?: number) => TemplateResult;

/** Turns a level's abstract faces into colours, shapes or pictures. */
export function facesOf(
  { look, cue, level }: MemoryView,
  photos: readonly HTMLCanvasElement[],
): Faces {
  // A level without decoys has no cue, but still wears the look.
  const family = cue ?? { family: level * 97, variant: 1, similarity: 0 };
  const draw = (variant: number): TemplateResult => {
    switch (look) {
      case 'plain':
        return html`<span class="face"></span>`;
      case 'colors':
        return html`<span class="face" ${variables({ shade: shade(family, variant) })}></span>`;
      case 'shapes':
        return html`<svg class="face shape" viewBox="-112 -112 224 224">
          <path d=${shapePath(family, variant)} />
        </svg>`;
      case 'pictures':
        return photos.length > 0 ? photo(photos, family, variant) : picture(family, variant);
    }
  };
  const drawn: TemplateResult[] = [];
  return (variant = family.variant) => (drawn[variant] ??= draw(variant));
}
