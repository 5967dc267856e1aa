import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { spanish } from './es/spanish.js';
import { generate } from './generate.js';
import { folderOf, LANGUAGES } from './languages.js';
import { readLists } from './lists.js';
import { meaningFaults } from './meaning-faults.js';
import { wordFaults } from './word-faults.js';

const lists = readLists(spanish, folderOf(spanish));
let sources;
beforeAll(async () => {
  sources = await spanish.readSources(lists.folder);
}, 120_000);

it.each(LANGUAGES)(
  'rebuilds every committed file of $code byte for byte',
  async (language) => {
    const folder = folderOf(language);
    const own = language === spanish ? sources : await language.readSources(folder);
    const files = [...generate(readLists(language, folder), own)];
    const stale = files.filter(
      ([path, text]) => readFileSync(new URL(path, folder), 'utf8') !== text,
    );
    expect(files.length).toBeGreaterThan(7);
    expect(
      stale.map(([path]) => path),
      'run `npm --prefix tools/words run words`',
    ).toEqual([]);
  },
  120_000,
);

describe('faults in the curated lists', () => {
  const withAnswers = (...words) =>
    wordFaults({ ...lists, answers: new Map([[5, words]]) }, sources);

  it.each([
    [['arbol'], '"arbol" is not spelled so'],
    [['gato'], '"gato" does not have 5 letters'],
    [['coger'], '"coger" is in offensive.txt'],
    [['pedro'], '"pedro" is in not-words.txt'],
    [['Chile'], '"Chile" is not one lower-case word'],
    [['canto', 'cantó'], '"cantó" folds to the same letters'],
  ])('names the answer in %j', (words, fault) => {
    expect(withAnswers(...words).join('\n')).toContain(`lists/answers/5.txt: ${fault}`);
  });

  const [animals] = lists.themes;
  const withAnimals = (change) =>
    wordFaults({ ...lists, themes: [{ ...animals, ...change }] }, sources);

  it('checks each word of a phrase in a theme', () => {
    expect(withAnimals({ words: ['oso polar', 'oso ormiguero', 'Perú'] })).toEqual([
      expect.stringContaining('"oso ormiguero"'),
    ]);
  });

  it.each(['', 'easy'])('names a theme word whose level is %j', (level) => {
    expect(withAnimals({ levels: animals.levels.with(0, level) })).toEqual([
      'lists/themes/animals.txt: "ardilla" needs a colon and one of basic, intermediate, advanced',
    ]);
  });

  it('names a theme that a beginner could not play', () => {
    const levels = animals.words.map((_, index) => (index < 9 ? 'basic' : 'advanced'));
    expect(withAnimals({ levels })).toEqual([
      'lists/themes/animals.txt: needs 10 basic words, not 9',
    ]);
  });
});

describe('faults in the meanings', () => {
  const withMeanings = (...meanings) =>
    meaningFaults(
      { ...lists, answers: new Map([[5, ['árbol']]]), themes: [], meanings },
      sources.spellings,
    );
  const good = ['árbol', 'Planta alta con tronco.'];

  it.each([
    [[], '"árbol" has no meaning'],
    [[good, good], '"árbol" has two meanings'],
    [[good, ['gato', 'Animal.']], '"gato" is neither a five-letter answer nor a theme word'],
    [[['árbol', `Planta${' muy'.repeat(22)} altas.`]], '"árbol" has 101 characters, over 100'],
    [[['árbol', '']], '"árbol" needs a colon, then a capital and a full stop'],
    [[['árbol', 'Planta con raiz.']], '"árbol" has "raiz", which no dictionary spells so'],
    [[['árbol', 'Planta de una arboleda.']], '"árbol" is given away by "arboleda"'],
  ])('in %j: %s', (meanings, fault) => {
    expect(withMeanings(...meanings)).toEqual([`lists/meanings: ${fault}`]);
  });

  it('stop the build', () => {
    expect(() => generate({ ...lists, meanings: [] }, sources)).toThrow('"ábaco" has no meaning');
  });
});

it('stops the build when a real day moves', () => {
  const answers = new Map([...lists.answers, [5, lists.answers.get(5).slice(1)]]);
  expect(() => generate({ ...lists, answers }, sources)).toThrow('is published for day 1, not 0');
});
