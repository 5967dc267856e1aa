import { commandsWithPronoun } from './commands.js';
import type { Lists } from './lists.js';
import { regularPlural } from './plural.js';
import type { Sources } from './sources.js';
import { fold, isLowerCaseWord, LENGTHS } from './spelling.js';

/** Every accepted guess of every length, folded and sorted. */
export function allGuesses(lists: Lists, { spellings, verbs, headwords }: Sources): string[] {
  const notWords = new Set(lists.notWords);
  const noPlural = new Set(lists.noPlural);
  const countable = headwords.filter((word) => !noPlural.has(word) && !notWords.has(fold(word)));
  const forms = [
    ...spellings,
    // They list their own feminines.
    ...headwords,
    ...countable.flatMap((word) => regularPlural(word) ?? []),
    ...verbs
      .filter(({ infinitive }) => infinitive.length <= LENGTHS.seven)
      .flatMap(commandsWithPronoun),
    ...lists.supplement,
  ];
  // Capitalised entries are names, so they go before anything is lower-cased.
  const words = forms.filter(
    (word) => word.length >= LENGTHS.four && word.length <= LENGTHS.seven && isLowerCaseWord(word),
  );
  // Sorted by code unit, which is the same on every machine.
  return [...new Set(words.map(fold))].filter((word) => !notWords.has(word)).sort();
}
