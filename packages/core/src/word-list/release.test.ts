// Browsers store a game under a digest of its theme ids and words, so these must never change.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseWordList } from './index.js';
import { ENCODERS } from './words.fixture.js';

const RECORDED = JSON.parse(
  readFileSync(new URL('../../test/word-lists/release-1.json', import.meta.url), 'utf8'),
);
const themesOf = (input) => parseWordList(input).themes.map(({ id, words }) => [id, words]);

it('gives every recorded list the themes and words that the first release gave', () => {
  expect(RECORDED.map(([text]) => [text, themesOf(text)])).toEqual(RECORDED);
});

it('gives them however the list is saved', () => {
  const saved = fc.tuple(
    fc.constantFrom(...RECORDED),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('NFC', 'NFD'),
    fc.constantFrom(...Object.values(ENCODERS)),
  );
  fc.assert(
    fc.property(saved, ([[text, themes], lineEnd, form, encode]) => {
      const file = encode(`\ufeff${text}`.replace(/\r?\n/g, lineEnd).normalize(form));
      expect(themesOf(file)).toEqual(themes);
    }),
    { numRuns: 300 },
  );
});
