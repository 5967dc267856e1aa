import { fold, SPANISH_ALPHABET } from '@recreo/core';
import type { Row } from '../design.js';
import type { Role } from './columns.js';
import type { Editor } from './editor.js';
import { BLANK_ROW, isBlank } from './rows.js';

export const PAGE_SIZE = 20;

export const cellId = (index: number, role: Role): string => `${role}-${index}`;

const plain = (text: string): string => fold(text, SPANISH_ALPHABET);

/** Which rows the table shows, and what can be done to them. */
export class TableEditor {
  search = '';
  onlyMarked = false;
  private wantedPage = 0;
  /** Not worked out again while cells are typed in, or a row would vanish as it was corrected. */
  private matches: readonly number[] | null = null;

  constructor(private readonly editor: Editor) {}

  /** The indexes of the rows that pass the search and the filter. */
  get listed(): readonly number[] {
    return this.matches ?? [...this.rows.keys()];
  }

  get pages(): number {
    return Math.max(1, Math.ceil(this.listed.length / PAGE_SIZE));
  }

  get page(): number {
    return Math.max(0, Math.min(this.wantedPage, this.pages - 1));
  }

  get shown(): readonly number[] {
    const first = this.page * PAGE_SIZE;
    return this.listed.slice(first, first + PAGE_SIZE);
  }

  private get rows(): readonly Row[] {
    return this.editor.draft.rows;
  }

  turnTo(page: number): void {
    this.wantedPage = page;
    this.editor.draw();
  }

  filter(search: string, onlyMarked: boolean): void {
    Object.assign(this, { search, onlyMarked });
    this.refresh();
    this.turnTo(0);
  }

  /** Applies the search and the filter again, once rows have come or gone. */
  refresh(): void {
    const { rows, onlyMarked } = this;
    const wanted = plain(this.search.trim());
    const { verdicts } = this.editor.checked;
    const passes = ({ word, clue, theme }: Row, index: number): boolean =>
      (!onlyMarked || Boolean(verdicts[index]?.remarks.length)) &&
      plain(`${word}\n${clue}\n${theme}`).includes(wanted);
    this.matches =
      wanted || onlyMarked ? rows.flatMap((row, index) => (passes(row, index) ? index : [])) : null;
  }

  /** Shows a row of the whole list, and puts the focus in it if a column is given. */
  reveal(index: number, role?: Role): void {
    if (!this.listed.includes(index)) this.filter('', false);
    this.turnTo(Math.floor(this.listed.indexOf(index) / PAGE_SIZE));
    if (role) document.getElementById(cellId(index, role))?.focus();
  }

  type(index: number, role: Role, text: string): void {
    const { editor } = this;
    const rows = this.rows.with(index, { ...(this.rows[index] ?? BLANK_ROW), [role]: text });
    editor.undo.record(editor.draft, { rows }, cellId(index, role));
    editor.type({ rows });
  }

  /** Goes to the same column of the next row or the previous one. @returns Whether there is one. */
  move(index: number, role: Role, by: 1 | -1): boolean {
    const next = this.listed[this.listed.indexOf(index) + by];
    if (next !== undefined) this.reveal(next, role);
    return next !== undefined;
  }

  /** Goes to a blank row at the end. */
  add(): void {
    const last = this.rows.at(-1);
    if (!last || !isBlank(last)) this.editor.changeList({ rows: [...this.rows, BLANK_ROW] });
    this.reveal(this.rows.length - 1, 'word');
  }

  remove(isGone: (index: number) => boolean): void {
    const rows = this.rows.filter((_, index) => !isGone(index));
    const n = this.rows.length - rows.length;
    this.editor.changeList({ rows }, this.editor.t('rows-removed', { n }));
  }

  /** Puts one line in each cell of a column, from a row down, as a spreadsheet does. */
  fillDown(index: number, role: Role, lines: readonly string[]): void {
    const { listed } = this;
    const targets = listed.slice(listed.indexOf(index));
    const rows = [...this.rows];
    lines.forEach((line, step) => {
      const place = targets[step] ?? rows.length;
      rows[place] = { ...(rows[place] ?? BLANK_ROW), [role]: line.trim() };
    });
    this.editor.changeList({ rows }, this.editor.t('filled', { n: lines.length }));
  }

  swap(): void {
    const rows = this.rows.map((row) => ({ ...row, word: row.clue, clue: row.word }));
    this.editor.changeList({ rows }, this.editor.t('swapped'));
  }
}
