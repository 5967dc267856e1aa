import type { WordList } from './types.js';

/**
 * Sorted words of one length are stored as what each changes at the end of the word before, with
 * a comma between them: `gatas,os,emir` is gatas, gatos, gemir. It gzips to a third of a JSON list.
 */
function unpackGuesses(packed: string): string[] {
  let word = '';
  return packed.split(',').map((ending) => (word = word.slice(0, -ending.length) + ending));
}

export const unpack = (answers: string, guesses: string): WordList => ({
  answers: answers.split(','),
  guesses: unpackGuesses(guesses),
});
