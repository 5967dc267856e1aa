import * as v from 'valibot';
import { check, ensuring, MAX_MS, whole, type Entries } from '../check.js';
import type { MatchOptions, MatchRules } from './types.js';

export const MAX_PLAYERS = 100;

export const rulesEntries = (): Entries<MatchRules> => ({
  minPlayers: v.optional(whole(1, MAX_PLAYERS), 2),
  maxPlayers: v.optional(whole(1, MAX_PLAYERS), 16),
  countdownMs: v.optional(whole(0, MAX_MS), 3000),
  limitMs: v.optional(v.nullable(whole(1, MAX_MS)), 600_000),
});

export function matchRules(options: MatchOptions): MatchRules {
  const rules = check(v.strictObject(rulesEntries()), options, 'invalid-options', 'options');
  const { minPlayers, maxPlayers } = rules;
  const ensure = ensuring('invalid-options', 'options');
  ensure(minPlayers <= maxPlayers, 'minPlayers', `at most maxPlayers, ${maxPlayers}`, minPlayers);
  return rules;
}
