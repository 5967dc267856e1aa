import { expect, it } from 'vitest';
import * as text from './index.js';

const catalogue = { says: ['es {v}', 'ca {v}', 'en {v}'], count: ['one|many {n}'], empty: [] };
const say = (options, key, values) =>
  text.createTranslator(catalogue, options).translate(key, values);

it.each([
  [undefined, 'es'],
  ['EN_gb', 'en'],
  ['fr', 'es'],
  ['de-AT', 'de'],
  ['pt-BR', 'pt'],
  ['x1de', 'es'],
  ['de1', 'es'],
])('speaks %s as %s', (lang, spoken) => {
  const messages = { de: {}, 'pt-br': {}, x1de: {}, de1: {} };
  expect(text.createTranslator(catalogue, { lang, messages }).lang).toBe(spoken);
});

it.each([
  ['es', 1.5, 'es 1,5'],
  ['es-MX', 1.5, 'es 1.5'],
  ['fr-CH', 12345.5, 'es 12.345,5'],
  ['es-MX-', 1.5, 'es 1,5'],
  ['en', 1000, 'en 1,000'],
  ['en', '1000', 'en 1000'],
  ['en-GB', new Date('2027-03-01T23:59Z'), 'en 1 March 2027'],
  ['ca', undefined, 'ca {v}'],
])('in %s, writes %s as %s', (lang, v, written) => {
  expect(say({ lang }, 'says', { v })).toBe(written);
});

it("chooses a form by the language's own rules, and has none for a key without a text", () => {
  const french = { lang: 'fr', messages: { fr: {} } };
  expect([say({}, 'count', { n: 0 }), say(french, 'count', { n: 0 })]).toEqual(['many 0', 'one']);
  expect([say({}, 'count'), say({}, 'empty')]).toEqual(['one|many {n}', '']);
});

it.each(['', 'Clue', 'Hangman', 'Wordle'])(
  'has each shared %s message in three languages',
  (group) => {
    const counts = Object.values(text[`shared${group}Messages`]).map(
      (texts) => texts.filter(Boolean).length,
    );
    expect(new Set(counts)).toEqual(new Set([3]));
  },
);
