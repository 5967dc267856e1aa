import { ensuring } from '../mistake.js';
import {
  defaulted,
  MAX_DURATION_MS,
  nullable,
  strictObject,
  whole,
  type Fields,
} from '../schema.js';
import type { MatchOptions, MatchRules } from './types.js';

export const MAX_PLAYERS = 100;

export const rulesFields = (): Fields<MatchRules> => ({
  minPlayers: defaulted(whole(1, MAX_PLAYERS), 2),
  maxPlayers: defaulted(whole(1, MAX_PLAYERS), 16),
  countdownMs: defaulted(whole(0, MAX_DURATION_MS), 3000),
  limitMs: defaulted(nullable(whole(1, MAX_DURATION_MS)), 600_000),
});

export function matchRules(options: MatchOptions): MatchRules {
  const rules = strictObject(rulesFields())(options, 'invalid-options', 'options');
  const { minPlayers, maxPlayers } = rules;
  const ensure = ensuring('invalid-options', 'options');
  ensure(minPlayers <= maxPlayers, 'minPlayers', `at most maxPlayers, ${maxPlayers}`, minPlayers);
  return rules;
}
