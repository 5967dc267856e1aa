import { warningSentence } from '@recreo/web-components/list-sentences';
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { card } from './card.js';
import { button, languageRadios } from './controls.js';
import { listBox } from './list-box.js';
import { wordTable } from './word-table.js';

const NOTES_SHOWN = 3;

/** What the reader assumed about the last list, and the way to tell it otherwise. */
function importReport(editor: Editor): unknown {
  const { t, language, draft, importer } = editor;
  const { last } = importer;
  if (!last || draft.rows.length === 0) return nothing;
  const {
    columns,
    source,
    reading: { notes },
  } = last;
  if (notes.length === 0 && !columns) return nothing;

  const list = (some: typeof notes): TemplateResult =>
    html`<ul>
      ${some.map((note) => html`<li>${warningSentence(note, language)}</li>`)}
    </ul>`;
  const rest = notes.slice(NOTES_SHOWN);
  const dismiss = (): void => {
    importer.last = null;
    editor.draw();
    document.getElementById('words-heading')?.focus();
  };
  return html`
    <div class="report">
      <div>
        <b>${source.name || t('last-list')}</b>
        ${notes.length ? list(notes.slice(0, NOTES_SHOWN)) : nothing}
        ${
          rest.length
            ? html`<details>
                <summary>${t('more-notes', { n: rest.length })}</summary>
                ${list(rest)}
              </details>`
            : nothing
        }
      </div>
      ${button(t(columns ? 'choose-columns' : 'read-otherwise'), () => importer.ask(last))}
      ${button(t('dismiss'), dismiss, { icon: 'close', kind: 'icon' })}
    </div>
  `;
}

export function listCard(editor: Editor): TemplateResult {
  const { t, draft } = editor;
  const wordsLang = languageRadios({
    name: 'words-lang',
    legend: t('words-lang'),
    chosen: draft.wordsLang,
    choose: (wordsLang) => editor.change({ wordsLang }),
  });
  return card(
    editor,
    'words',
    html`${listBox(editor)} ${importReport(editor)} ${wordsLang} ${wordTable(editor)}`,
  );
}
