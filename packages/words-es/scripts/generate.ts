import { calendarPath, calendarText, movedDays, readCalendar } from './calendar.js';
import { findFaults } from './faults.js';
import type { Lists } from './lists.js';
import { themesModule, wordsModule } from './pack.js';
import type { Sources } from './sources.js';
import { fold, LENGTHS } from './spelling.js';

/**
 * The text of every generated file, by its path in the package.
 *
 * @throws If a curated list has a fault or moves a published day.
 */
export function generate(lists: Lists, sources: Sources): Map<string, string> {
  const accepted = new Set([...sources.folded, ...lists.supplement.map(fold)]);
  for (const form of lists.notWords) accepted.delete(form);

  const faults = findFaults(lists, sources);
  const files = new Map([['src/generated/themes.ts', themesModule(lists.themes)]]);
  for (const [name, length] of Object.entries(LENGTHS)) {
    const answers = lists.answers.get(length) ?? [];
    // Sorted by code unit, which is the same on every machine.
    const guesses = [...accepted].filter((word) => word.length === length).sort();
    const calendar = readCalendar(length);
    faults.push(
      ...movedDays(answers, calendar).map((fault) => `lists/answers/${length}.txt: ${fault}`),
    );
    files.set(`src/generated/${name}-letters.ts`, wordsModule(answers, guesses));
    files.set(calendarPath(length), calendarText(answers, calendar));
  }
  if (faults.length > 0) throw new Error(`The word lists have faults:\n${faults.join('\n')}`);
  return files;
}
