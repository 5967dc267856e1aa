import { describe, expect, it } from 'vitest';
import { readCalendar } from '../scripts/calendar.js';
import { readEntries } from '../scripts/lists.js';
import { fold } from '../scripts/spelling.js';
import { fiveLetters } from './five-letters.js';
import { fourLetters } from './four-letters.js';
import { sevenLetters } from './seven-letters.js';
import { sixLetters } from './six-letters.js';

const LISTS = { 4: fourLetters, 5: fiveLetters, 6: sixLetters, 7: sevenLetters };
const accepted = new Set(Object.values(LISTS).flatMap(({ guesses }) => guesses));
const refused = (words) => words.filter((word) => !accepted.has(fold(word)));

describe.each([4, 5, 6, 7])('%i letters', (length) => {
  const { answers, guesses } = LISTS[length];

  it('has sorted, folded guesses of that length, each once', () => {
    const shape = new RegExp(`^[a-zñ]{${length}}$`);
    expect(
      guesses.filter((word, index) => !shape.test(word) || word <= guesses[index - 1]),
    ).toEqual([]);
  });

  it('has enough answers, all accepted as guesses', () => {
    expect(answers.length).toBeGreaterThanOrEqual(length === 5 ? 1500 : 400);
    expect(refused(answers)).toEqual([]);
  });

  it('keeps every answer on its published day', () => {
    const calendar = readCalendar(length);
    expect(answers.map((word) => calendar.get(word))).toEqual(answers.map((_, day) => day));
    expect(answers.length).toBe(Math.max(...calendar.values()) + 1);
  });
});

describe('guesses', () => {
  it('number at least 11,200 of five letters', () => {
    expect(fiveLetters.guesses.length).toBeGreaterThanOrEqual(11_200);
  });

  it.each([
    ['plurals and feminines', 'gatos luces rojas leonas reinas'],
    ['conjugations', 'comes fuimos dijo supiera'],
    ['voseo', 'tenés querés vení sabés'],
    ['ñ', 'niño cañón sueños mañanas'],
    ['loanwords', 'koala sushi pádel emoji wifi emojis'],
  ])('include %s', (_, words) => {
    expect(refused(words.split(' '))).toEqual([]);
  });

  it('leave out abbreviations, names, false forms and nonsense', () => {
    const words = ['admón', 'aprox', 'depto', 'pedro', 'madrid', 'ierra', 'aeiou'];
    expect(refused(words)).toEqual(words);
  });

  it('refuse fewer than 1 in 200 of a sample of five-letter tries', () => {
    const sample = readEntries('lists/sample-of-tries.txt').filter((word) => word.length === 5);
    expect(sample.length).toBeGreaterThan(1500);
    expect(refused(sample).length / sample.length).toBeLessThan(1 / 200);
  });
});
