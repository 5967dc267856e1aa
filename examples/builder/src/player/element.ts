import { digest, memoryLevels, type MemoryLevel } from '@recreo/core';
import type { GameElement } from '@recreo/web-components';
import { knownOptions, takesWords, type Design } from '../design.js';
import { listText } from '../list-text.js';
import { paletteOf } from './colors.js';

/** What the page uses of any of the three elements. */
export type Game = HTMLElement &
  Pick<GameElement<never, unknown, unknown, never>, 'session' | 'outcomes' | 'globalKeys'> & {
    storage: unknown;
    start(): void;
  };

type Attributes = Record<string, string | undefined>;

/** How many of the built-in words an exercise asks, unless the teacher says. */
const BUILT_IN_ROUNDS = '10';

export const hasOwnWords = ({ game, rows }: Design): boolean => takesWords(game) && rows.length > 0;

export const levelsOf = ({ options }: Design): readonly MemoryLevel[] =>
  memoryLevels.slice(0, Number(options.levels) || undefined);

/** Whether it ends with a mark. A run of the memory grid always does. */
export const isExercise = ({ game, options }: Design): boolean =>
  !takesWords(game) || options.draw === 'every-word';

/** Every link opens the same page, where an id keeps each list's saved games apart. */
export const idOf = (design: Design): string | undefined =>
  hasOwnWords(design) ? `recreo-${digest(listText(design.rows)).slice(0, 8)}` : undefined;

/** What makes it one game and not another: its words and rules, and not how they are presented. */
export function rulesOf(design: Design): unknown {
  const { drawing, meanings, theme, ...rules } = design.options;
  return [design.game, idOf(design), rules];
}

/** A design's options as an element takes them, with the clashes between them settled. */
function attributesOf(design: Design): Attributes {
  const { game, language, rows } = design;
  const options: Attributes = knownOptions(game, design.options);
  const words = hasOwnWords(design) ? listText(rows) : undefined;
  const attributes: Attributes = {
    lang: language,
    ...options,
    words,
    meanings: undefined,
    'time-choice': undefined,
    id: idOf(design),
  };
  if (options.levels) attributes.levels = JSON.stringify(levelsOf(design));

  const hasMark = isExercise(design);
  if (game === 'wordle' && hasMark) attributes[words ? 'daily' : 'draw'] = undefined;
  if (game === 'hangman' && (hasMark || options.rounds)) attributes['continue-on-loss'] = '';
  if (game === 'hangman' && hasMark) {
    if (!('time-choice' in options)) attributes['fixed-time'] = '';
    if (!words) attributes.rounds ??= BUILT_IN_ROUNDS;
    else if (Number(options.rounds) >= rows.length) attributes.rounds = undefined;
  }
  return attributes;
}

/** The element, made with the DOM, so that the browser does all the escaping. */
export function elementOf(design: Design): Game {
  const element = document.createElement(`recreo-${design.game}`);
  const { scheme, style } = paletteOf(design.colors);
  const look = scheme && { 'color-scheme': scheme, style };
  const attributes: Attributes = { ...attributesOf(design), ...look };
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  return element;
}
