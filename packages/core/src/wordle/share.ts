import type { WordleView } from './types.js';

/** What goes round the squares of {@link shareText}. */
export interface ShareOptions {
  /** The default is `Recreo`. */
  readonly title?: string | undefined;
  /** The puzzle's number. */
  readonly puzzle?: number | null | undefined;
  /** A link for the last line. */
  readonly url?: string | undefined;
  /** Marks the game with 💡. */
  readonly hinted?: boolean | undefined;
}

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬜' };
const STARS = { normal: '', hard: '*', ultra: '**' };

/**
 * A game as a grid of squares that gives away no letter, under a line such as `Recreo 212 3/6*`.
 * One star is hard mode and two are ultra; a lost game has X for its tries, and one that goes
 * on has an ellipsis.
 */
export function shareText(
  { phase, rows, attempts, mode }: Pick<WordleView, 'phase' | 'rows' | 'attempts' | 'mode'>,
  { title = 'Recreo', puzzle, url, hinted }: ShareOptions = {},
): string {
  const used = { won: rows.length, lost: 'X', playing: '…' }[phase];
  const tries = `${used}/${attempts}${STARS[mode]}`;
  const heading = [title, puzzle?.toString(), tries, hinted && '💡'].filter(Boolean).join(' ');
  const grid = rows.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join('')).join('\n');
  return [heading, grid, url].filter(Boolean).join('\n\n');
}
