// The bullets and numbers that stand before the items of a list.

/** The last range holds the bullets that Word pastes from its symbol fonts. */
const BULLET = '[•◦▪▫■□●○‣⁃➢➤►▶✓✔☐\\uf000-\\uf0ff]';
const SIGN = `(?:\\d+(?:\\.-|[.)])|\\(\\d+\\)|[a-zA-Z]\\)|[-*–—·§]|${BULLET})`;

/** What is a marker wherever it stands. */
const MARKER = RegExp(`^(?:${SIGN}[ \\t]+|(?:\\d+(?:\\.-|\\))|${BULLET})(?=\\p{L}))`, 'u');
/** A marker in a list, which may be part of a table's word. `1º de mayo` and `3.er` never are. */
const LIST_MARKER =
  /^\d{1,4}(?: ?[-–] +|\.(?!er\b|[ºª])(?=\p{L}{2})|\.?[ºª°](?:[.)-] *| +(?!de )(?=\p{Ll})))/u;
/** A marker only if the lines count up: `1 perro`, `1-perro`, `1º Perro`, `a. perro`. */
const COUNTER = /^(?:(\d{1,4})(?:-|\.?[ºª°]? )|([a-zA-Z])\.-? )(?=\p{L})/u;
const MARKER_CELL = RegExp(`^(?:${SIGN}|\\d+\\.?[ºª°-]?|[a-z]\\.)$`, 'u');

export const withoutMarker = (cell: string): string => cell.replace(MARKER, '');

export function withoutListMarker(cell: string): string {
  const rest = withoutMarker(cell);
  return rest === cell ? cell.replace(LIST_MARKER, '') : rest;
}

/** Whether a cell is a marker alone, as when a tab follows it. */
export const isMarker = (cell: string): boolean => cell.length < 9 && MARKER_CELL.test(cell);

export const withoutCounter = (cell: string): string => cell.replace(COUNTER, '');

/** Whether most of the cells count up from 1 or from a. The count may start again. */
export function countsUp(cells: readonly string[]): boolean {
  const counts = cells.flatMap((cell) => {
    const [, digits, letter] = COUNTER.exec(cell) ?? [];
    if (letter) return parseInt(letter, 36) - 9;
    return digits ? Number(digits) : [];
  });
  return (
    counts.length * 2 > cells.length &&
    counts[1] === 2 &&
    counts.every((count, index) => count === 1 || count - 1 === counts[index - 1])
  );
}
