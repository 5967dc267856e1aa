import * as v from 'valibot';
import { callback, check, ensuring, list, MAX_MS, whole, type Entries } from '../check.js';
import { seededRng, type Rng } from '../rng.js';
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

export const similaritySchema = (): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => typeof value === 'number' && value >= 0 && value <= 1,
    'a number (0 to 1)',
  );

export function rulesEntries(): Entries<MemoryRules> {
  const duration = (fallback: number, min = 1) => v.optional(whole(min, MAX_MS), fallback);
  return {
    startLevel: v.optional(whole(1, MAX_LEVELS), 1),
    mode: v.optional(v.picklist(['pattern', 'sequence']), 'pattern'),
    look: v.optional(v.picklist(['plain', 'colors', 'shapes', 'pictures']), 'colors'),
    maxErrors: v.optional(v.nullable(whole(1)), 5),
    recallMs: v.optional(v.nullable(whole(1, MAX_MS)), null),
    pace: v.optional(
      v.strictObject({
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
  v.strictObject({
    rows: whole(1, MAX_SIDE),
    cols: whole(1, MAX_SIDE),
    targets: whole(1),
    decoys: v.optional(whole(), 0),
    similarity: v.optional(similaritySchema(), 0),
  });

const optionsSchema = () =>
  v.strictObject({
    levels: v.optional(list(levelSchema(), 1, MAX_LEVELS), memoryLevels),
    ...rulesEntries(),
    rng: v.optional(callback<Rng>(), () => seededRng),
  });

export function memorySetup(options: MemoryOptions): MemorySetup {
  const { levels, rng, ...rules } = check(optionsSchema(), options, 'invalid-options', 'options');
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
