import type { Design, Language } from '../design.js';

/** The arcade names its page for class races in the builder that it serves. No other host has one. */
export const racePage = (): string | undefined =>
  document.querySelector<HTMLMetaElement>('meta[name="recreo-class"]')?.content;

/** Half of the longest address that Chromium opens. */
const MAX_ADDRESS = 1_000_000;

/** The options that a race cannot play: its pupils' pages know neither the list nor another clock. */
export const RACE_LACKS = ['coach', 'time-choice'] as const;

/** A race has defaults of its own, so each rule is said outright. */
function raceOptions({ rows, options }: Design): Record<string, string> {
  const { solve, dictionary, ...same } = options;
  return {
    'round-ms': '60000',
    jokers: 'yes',
    // The clue of a built-in word is its meaning, which shows once the word is over.
    ...(rows.length === 0 && { 'clue-at': 'end' }),
    ...same,
    solve: solve === undefined ? 'no' : 'yes',
    dictionary: dictionary ?? 'words',
  };
}

/** Hands the list over after the `#`, or is `null` if it is too long for that. */
export function raceLink(page: string, design: Design, language: Language): string | null {
  const { game, title, rows, options } = design;
  const words = rows.map((row) => ({ ...row, theme: row.theme || (options.theme ?? '') }));
  const lang = options['words-lang'] ?? 'es';
  const room = { game, title, lang, words, options: raceOptions(design) };
  const link = `${page}?lang=${language}#${encodeURIComponent(JSON.stringify(room))}`;
  return link.length > MAX_ADDRESS ? null : link;
}
