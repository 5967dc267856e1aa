import { ensuring } from '../field-error.js';
import { seededRng, type Rng } from '../rng.js';
import {
  callback,
  defaulted,
  list,
  MAX_DURATION_MS,
  nullable,
  oneOf,
  strictObject,
  satisfying,
  integer,
  type Fields,
  type Schema,
} from '../schema.js';
import { memoryLevels } from './levels.js';
import type { MemoryLevel, MemoryOptions, MemoryRules } from './types.js';

export const MAX_SIDE = 16;
export const MAX_CELLS = 256;
export const MAX_LEVELS = 1000;

/** The limits of the memory grid in a match: `match(memory(memoryMatchLimits))`. */
export const memoryMatchLimits = { maxErrors: 3, recallMs: 30_000 } as const;

/** Checked options: the rules that go into the state, and the table that stays out of it. */
export interface MemorySetup {
  readonly rules: MemoryRules;
  readonly levels: readonly MemoryLevel[];
  readonly rng: Rng;
}

export const similaritySchema = (): Schema<number> =>
  satisfying('a number (0 to 1)', (value) => typeof value === 'number' && value >= 0 && value <= 1);

export function rulesFields(): Fields<MemoryRules> {
  const duration = (fallback: number, min = 1) =>
    defaulted(integer(min, MAX_DURATION_MS), fallback);
  return {
    startLevel: defaulted(integer(1, MAX_LEVELS), 1),
    mode: defaulted(oneOf(['pattern', 'sequence']), 'pattern'),
    look: defaulted(oneOf(['plain', 'colors', 'shapes', 'pictures']), 'colors'),
    maxErrors: defaulted(nullable(integer(1)), 5),
    recallMs: defaulted(nullable(integer(1, MAX_DURATION_MS)), null),
    pace: defaulted(
      strictObject({
        readyMs: duration(1500),
        showMs: duration(1000),
        perTargetMs: duration(200, 0),
        stepMs: duration(800),
        doneMs: duration(1800),
      }),
      {},
    ),
  };
}

const levelSchema = () =>
  strictObject({
    rows: integer(1, MAX_SIDE),
    cols: integer(1, MAX_SIDE),
    targets: integer(1),
    decoys: defaulted(integer(), 0),
    similarity: defaulted(similaritySchema(), 0),
  });

const optionsSchema = () =>
  strictObject({
    levels: defaulted(list(levelSchema(), 1, MAX_LEVELS), memoryLevels),
    ...rulesFields(),
    rng: defaulted(callback<Rng>(), seededRng),
  });

export function memorySetup(options: MemoryOptions): MemorySetup {
  const { levels, rng, ...rules } = optionsSchema()(options, 'invalid-options', 'options');
  const ensure = ensuring('invalid-options', 'options');
  ensure(
    rules.startLevel <= levels.length,
    'startLevel',
    `1 to ${levels.length}`,
    rules.startLevel,
  );
  levels.forEach(({ rows, cols, targets, decoys }, index) => {
    const cells = rows * cols;
    ensure(
      targets + decoys <= cells,
      `levels.${index}`,
      `at most ${cells} targets and decoys`,
      targets + decoys,
    );
  });
  return { rules, levels, rng };
}
