import { CHOICES, type Design } from '../design.js';
import type { Draft } from './draft.js';
import { hasList } from './rows.js';

/** An option of a game. A `null` value is the default, and `''` is a switch that is on. */
export interface Option {
  readonly name: string;
  readonly values: readonly (string | null)[];
  readonly chosen: string | null;
}

export const isExercise = (draft: Draft): boolean =>
  hasList(draft) && draft.options[draft.game].draw === 'every-word';

/** When an option makes a difference. The others always do. */
const APPLIES: Partial<Record<string, (draft: Draft) => boolean>> = {
  draw: hasList,
  daily: (draft) => !isExercise(draft),
  'clue-at': ({ rows }) => rows.some(({ clue }) => clue.trim()),
  'time-choice': ({ options }) => options.hangman['round-ms'] !== 'none',
  meanings: (draft) => !hasList(draft),
};

/** The options to offer for the draft's game and words. */
export function optionsOf(draft: Draft): Option[] {
  const choices: Record<string, Option['values']> = CHOICES[draft.game];
  return Object.entries(choices)
    .filter(([name]) => APPLIES[name]?.(draft) ?? true)
    .map(([name, values]) => {
      // A link that was edited by hand may hold a value that the game would refuse.
      const chosen = values.find((value) => value === draft.options[draft.game][name]) ?? null;
      return { name, values, chosen };
    });
}

/** An option that is not on show stays in the draft, but does not reach the game. */
export const optionsInEffect = (draft: Draft): Design['options'] =>
  Object.fromEntries(
    optionsOf(draft).flatMap(({ name, chosen }) => (chosen === null ? [] : [[name, chosen]])),
  );

export function withOption(draft: Draft, name: string, value: string | null): Draft['options'] {
  const others = Object.entries(draft.options[draft.game]).filter(([other]) => other !== name);
  const own = Object.fromEntries(value === null ? others : [...others, [name, value]]);
  return { ...draft.options, [draft.game]: own };
}
