import { calendarFaults, calendarPath, calendarText, readCalendar } from './calendar.js';
import { fold, type Sources } from './language.js';
import type { Lists } from './lists.js';
import { meaningFaults } from './meaning-faults.js';
import * as modules from './modules.js';
import { wordFaults } from './word-faults.js';

/** Every accepted guess of every length, folded and sorted. */
function allGuesses(lists: Lists, sources: Sources): string[] {
  const { language, supplement, notWords } = lists;
  const longest = Math.max(...Object.values(language.lengths));
  // Capitalised entries are names, so they go before anything is lower-cased.
  const words = [...sources.forms(lists), ...supplement].filter(
    (word) => word.replace('·', '').length <= longest && language.lowerCaseWord.test(word),
  );
  const accepted = new Set(words.map((word) => fold(language, word)));
  for (const word of notWords) accepted.delete(word);
  // Sorted by code unit, which is the same on every machine.
  return [...accepted].sort();
}

/**
 * The text of every generated file, by its path in the package.
 *
 * @throws If a curated list has a fault or moves a published day.
 */
export function generate(lists: Lists, sources: Sources): Map<string, string> {
  const faults = [
    ...wordFaults(lists, sources),
    ...meaningFaults(lists, sources.spellings),
    ...calendarFaults(lists),
  ];
  if (faults.length > 0) throw new Error(`The word lists have faults:\n${faults.join('\n')}`);

  const { lengths, notice, keepsGuessesApart } = lists.language;
  const accepted = allGuesses(lists, sources);
  const files = new Map<string, string>();
  const add = (name: string, text: string): unknown => files.set(`src/generated/${name}`, text);
  add('themes.ts', modules.themesModule(lists.themes));
  add('meanings.ts', modules.meaningsModule(lists.meanings));
  for (const name of ['levels.ts', 'types.ts', 'unpack.ts']) add(name, modules.copyOf(name));
  if (lists.language.code !== 'es') add('offer.ts', modules.copyOf('offer.ts'));
  for (const [name, length] of Object.entries(lengths)) {
    const answers = lists.answers.get(length) ?? [];
    const guesses = accepted.filter((word) => word.length === length);
    if (keepsGuessesApart) {
      add(`${name}-answers.ts`, modules.answersModule(answers));
      add(`${name}-guesses.ts`, modules.guessesModule(notice, guesses));
    } else add(`${name}-letters.ts`, modules.wordsModule(notice, answers, guesses));
    files.set(calendarPath(length), calendarText(answers, readCalendar(lists.folder, length)));
  }
  return files;
}
