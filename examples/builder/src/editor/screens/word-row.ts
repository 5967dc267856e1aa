import { warningSentence } from '@recreo/web-components/list-sentences';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Remark } from '../check-rows.js';
import { ROLES, type Role } from '../columns.js';
import type { Editor } from '../editor.js';
import { cellId } from '../table-editor.js';
import { button, valueOf } from './controls.js';
import { icon } from './icons.js';

/** Removing a row may take away the button that had the focus. */
export function keepFocusInTable(): void {
  if (document.activeElement === document.body) document.getElementById('count')?.focus();
}

function cell(editor: Editor, index: number, role: Role): TemplateResult {
  const { t, draft, table, checked } = editor;
  const verdict = role === 'word' ? checked.verdicts[index] : undefined;
  const onKey = (event: KeyboardEvent): void => {
    const { key, isComposing } = event;
    if (isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(key)) return;
    event.preventDefault();
    const hasMoved = table.move(index, role, key === 'ArrowUp' ? -1 : 1);
    if (!hasMoved && key === 'Enter' && !table.search && !table.onlyMarked) table.add();
  };
  // Several lines or cells would be run together in this one.
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    if (role === 'word' || text.includes('\t')) void editor.importer.takeText(text);
    else table.fillDown(index, role, text.trimEnd().split(/\r?\n/));
  };
  return html`
    <td class=${role}>
      <input
        id=${cellId(index, role)}
        aria-label=${t('cell', { column: t(role), row: String(index + 1) })}
        aria-invalid=${verdict?.played === null ? 'true' : nothing}
        aria-describedby=${verdict?.remarks.length ? `remarks-${index}` : nothing}
        placeholder=${t(role)}
        lang=${role === 'word' ? draft.wordsLang : nothing}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="next"
        .value=${live(draft.rows[index]?.[role] ?? '')}
        @input=${(event: Event) => table.type(index, role, valueOf(event))}
        @keydown=${onKey}
        @paste=${onPaste}
      />
    </td>
  `;
}

export function wordRow(editor: Editor, index: number): TemplateResult {
  const { t, language, table, checked } = editor;
  const { played, remarks = [] } = checked.verdicts[index] ?? {};
  const sentence = (remark: Remark): string =>
    'key' in remark
      ? t(remark.key, { word: remark.word })
      : warningSentence({ ...remark, line: 0 }, language);
  const remove = (): void => {
    table.remove((other) => other === index);
    keepFocusInTable();
  };
  const kind = played === null ? 'left-out' : 'remarked';
  return html`
    <tr class=${remarks.length ? kind : ''}>
      <th scope="row">${index + 1}</th>
      ${ROLES.map((role) => cell(editor, index, role))}
      <td class="remove">
        ${button(t('remove-row', { row: String(index + 1) }), remove, { icon: 'remove', kind: 'icon' })}
      </td>
      <td class="remarks" id="remarks-${index}">
        ${
          remarks.length
            ? html`${icon('alert')}<span>${remarks.map(sentence).join(' ')}</span>`
            : nothing
        }
      </td>
    </tr>
  `;
}
