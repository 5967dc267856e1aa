import { ensuring } from '../field-error.js';
import {
  defaulted,
  boolean,
  optional,
  string,
  MAX_DURATION_MS,
  nullable,
  strictObject,
  integer,
  type Fields,
} from '../schema.js';
import type { MatchOptions, MatchRules } from './types.js';

export const MAX_PLAYERS = 100;

export const rulesFields = (): Fields<Omit<MatchRules, 'lateJoin'>> => ({
  minPlayers: defaulted(integer(1, MAX_PLAYERS), 2),
  maxPlayers: defaulted(integer(1, MAX_PLAYERS), 16),
  countdownMs: defaulted(integer(0, MAX_DURATION_MS), 3000),
  limitMs: defaulted(nullable(integer(1, MAX_DURATION_MS)), 600_000),
  moderator: optional(string(1)),
});

export function matchRules(options: MatchOptions): MatchRules {
  const schema = strictObject({ ...rulesFields(), lateJoin: defaulted(boolean(), false) });
  const { lateJoin, ...rules } = schema(options, 'invalid-options', 'options');
  const { maxPlayers, moderator } = rules;
  const minPlayers = moderator === undefined ? rules.minPlayers : (options.minPlayers ?? 1);
  const ensure = ensuring('invalid-options', 'options');
  ensure(minPlayers <= maxPlayers, 'minPlayers', `at most maxPlayers, ${maxPlayers}`, minPlayers);
  // Defaults are left out, so that a match without these options keeps its digests.
  return { ...rules, minPlayers, ...(lateJoin && { lateJoin }) };
}
