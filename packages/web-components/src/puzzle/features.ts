import { checkOption } from '../element/check-option.js';

const FEATURES = ['games', 'help', 'give-up', 'sound', 'statistics', 'free-play'] as const;

/** What a page can turn off with `without`: a button of the header, or free play. */
export type PuzzleFeature = (typeof FEATURES)[number];

export function checkFeatures(without: unknown = []): void {
  const isList =
    Array.isArray(without) && without.every((name) => FEATURES.includes(name as never));
  checkOption(isList, 'without', `some of ${FEATURES.join(', ')}`, without);
}
