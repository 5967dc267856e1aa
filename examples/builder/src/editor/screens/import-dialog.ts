import type { WordListColumns, WordListReading } from '@recreo/core/word-list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readerColumns, ROLES, withRole, type Columns } from '../columns.js';
import type { Editor } from '../editor.js';
import { asking, type Offer } from '../importer.js';
import type { Choice } from '../read-list.js';
import { button, checkbox, errorNotice, notice, radios, valueOf } from './controls.js';

const ROWS_SHOWN = 5;
const CHOICES = [undefined, ...ROLES];

/** The columns of the sheet in question, or of the whole list. */
const withColumns = ({ choice, question }: Offer, columns: WordListColumns | null): Choice =>
  question?.sheet === undefined
    ? { ...choice, columns: columns ?? undefined }
    : { sheets: { ...choice.sheets, [question.sheet]: columns } };

/** Offers the reader's own readings, each by its first entries. */
function readingChooser({ t, importer }: Editor, offer: Offer): unknown {
  const { question, choice, columns } = offer;
  if (!question?.readings.length) return nothing;
  const leaveOut = { options: withColumns(offer, null), entries: [] };
  const values = [...question.readings, ...(question.sheet === undefined ? [] : [leaveOut])];
  const sample = ({ entries }: WordListReading): unknown =>
    entries
      .slice(0, 3)
      .map(
        ({ word, clue, theme }) =>
          html`<span
            ><b>${word}</b> ${clue && `${t('clue')}: ${clue}`}
            ${theme && html`<i>${t('theme')}: ${theme}</i>`}</span
          >`,
      );
  return radios<WordListReading | undefined>({
    name: 'readings',
    legend: t('which-reading'),
    values,
    chosen: values.find(({ options }) => JSON.stringify(options) === JSON.stringify(choice)),
    label: (each) => (each?.entries.length ? html`<span>${sample(each)}</span>` : t('leave-sheet')),
    choose(each) {
      const chosen = each?.options.sheets?.[question.sheet ?? ''] ?? each?.options.columns;
      const roles = columns?.roles.map((_, column) =>
        ROLES.find((role) => chosen?.[role] === column),
      );
      void importer.choose(each?.options ?? null, columns && { ...columns, roles: roles ?? [] });
    },
  });
}

function separatorField({ t, importer }: Editor, { reading, choice, columns }: Offer): unknown {
  if (reading.isWorkbook) return nothing;
  const change = (event: Event): void =>
    void importer.choose({ separator: valueOf(event) || undefined }, columns);
  return html`<label class="inline">
    ${t('own-separator')}
    <input
      size="4"
      maxlength="20"
      .value=${live(choice.separator?.replace('\n', '') ?? '')}
      @input=${change}
    />
  </label>`;
}

/** Asks which column is which, over the list's first rows. */
function columnChooser({ t, importer }: Editor, offer: Offer, columns: Columns): TemplateResult {
  const { sample, roles, hasHeader } = columns;
  const change = (next: Columns): Promise<void> => {
    const chosen = readerColumns(next);
    return importer.choose(chosen ? withColumns(offer, chosen) : null, next);
  };
  const chooser = (column: number): TemplateResult => {
    const choose = ({ target }: Event): Promise<void> =>
      change(withRole(columns, column, CHOICES[(target as HTMLSelectElement).selectedIndex]));
    return html`
      <select aria-label=${t('column', { n: column + 1 })} @change=${choose}>
        ${CHOICES.map(
          (role) =>
            html`<option .selected=${live(role === roles[column])}>${t(role ?? 'unused')}</option>`,
        )}
      </select>
    `;
  };
  const row = (cells: readonly string[]): TemplateResult =>
    html`<tr>
      ${roles.map((role, column) => html`<td class=${role ?? 'unused'}>${cells[column]}</td>`)}
    </tr>`;
  return html`
    <p>${t('which-column')}</p>
    <div class="sample">
      <table class=${hasHeader ? 'headed' : ''}>
        <thead>
          <tr>
            ${roles.map((_, column) => html`<th>${chooser(column)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${sample.slice(0, ROWS_SHOWN).map(row)}
        </tbody>
      </table>
    </div>
    ${checkbox(t('has-header'), hasHeader, () => void change({ ...columns, hasHeader: !hasHeader }))}
  `;
}

function readingSummary({ t, language, importer }: Editor, offer: Offer): TemplateResult {
  const { rows, error, question } = offer.reading;
  if (error && question && question.sheet !== offer.question?.sheet) {
    const next = (): void => importer.ask({ ...offer, ...asking(offer.reading) });
    return button(t('next-sheet', { name: question.sheet ?? '' }), next, { kind: 'primary' });
  }
  if (rows.length === 0 && (!error || question)) return notice('warning', t('choose-words'));
  if (error) return errorNotice(error, language);
  const words = rows.slice(0, ROWS_SHOWN).map(({ word }) => word);
  return html`<p>
    <b>${t('rows-found', { n: rows.length })}</b>
    ${words.join(', ')}${rows.length > ROWS_SHOWN ? '…' : ''}
  </p>`;
}

/** A list whose columns are in doubt, or that arrives when the table already has rows. */
export function importDialog(editor: Editor): unknown {
  const { t, importer } = editor;
  const { offer } = importer;
  if (!offer) return nothing;
  const { reading, question, columns, existing, result } = offer;
  const isOff = reading.rows.length === 0;
  const isCorrected = result !== undefined && result !== editor.draft.rows;
  const n = existing.length;
  const accept = (label: string, kept: typeof existing, isMain: boolean): TemplateResult =>
    button(label, () => importer.accept(kept), { isOff, ...(isMain && { kind: 'primary' }) });
  return html`
    ${question?.sheet && html`<h3>${t('sheet', { name: question.sheet })}</h3>`}
    ${readingChooser(editor, offer)} ${columns && columnChooser(editor, offer, columns)}
    ${separatorField(editor, offer)}
    <div role="status">${readingSummary(editor, offer)}</div>
    ${isCorrected ? notice('warning', t('import-again')) : nothing}
    <div class="buttons">
      ${
        n
          ? [accept(t('import-add', { n }), existing, true), accept(t('import-replace'), [], false)]
          : accept(t('import-use'), [], true)
      }
      ${button(t('cancel'), () => editor.showDialog(null), { kind: 'quiet' })}
    </div>
  `;
}
