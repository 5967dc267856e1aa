import { expect, it } from 'vitest';
import { fiveLetters } from './five-letters.js';
import { meanings } from './meanings.js';
import { themes } from './themes.js';

it('has a meaning under the very spelling of each five-letter answer and theme word, and no other', () => {
  const words = new Set([...fiveLetters.answers, ...themes.flatMap((theme) => theme.words)]);
  expect(Object.keys(meanings).sort()).toEqual([...words].sort());
});

it('never gives two words the same sentence, which would be no clue to either', () => {
  const sentences = Object.values(meanings);
  expect(new Set(sentences).size).toBe(sentences.length);
});
