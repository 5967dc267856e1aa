import { Part } from '../element/part.js';
import { openStored } from '../storage/element-storage.js';
import type { PuzzleSources } from './source.js';

const page = /* @__PURE__ */ new Part(() => import('./page-source.js'));

/** Runs an element's puzzles in the page. Their code loads when the options first ask for one. */
export const inPage: NonNullable<PuzzleSources['page']> = {
  openStored,
  source: (shell, ...given) =>
    page.get((loading) => shell.lifecycle.waitFor(loading))?.alwaysInPage.source(shell, ...given) ??
    null,
};
