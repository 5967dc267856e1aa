import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ROLES } from '../columns.js';
import type { Editor } from '../editor.js';
import { optionsInEffect } from '../options.js';
import { hasList } from '../rows.js';
import { PAGE_SIZE } from '../table-editor.js';
import { button, checkbox, errorNotice, valueOf } from './controls.js';
import { keepFocusInTable, wordRow } from './word-row.js';

/** What pupils will play. */
function countSentence({ t, checked }: Editor): string {
  const { whole: draft } = checked;
  if (checked.isPending) return t('reading');
  if (!hasList(draft)) return t('count-built-in');
  const n = checked.playable.length;
  const rounds = Number(optionsInEffect(draft).rounds ?? n);
  if (n === 0) return t('count-none');
  return rounds < n ? t('count-some', { n, rounds }) : t('count', { n });
}

function summary(editor: Editor): TemplateResult {
  const { t, undo, checked } = editor;
  const goButton = (way: 'undo' | 'redo'): TemplateResult =>
    button(t(way), () => editor.undoOrRedo(way), {
      icon: way,
      kind: 'icon',
      isOff: !undo.can(way),
      repeats: true,
    });
  return html`
    <div class="summary">
      <p id="count" role="status" tabindex="-1">
        <b>${countSentence(editor)}</b>
        ${checked.leftOut ? html`<span class="left-out">${t('left-out', { n: checked.leftOut })}</span>` : nothing}
      </p>
      ${goButton('undo')} ${goButton('redo')}
    </div>
  `;
}

function filters({ t, draft, table, checked }: Editor): unknown {
  const { search, onlyMarked } = table;
  const canSearch = search !== '' || draft.rows.length > PAGE_SIZE;
  const n = checked.verdicts.filter((verdict) => verdict?.remarks.length).length;
  // In a short list every mark is in sight, and a filter that came and went would move the rows.
  if (!canSearch && !onlyMarked) return nothing;
  return html`
    <div class="filters">
      <input
        type="search"
        aria-label=${t('search')}
        placeholder=${t('search')}
        .value=${live(search)}
        @input=${(event: Event) => table.filter(valueOf(event), onlyMarked)}
      />
      ${checkbox(t('only-marked', { n }), onlyMarked, () => table.filter(search, !onlyMarked))}
    </div>
  `;
}

function pager({ t, table }: Editor): unknown {
  const { page, pages } = table;
  if (pages < 2) return nothing;
  const turn = (way: 'previous' | 'next', to: number): TemplateResult =>
    button(t(`page-${way}`), () => table.turnTo(to), {
      icon: way,
      kind: 'icon',
      isOff: to < 0 || to >= pages,
      repeats: true,
    });
  return html`
    <div class="pager">
      ${turn('previous', page - 1)}
      <input
        type="number"
        min="1"
        max=${pages}
        aria-label=${t('page')}
        .value=${live(String(page + 1))}
        @change=${(event: Event) => table.turnTo(Math.round(Number(valueOf(event))) - 1)}
      />
      <span>${t('page-of', { n: pages })}</span>
      ${turn('next', page + 1)}
    </div>
  `;
}

function tools(editor: Editor): unknown {
  const { t, draft, table, checked } = editor;
  if (draft.rows.length === 0) return nothing;
  const removal = (label: string, isGone: (index: number) => boolean): TemplateResult => {
    const remove = (): void => {
      table.remove(isGone);
      keepFocusInTable();
    };
    return button(label, remove, { icon: 'remove', kind: 'quiet' });
  };
  const hasClues = draft.rows.some(({ clue }) => clue);
  return html`
    <div class="buttons tools">
      ${hasClues ? button(t('swap'), () => table.swap(), { icon: 'swap', kind: 'quiet' }) : nothing}
      ${checked.leftOut ? removal(t('remove-left-out'), (index) => editor.checked.verdicts[index]?.played === null) : nothing}
      ${removal(t('remove-all'), () => true)}
    </div>
  `;
}

function rows(editor: Editor): unknown {
  const { t, draft, table } = editor;
  const { shown } = table;
  if (draft.rows.length === 0) return nothing;
  if (shown.length === 0) return html`<p class="muted">${t('no-matches')}</p>`;
  return html`
    <div class="table">
      <table class="rows" aria-labelledby="words-heading">
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${t('row')}</span></th>
            ${ROLES.map((role) => html`<th scope="col">${t(role)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map((index) => wordRow(editor, index))}
        </tbody>
      </table>
    </div>
  `;
}

export function wordTable(editor: Editor): TemplateResult {
  const { t, language, table } = editor;
  const { error } = editor.checked;
  return html`
    ${summary(editor)} ${error && errorNotice(error, language)} ${filters(editor)} ${rows(editor)}
    <div class="buttons under-table">
      ${button(t('add-row'), () => table.add(), { icon: 'add' })} ${pager(editor)}
    </div>
    ${tools(editor)}
  `;
}
