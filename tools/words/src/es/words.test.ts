import { fiveLetters } from '@recreo/words-es/five-letters';
import { fourLetters } from '@recreo/words-es/four-letters';
import { sevenLetters } from '@recreo/words-es/seven-letters';
import { sixLetters } from '@recreo/words-es/six-letters';
import { describe, expect, it } from 'vitest';
import { readCalendar } from '../calendar.js';
import { fold } from '../language.js';
import { folderOf } from '../languages.js';
import { readEntries } from '../lists.js';
import { spanish } from './spanish.js';

const folder = folderOf(spanish);
const LISTS = { 4: fourLetters, 5: fiveLetters, 6: sixLetters, 7: sevenLetters };
const accepted = new Set(Object.values(LISTS).flatMap(({ guesses }) => guesses));
const refused = (words) => words.filter((word) => !accepted.has(fold(spanish, word)));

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
    const calendar = readCalendar(folder, length);
    expect(answers.map((word) => calendar.get(word))).toEqual(answers.map((_, day) => day));
    expect(answers.length).toBe(Math.max(...calendar.values()) + 1);
  });
});

describe('guesses', () => {
  it('number at least 10,500 of five letters', () => {
    expect(fiveLetters.guesses.length).toBeGreaterThanOrEqual(10_500);
  });

  it.each([
    ['plurals and feminines', 'gatos luces rojas leonas reinas'],
    ['conjugations', 'comes fuimos dijo supiera'],
    ['voseo', 'tenés querés vení sabés'],
    ['ñ', 'niño cañón sueños mañanas'],
    ['headwords and their plurals', 'bohío bohíos pérgola ñatos'],
    ['commands with a pronoun', 'ámale cébalo gózala miradla mírenme hazlo'],
    ['American words', 'arepa palta pupusa ceviche birome'],
    ['clippings', 'boli finde profe presi'],
    ['loanwords', 'koala sushi pádel emoji wifi emojis'],
  ])('include %s', (_, words) => {
    expect(refused(words.split(' '))).toEqual([]);
  });

  it.each([
    ['abbreviations', 'admón aprox depto'],
    ['names and their plurals', 'pedro madrid lópez españa pablos'],
    ['obsolete spellings', 'dotor efeto otubre'],
    ['plurals of what has none', 'nuncas aquíes dondes comeres'],
    ['false forms and nonsense', 'ierra quíselo tiénelo aeiou'],
  ])('leave out %s', (_, text) => {
    const words = text.split(' ');
    expect(refused(words)).toEqual(words);
  });

  it.each([
    [0, 4],
    [4, 5],
    [2, 6],
    [1, 7],
  ])('refuse at most %i of the sample of tries of %i letters', (most, length) => {
    const sample = readEntries(folder, 'lists/sample-of-tries.txt').filter(
      (word) => word.length === length,
    );
    expect(sample.length).toBeGreaterThan(600);
    // Only the count, so that a failure does not show words that are kept out of the supplement.
    expect(refused(sample).length).toBeLessThanOrEqual(most);
  });
});
