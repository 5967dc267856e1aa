import { LEVELS } from './format/levels.js';
import { fold as foldIn, type Sources } from './language.js';
import type { Lists, ThemeFile } from './lists.js';

type Rule = readonly [breaks: (word: string) => boolean, fault: string];

/** A beginner can play ten rounds of any theme without meeting a word twice. */
const MIN_BASIC_WORDS = 10;

function levelFaults({ id, words, levels }: ThemeFile): string[] {
  const faults = words
    .filter((_, index) => !LEVELS.some((level) => level === levels[index]))
    .map((word) => `"${word}" needs a colon and one of ${LEVELS.join(', ')}`);
  const basic = levels.filter((level) => level === 'basic').length;
  if (basic < MIN_BASIC_WORDS) faults.push(`needs ${MIN_BASIC_WORDS} basic words, not ${basic}`);
  return faults.map((fault) => `lists/themes/${id}.txt: ${fault}`);
}

/** Everything that is wrong with the words of the curated lists, one line each. */
export function wordFaults(lists: Lists, { spellings, taboo = [] }: Sources): string[] {
  const fold = (word: string): string => foldIn(lists.language, word);
  const isLowerCaseWord = (word: string): boolean => lists.language.lowerCaseWord.test(word);

  function faultsIn(file: string, words: readonly string[], rules: readonly Rule[]): string[] {
    const seen = new Set<string>();
    return words.flatMap((word) => {
      const faults = rules.filter(([breaks]) => breaks(word)).map(([, fault]) => fault);
      if (seen.has(fold(word))) faults.push('folds to the same letters as an earlier entry');
      seen.add(fold(word));
      return faults.map((fault) => `lists/${file}: "${word}" ${fault}`);
    });
  }

  const supplement = new Set(lists.supplement);
  const exceptions = new Set(lists.themeExceptions);
  const offensive = new Set([...lists.offensive, ...taboo].map(fold));
  const notWords = new Set(lists.notWords);
  const isSpelled = (word: string): boolean => spellings.has(word) || supplement.has(word);
  const isThemeWord = (word: string): boolean =>
    isSpelled(word) || isSpelled(word.toLowerCase()) || exceptions.has(word);
  const parts = (phrase: string): string[] => phrase.split(/[ -]/);

  const lowerCase: Rule = [(word) => !isLowerCaseWord(word), 'is not one lower-case word'];
  const accepted: Rule = [(word) => notWords.has(fold(word)), 'is in not-words.txt'];
  const decent: Rule = [
    (entry) => parts(entry).some((word) => offensive.has(fold(word))),
    'is in offensive.txt',
  ];

  return [
    ...faultsIn('supplement.txt', lists.supplement, [lowerCase, accepted]),
    ...faultsIn('not-words.txt', lists.notWords, [
      [(word) => word !== fold(word), 'is not folded'],
    ]),
    ...[...lists.answers].flatMap(([length, words]) =>
      faultsIn(`answers/${length}.txt`, words, [
        lowerCase,
        accepted,
        decent,
        [(word) => fold(word).length !== length, `does not have ${length} letters`],
        [(word) => !isSpelled(word), 'is not spelled so in the dictionaries or supplement.txt'],
      ]),
    ),
    ...lists.themes.flatMap(({ id, words }) =>
      faultsIn(`themes/${id}.txt`, words, [
        decent,
        [
          (entry) => !parts(entry).every(isThemeWord),
          'is not spelled so in the dictionaries, supplement.txt or theme-exceptions.txt',
        ],
      ]),
    ),
    ...lists.themes.flatMap(levelFaults),
  ];
}
