// `npm run books`: builds the books of the three languages' lists, which takes several minutes.
// It lives here because the packages of words do not depend on the solver.
import { writeFileSync } from 'node:fs';
import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { fiveLetters as english } from '@recreo/words-en/five-letters';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { fourLetters } from '@recreo/words-es/four-letters';
import { sevenLetters } from '@recreo/words-es/seven-letters';
import { sixLetters } from '@recreo/words-es/six-letters';
import { CATALAN_ALPHABET, ENGLISH_ALPHABET, SPANISH_ALPHABET } from '../src/letters.js';
import { buildBook } from '../src/solver/index.js';
import { MODES } from '../src/wordle/options.js';

const spanish = { four: fourLetters, five: fiveLetters, six: sixLetters, seven: sevenLetters };
const LANGUAGES = [
  ['es', SPANISH_ALPHABET, spanish],
  ['en', ENGLISH_ALPHABET, { five: english }],
  ['ca', CATALAN_ALPHABET, { five: catalan }],
] as const;

const wanted = process.argv.slice(2);
for (const [code, alphabet, lists] of LANGUAGES) {
  if (wanted.length > 0 && !wanted.includes(code)) continue;
  const lines = ['// Written by `npm run books`. Do not edit.'];
  for (const [name, words] of Object.entries(lists)) {
    lines.push(`export const ${name} = {`);
    for (const mode of MODES) {
      const book = buildBook({ words, alphabet, mode });
      console.log(`${code}, ${name} letters, ${mode}: ${book.total} guesses, ${book.lost} lost`);
      lines.push(`  ${mode}: ${JSON.stringify(book)},`);
    }
    lines.push('};');
  }
  const file = new URL(`../../words-${code}/src/generated/books.ts`, import.meta.url);
  writeFileSync(file, `${lines.join('\n')}\n`);
}
