import { leaks, wordsIn } from './leaks.js';
import type { Lists } from './lists.js';

/** Two or three lines on a phone. */
const MAX_LENGTH = 100;

const CLITIC =
  /n['’]t\b|-(?:l[aeo]s?|ne|nos|se|hi|ho|li|me|te)\b|['’](?:[lmnst]|ls|ns|ll|re|ve)(?!\p{L})/gu;

/** Everything that is wrong with the meanings, one line each. */
export function meaningFaults(lists: Lists, spellings: ReadonlySet<string>): string[] {
  const wanted = new Set([
    ...(lists.answers.get(5) ?? []),
    ...lists.themes.flatMap(({ words }) => words),
  ]);
  const written = new Set([
    ...lists.supplement,
    ...lists.themeExceptions,
    ...lists.meaningExceptions,
  ]);
  const isSpelled = (word: string): boolean =>
    word.length === 1 ||
    [word, word.toLowerCase()].some((form) => spellings.has(form) || written.has(form));
  const seen = new Set<string>();

  function faultsOf(word: string, meaning: string): string[] {
    // What follows an apostrophe or a hyphen may be no word by itself, as in `isn’t` and `fer-ne`.
    const said = wordsIn(meaning.replace(CLITIC, ''));
    return [
      seen.has(word) && 'has two meanings',
      !wanted.has(word) && 'is neither a five-letter answer nor a theme word',
      meaning.length > MAX_LENGTH && `has ${meaning.length} characters, over ${MAX_LENGTH}`,
      !/^[¿¡«]?\p{Lu}.*\.$/u.test(meaning) && 'needs a colon, then a capital and a full stop',
      ...said.map((one) => !isSpelled(one) && `has "${one}", which no dictionary spells so`),
      ...leaks(lists.language, word, meaning).map((one) => `is given away by "${one}"`),
    ].filter((fault) => fault !== false);
  }

  const faults = lists.meanings.flatMap(([word, meaning]) => {
    const found = faultsOf(word, meaning);
    seen.add(word);
    return found.map((fault) => `"${word}" ${fault}`);
  });
  const missing = [...wanted].filter((word) => !seen.has(word));
  return [...faults, ...missing.map((word) => `"${word}" has no meaning`)].map(
    (fault) => `lists/meanings: ${fault}`,
  );
}
