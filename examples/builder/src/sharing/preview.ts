import { render } from 'lit';
import type { Design } from '../design.js';
import { elementOf } from '../player/element.js';
import { page } from '../player/page.js';
import { problemPage } from '../player/problem-page.js';
import { loadWords } from '../player/scripts.js';

/** The pupil's page, in the box that it is put in. It stores nothing, and takes no focus. */
export function previewOf(design: Design): HTMLElement {
  const game = Object.assign(elementOf(design), { storage: 'none', fill: true });
  const preview = document.createElement('div');
  const root = preview.attachShadow({ mode: 'open' });
  const show = (): unknown => render(page(design, game, { isPreview: true }), root);
  const loading = loadWords(design);
  if (loading) loading.then(show, () => render(problemPage('no-words'), root));
  else show();
  return preview;
}
