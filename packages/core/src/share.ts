/** What goes round the squares of a shared result. */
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

/** A game as it is shared. It never gives the answer away. */
export interface Shared {
  /** What follows the puzzle's number, such as `3/6`. */
  readonly headline: string;
  /** The lines under it. */
  readonly squares: string;
}

/**
 * The text that a player shares.
 *
 * @param shared - The game's own part.
 * @param options - What goes round it.
 * @example
 * ```ts
 * import { sharedText } from '@recreo/core/puzzles';
 *
 * sharedText({ headline: '1/6', squares: '🟩🟩🟩' }, { puzzle: 212 }); // 'Recreo 212 1/6', and the squares
 * ```
 */
export function sharedText(
  { headline, squares }: Shared,
  { title = 'Recreo', puzzle, url, hinted }: ShareOptions,
): string {
  const heading = [title, puzzle?.toString(), headline, hinted && '💡'].filter(Boolean).join(' ');
  return [heading, squares, url].filter(Boolean).join('\n\n');
}
