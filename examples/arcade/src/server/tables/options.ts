import {
  memory,
  memoryLevels,
  memoryMatchLimits,
  type MatchOptions,
  type MemoryOptions,
} from '@recreo/core';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { GameName, MemoryKind } from '../../protocol.js';

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const duration = whole(1, 60_000);

/** What a player may choose for a game alone: what the elements offer. The rest is dropped. */
export const soloChoice = v.variant('game', [
  v.object({
    game: v.literal('memory'),
    options: v.optional(
      v.partial(
        v.object({
          startLevel: whole(1, memoryLevels.length),
          mode: v.picklist(['pattern', 'sequence']),
          look: v.picklist(['plain', 'colors', 'shapes', 'pictures']),
          maxErrors: v.nullable(v.literal(5)),
          pace: v.object({
            readyMs: duration,
            showMs: duration,
            perTargetMs: duration,
            stepMs: duration,
            doneMs: duration,
          }),
        }),
      ),
      {},
    ),
  }),
  v.object({
    game: v.literal('hangman'),
    options: v.optional(
      v.object({ roundMs: v.optional(v.nullable(v.picklist([60_000, 180_000]))) }),
      {},
    ),
  }),
  v.object({ game: v.literal('wordle'), options: v.optional(v.object({}), {}) }),
]);

export type SoloChoice = v.InferOutput<typeof soloChoice>;

/** The `options` of a table: those of its game, and those of the match around it. */
export interface TableOptions {
  readonly game: object;
  readonly match: MatchOptions;
}

/** A game alone is a match of one, so that there is one kind of table to store and to serve. */
export const soloOptions = ({ options }: SoloChoice): TableOptions => ({
  game: options,
  match: { minPlayers: 1, maxPlayers: 1, countdownMs: 0, limitMs: null },
});

export const MATCH_SEATS = 16;

export const matchOptions = (game: GameName): TableOptions => ({
  game: game === 'memory' ? memoryMatchLimits : {},
  match: { minPlayers: 2, maxPlayers: MATCH_SEATS, countdownMs: 3000, limitMs: 600_000 },
});

const MEMORY_DEFAULTS = memory().start('').rules;

/** Only the default rules, from level 1, are ranked. */
export function isRanked({ game, options }: SoloChoice): boolean {
  if (game === 'hangman') return options.roundMs === undefined || options.roundMs === 60_000;
  if (game === 'wordle') return true;
  return isDeepStrictEqual(memory(options).start('').rules, MEMORY_DEFAULTS);
}

/** The mode and look of a memory table, from its stored `options`. */
export function memoryKindOf(options: string): MemoryKind {
  const { mode = MEMORY_DEFAULTS.mode, look = MEMORY_DEFAULTS.look } = (
    JSON.parse(options) as { game: MemoryOptions }
  ).game;
  return { mode, look };
}
