import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { previewOf } from '../../sharing/index.js';
import type { Editor } from '../editor.js';
import { button, errorNotice, notice } from './controls.js';
import { later } from './later.js';

/** The game beside the form is made again at each change, so it plays no more than these. */
const PREVIEW_ROWS = 200;

/** Why there is no game, and what to do about it. */
export function obstacleNotice(editor: Editor): TemplateResult {
  const { t, language, checked } = editor;
  const { error, isTyped, isPending } = checked;
  if (isPending) return html`<p class="muted">${t('reading')}</p>`;
  if (error) return errorNotice(error, language);
  if (!isTyped) return notice('error', t('no-playable'));
  const take = (): void => {
    editor.showDialog(null);
    document.getElementById('words-heading')?.focus();
    void editor.importer.takeText(editor.draft.typed);
  };
  return html`${notice('warning', t('still-typed'))} ${button(t('still-typed-take'), take)}`;
}

/** The game as pupils get it. It starts again only when something that they would get changes. */
export function previewGame(editor: Editor, maxRows = Infinity): TemplateResult {
  const { design: whole } = editor.checked;
  if (!whole) return html`<div class="stage empty">${obstacleNotice(editor)}</div>`;
  const design = { ...whole, rows: whole.rows.slice(0, maxRows) };
  return html`<div class="stage">
    ${guard([JSON.stringify(design)], () => later(() => previewOf(design)))}
  </div>`;
}

export const preview = (editor: Editor): TemplateResult => html`
  <section class="preview" aria-labelledby="preview-heading">
    <h2 id="preview-heading">${editor.t('preview')}</h2>
    ${previewGame(editor, PREVIEW_ROWS)}
    ${editor.checked.playable.length > PREVIEW_ROWS ? html`<p class="muted">${editor.t('preview-part', { n: PREVIEW_ROWS })}</p>` : nothing}
  </section>
`;
