import { expect } from 'vitest';
import { hangman } from '../../src/hangman/hangman.js';
import { isWordListError, wordleAnswers } from '../../src/word-list/index.js';

/** Expects a reader to give clean themes that hangman accepts, or a short error with a reason. */
export async function expectSound(read) {
  let list;
  try {
    list = await read();
  } catch (error) {
    if (!isWordListError(error) && error.code !== 'invalid-options') throw error;
    expect(error.message.length).toBeLessThan(1000);
    return;
  }
  hangman({ themes: list.themes }).start('seed');
  wordleAnswers(list.themes);
  for (const { name, words, clues = {} } of list.themes) {
    expect(words).toEqual(expect.arrayContaining(Object.keys(clues)));
    for (const text of [name, ...words, ...Object.values<string>(clues)]) {
      expect(text).toBe(
        text
          .normalize('NFC')
          .trim()
          .replace(/\s+|\p{Cc}/gu, ' '),
      );
    }
  }
  expect(
    list.warnings.filter(({ reason, values, line }) => !reason || !values || !(line >= 0)),
  ).toEqual([]);
}
