import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { catalan } from './ca.js';
import { readCalendar } from './calendar.js';
import { english } from './en.js';
import { fold } from './language.js';
import { folderOf, LANGUAGES } from './languages.js';
import { readEntries, readLists } from './lists.js';

/** The figures in the manual. */
const MOST_REFUSED = { en: 0, ca: 28 };

async function packageOf(language) {
  const load = (name) => import(new URL(`dist/${name}.js`, folderOf(language)).href);
  const parts = await Promise.all(['five-letters', 'themes', 'meanings'].map(load));
  const accepted = new Set(parts[0].fiveLetters.guesses);
  const refused = (words) => words.filter((word) => !accepted.has(fold(language, word)));
  return Object.assign({ refused }, ...parts);
}

describe.each(LANGUAGES)('words-$code', async (language) => {
  const folder = folderOf(language);
  const { fiveLetters, themes, themesUpTo, meanings, refused } = await packageOf(language);
  const { answers } = fiveLetters;

  it('has three years of answers, each accepted and on its published day', () => {
    const calendar = readCalendar(folder, 5);
    expect(answers.length).toBeGreaterThanOrEqual(1100);
    expect(refused(answers)).toEqual([]);
    expect(answers.map((word) => calendar.get(word))).toEqual([...answers.keys()]);
  });

  it('has themes of at least 40 words, each with a name of its own', () => {
    expect(themes.length).toBeGreaterThanOrEqual(language.code === 'es' ? 30 : 16);
    expect(new Set(themes.map(({ name }) => name)).size).toBe(themes.length);
    expect(themes.filter(({ words }) => words.length < 40)).toEqual([]);
  });

  it.each([
    ['basic', ['basic']],
    ['intermediate', ['basic', 'intermediate']],
    ['advanced', ['basic', 'intermediate', 'advanced']],
  ])('gives for %s the words that the files mark so, in their order', (level, kept) => {
    expect(themesUpTo(level)).toStrictEqual(
      readLists(language, folder).themes.map(({ id, name, words, levels }) => ({
        id,
        name,
        words: words.filter((_, index) => kept.includes(levels[index])),
      })),
    );
  });

  it.each(['easy', 'Basic', undefined, 0])('refuses the level %j', (level) => {
    expect(() => themesUpTo(level)).toThrow('level must be one of basic, intermediate, advanced');
  });

  it('has a meaning of its own for each answer and theme word, and for no other', () => {
    const words = new Set([...answers, ...themes.flatMap((theme) => theme.words)]);
    expect(Object.keys(meanings).sort()).toEqual([...words].sort());
    expect(new Set(Object.values(meanings)).size).toBe(words.size);
  });
});

describe.each([
  [english, 'cakes tried ropes fibre fiber tyres tires mould emoji', 'aeiou james paris xviii'],
  [catalan, 'cases plaça canto cante canti parlí eixir moixa al·lot', 'aeiou perro jordi'],
])('the guesses of language %#', async (language, everyday, others) => {
  const { refused } = await packageOf(language);

  it('take plurals, verb forms and every region, and no names or nonsense', () => {
    const fives = everyday.split(' ').filter((word) => fold(language, word).length === 5);
    expect([refused(fives), refused(others.split(' '))]).toEqual([[], others.split(' ')]);
  });

  it('refuse few of the sample of tries', () => {
    const sample = readEntries(folderOf(language), 'lists/sample-of-tries.txt');
    expect(sample).toHaveLength(2000);
    // Only the count, so that a failure does not show words that are kept out of the supplement.
    expect(refused(sample).length).toBeLessThanOrEqual(MOST_REFUSED[language.code]);
  });
});

it('keeps the Catalan guesses in one file of each kind, with their notice', () => {
  const dist = new URL('dist/', folderOf(catalan));
  const source = readFileSync(new URL('../src/generated/five-guesses.ts', dist), 'utf8');
  const [sample] = /(?<=")[A-Za-z]{20}/.exec(source) ?? /[A-Za-z]{30}/.exec(source);
  const holders = readdirSync(dist, { recursive: true })
    .filter((path) => /js$/.test(path))
    .map((path) => readFileSync(new URL(path, dist), 'utf8'))
    .filter((code) => code.includes(sample));
  expect(holders.map((code) => code.includes('Lesser General Public License'))).toEqual([
    true,
    true,
    true,
  ]);
});
