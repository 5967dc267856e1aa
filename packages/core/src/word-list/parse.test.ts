import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hangman } from '../hangman/hangman.js';
import { parseWordList } from './index.js';
import { ENCODERS, read, refusal } from './words.fixture.js';

it('gives themes and warnings', () => {
  expect(parseWordList('Perú\nPERÚ', { theme: 'Países' })).toEqual({
    themes: [{ id: 'Países', name: 'Países', words: ['Perú'] }],
    warnings: [
      {
        code: 'duplicate',
        line: 2,
        entry: 'PERÚ',
        message: 'Repeated.',
        reason: 'repeated',
        values: {},
      },
    ],
  });
});

it('ignores case in themes, and finds duplicates within a theme, accents and all', () => {
  expect(read('word,theme\npapa,A\npapá,a\npapa,B\nPapa,a')).toEqual({
    themes: { A: ['papa', 'papá'], B: ['papa'] },
    warnings: ['5 duplicate Papa'],
  });
});

it('ignores a final full stop and the width of letters in themes', () => {
  expect(read('word,theme\noso,A.B\npez,a.b.\nave,Ａ.Ｂ\nsol,AB').themes).toEqual({
    'A.B': ['oso', 'pez', 'ave'],
    AB: ['sol'],
  });
});

it.each(['123', 'кот', 'a'.repeat(201), 'oso\nlobo'])('leaves out %j', (entry) => {
  expect(read(`gato\n"${entry}"`)).toEqual({
    themes: { '': ['gato'] },
    warnings: [`2 unplayable ${entry}`],
  });
});

it('plays by the given alphabet', () => {
  expect(read('кот\ngato', { alphabet: 'КОТ' }).themes).toEqual({ '': ['кот'] });
});

it.each(['ser/estar', 'E=mc2', 'mar/ola', '-perro', 'ni?o', '<q>oso</q>'])('doubts %j', (entry) => {
  expect(read(entry)).toEqual({ themes: { '': [entry] }, warnings: [`1 doubtful ${entry}`] });
});

it('trusts the punctuation of ordinary phrases', () => {
  expect(read('col·legi\n¿Qué tal?\nR2-D2\nd\'or\n"Hola, mundo"').warnings).toEqual([]);
});

it.each(['', ' \n,,\n', 'palabra\n', 'palabra,tema', '1, 2'])('finds %j empty', (text) => {
  expect(refusal(text)).toMatch(/^word-list-empty/);
});

it('takes 200 characters in a word or a theme, and no more', () => {
  const [long, longer] = [200, 201].map((length) => 'a'.repeat(length));
  expect(read(`word,theme\n${long},${long}\ngato,${longer}`)).toEqual({
    themes: { [long]: [long] },
    warnings: ['3 unplayable gato'],
  });
});

it('tells the author what is wrong, and what to do', () => {
  const { warnings } = parseWordList('a,b\nword,note\nword game\nsol:\nword,theme\ngato,A,B\noso,');
  expect(warnings.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '1 Above the header.',
    '2 Above the header.',
    '6 More cells than the header.',
    '7 No theme.',
  ]);
  expect(
    parseWordList('word,note\nword game\nsol:').warnings.map(({ message }) => message),
  ).toEqual(['Columns not read. Name one "theme" to use it.', 'Perhaps not a word.']);
  expect(refusal('')).toContain('The list has no playable words. Put one word a line.');
  expect(refusal('\n12')).toContain('words. Line 2, "12": No letter of the alphabet.');
  expect(refusal('Palabra,Tema\n,Animales')).toContain('words. Line 2: No word.');
  expect(refusal('[ "gato"]')).toMatch(/is not plain text \(\.xlsx.*Save it as CSV UTF-8/);
});

it("names a programmer's mistake", () => {
  for (const input of [null, undefined, 7, ['gato']]) {
    expect(refusal(input as never)).toMatch(/^invalid-argument input/);
  }
  expect(refusal('gato', { alphabet: 'a' })).toMatch(/^invalid-options options.alphabet/);
});

it('reads back any table, however it is saved', () => {
  const word = fc.stringMatching(/^[añóü]{1,4}([,;] [añóü]{1,4})?$/);
  const words = fc.uniqueArray(word, { minLength: 1 });
  const saved = fc.record({
    themes: fc.dictionary(word, words, { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
    delimiter: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    form: fc.constantFrom('NFC', 'NFD'),
    encode: fc.constantFrom(...Object.values(ENCODERS)),
    quoteAll: fc.boolean(),
  });
  fc.assert(
    fc.property(saved, ({ themes, delimiter, lineEnd, form, encode, quoteAll }) => {
      const quote = (cell: string) => (quoteAll || cell.includes(delimiter) ? `"${cell}"` : cell);
      const rows = Object.entries(themes).flatMap(([name, all]) => all.map((one) => [name, one]));
      const lines = [['Categoría', 'Palabra'], ...rows].map((row) =>
        row.map(quote).join(delimiter),
      );
      expect(read(encode(lines.join(lineEnd).normalize(form))).themes).toEqual(themes);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('gives any input either a refusal of its own or clean themes that hangman accepts', () => {
  const piece = fc.constantFrom(...'aÑİ1",;|-\t\n\r \u00a0\u0301\ufeff', 'palabra', 'tema', '1. ');
  const text = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(''));
  const table = text.map((body) => `tema,palabra\n${body}`);
  fc.assert(
    fc.property(fc.oneof(text, table, fc.string({ unit: 'binary' }), fc.uint8Array()), (input) => {
      if (refusal(input).startsWith('word-list-')) return;
      const { themes } = parseWordList(input);
      hangman({ themes }).start('seed');
      for (const word of themes.flatMap(({ words }) => words)) {
        expect(word).toBe(word.normalize('NFC').trim().replace(/\s+/g, ' '));
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
