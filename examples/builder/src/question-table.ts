import { html, type TemplateResult } from 'lit';
import { ROLES, withRole, type Question } from './columns.js';
import type { Translate } from './messages.js';

const ROWS_SHOWN = 4;

/** Asks which column is which, over the table's first rows. */
export function questionTable(
  t: Translate,
  question: Question,
  answer: (question: Question) => void,
): TemplateResult {
  const { rows, roles, hasHeader } = question;
  const choices = [undefined, ...ROLES];
  const chooser = (column: number): TemplateResult => {
    const choose = ({ target }: Event): void =>
      answer(withRole(question, column, choices[(target as HTMLSelectElement).selectedIndex]));
    return html`
      <select aria-label="${t('column')} ${column + 1}" @change=${choose}>
        ${choices.map((role) => html`<option .selected=${role === roles[column]}>${t(`column=${role ?? 'none'}`)}</option>`)}
      </select>
    `;
  };
  const row = (cells: readonly string[]): TemplateResult =>
    html`<tr>
      ${roles.map((_, column) => html`<td>${cells[column]}</td>`)}
    </tr>`;
  return html`
    <fieldset class="question">
      <legend>${t('which-column')}</legend>
      <div>
        <table class=${hasHeader ? 'headed' : ''}>
          <thead>
            <tr>
              ${roles.map((_, column) => html`<th>${chooser(column)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.slice(0, ROWS_SHOWN).map(row)}
          </tbody>
        </table>
      </div>
      <label>
        <input
          type="checkbox"
          .checked=${hasHeader}
          @change=${() => answer({ ...question, hasHeader: !hasHeader })}
        />
        ${t('has-header')}
      </label>
    </fieldset>
  `;
}
