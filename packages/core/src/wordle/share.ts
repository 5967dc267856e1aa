import { sharedText, type ShareOptions } from '../share.js';
import type { WordleView } from './types.js';

type Board = Pick<WordleView, 'phase' | 'rows' | 'attempts' | 'mode'>;

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬜' };
const STARS = { normal: '', hard: '*', ultra: '**' };

export const headline = ({ phase, rows, attempts, mode }: Board): string =>
  `${{ won: rows.length, lost: 'X', playing: '…' }[phase]}/${attempts}${STARS[mode]}`;

export const squares = ({ rows }: Board): string =>
  rows.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join('')).join('\n');

/**
 * A game as a grid of squares that gives away no letter, under a line such as `Recreo 212 3/6*`.
 * One star is hard mode and two are ultra; a lost game has X for its tries, and one that goes
 * on has an ellipsis.
 *
 * @example
 * ```ts
 * import { shareText, type WordleView } from '@recreo/core';
 *
 * const share = (view: WordleView) => shareText(view, { title: 'El Diario', puzzle: 212 });
 * ```
 */
export const shareText = (
  view: Pick<WordleView, 'phase' | 'rows' | 'attempts' | 'mode'>,
  options: ShareOptions = {},
): string => sharedText({ headline: headline(view), squares: squares(view) }, options);
