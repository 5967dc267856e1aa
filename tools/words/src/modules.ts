// The text of the files in src/generated.
import { readFileSync } from 'node:fs';
import type { Pair, ThemeFile } from './lists.js';
import { packAnswers, packGuesses, packLevels, packThemes } from './pack.js';

const GENERATED = '// Written by `npm run words` from the files in lists/. Do not edit.';

// The `string` annotations keep the data out of the type declarations.
const guessesPart = (notice: string, guesses: readonly string[]): string => `${notice}
export const guesses: string = ${JSON.stringify(packGuesses(guesses))};
`;

export const wordsModule = (
  notice: string,
  answers: readonly string[],
  guesses: readonly string[],
): string => `${GENERATED}
export const answers: string = ${JSON.stringify(packAnswers(answers, guesses))};
${guessesPart(notice, guesses)}`;

export const guessesModule = (notice: string, guesses: readonly string[]): string =>
  `${GENERATED}\n${guessesPart(notice, guesses)}`;

export const answersModule = (answers: readonly string[]): string => `${GENERATED}
export const spaced: string = ${JSON.stringify(answers.join(' '))};
`;

/** A package depends on nothing, so each has its own copy of the code that reads it. */
export const copyOf = (name: string): string =>
  `// Copied by \`npm run words\` from tools/words/src/format. Do not edit.\n${readFileSync(new URL(`format/${name}`, import.meta.url), 'utf8')}`;

export const themesModule = (themes: readonly ThemeFile[]): string => `${GENERATED}
export const packedThemes: string = ${JSON.stringify(packThemes(themes))};
/** For each theme, a digit a word: its place in \`LEVELS\`. */
export const packedLevels: readonly string[] = ${JSON.stringify(themes.map(packLevels))};
`;

export const meaningsModule = (meanings: readonly Pair[]): string => `${GENERATED}
export const sentences: Record<string, string> = ${JSON.stringify(Object.fromEntries(meanings), null, 2)};
`;
