import { isWide, type Aside, type Row } from '../word-list/sheet.js';
import { tidy } from '../word-list/text.js';
import type { Meters } from './limits.js';

type Doubt = 'no-value' | 'true-or-false';

export interface Cell {
  readonly text: string;
  /** Why the text may not be what its author sees. */
  readonly doubt?: Doubt | undefined;
}

/** Rows count from 1 and columns from 0. The ends are part of the range. */
export interface Range {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: readonly Row[];
  readonly doubts: readonly Aside[];
}

/** Gathers the cells of one sheet, whatever the file's format. */
export interface Grid {
  readonly set: (line: number, column: number, cell: Cell) => void;
  readonly merge: (range: Range) => void;
  readonly finish: (name: string, isHidden: boolean) => Worksheet;
}

export function newGrid(meters: Meters): Grid {
  const lines = new Map<number, string[]>();
  const doubts: Aside[] = [];
  const merged: Range[] = [];
  let last = 0;

  function put(line: number, column: number, text: string): void {
    const cells = lines.get(line) ?? [];
    // The blanks before a cell take room too.
    meters.cells(Math.max(1, column + 1 - cells.length));
    const blanks = Array<string>(Math.max(0, column - cells.length)).fill('');
    if (!cells.length) lines.set(line, blanks.concat(text));
    else {
      for (const blank of blanks) cells.push(blank);
      cells[column] = text;
    }
  }

  /** A cell merged down the side of some rows, such as their theme, belongs to each of them. */
  function fillDown({ top, left, bottom }: Range): void {
    const text = lines.get(top)?.[left];
    for (let line = top + 1; text && line <= Math.min(bottom, last); line++) {
      meters.characters(text.length);
      if (lines.has(line)) put(line, left, text);
    }
  }

  return {
    set(line, column, { text, doubt }) {
      meters.characters(text.length);
      const clean = text && tidy(text).trim();
      if (doubt) {
        meters.cells(1);
        doubts.push({ line, text: clean, reason: doubt });
      }
      if (!clean || doubt === 'no-value') return;
      put(line, column, clean);
      last = Math.max(last, line);
    },
    merge(range) {
      meters.cells(1);
      merged.push(range);
    },
    finish(name, isHidden) {
      merged.forEach(fillDown);
      const across = merged.filter(
        ({ top, left, right }) => right > left && lines.get(top)?.[left],
      );
      const spanned = new Set(across.map(({ top }) => top));
      const rows = Array.from(lines, ([line, cells]) => ({
        line,
        cells,
        isBanner: spanned.has(line) && !isWide({ line, cells }),
      })).sort((a, b) => a.line - b.line);
      // Where most rows are merged across, the merging is only style, and marks no heading.
      const isOnlyStyle = rows.filter(({ isBanner }) => isBanner).length * 2 > rows.length;
      if (isOnlyStyle) for (const row of rows) row.isBanner = false;
      return { name: tidy(name).trim(), isHidden, rows, doubts };
    },
  };
}
