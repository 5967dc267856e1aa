import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fold } from './index.js';

const ENGLISH = 'abcdefghijklmnopqrstuvwxyz';

it.each([
  ['CAÑÓN', undefined, 'cañon'],
  ['can\u0303o\u0301n', undefined, 'cañon'],
  ['Pingüino', undefined, 'pinguino'],
  ['oso polar-3', undefined, 'oso polar-3'],
  ['Straße', undefined, 'straße'],
  ['İ', undefined, 'i'],
  ['ñ\u0301', undefined, 'ñ'],
  ['Façana', undefined, 'facana'],
  ['Façana', `${ENGLISH}ç`, 'façana'],
  ['niño', ENGLISH, 'nino'],
  ['\u0301\u0301a😀', undefined, '\u0301\u0301a😀'],
])('folds %s', (text, alphabet, folded) => {
  expect(fold(text, alphabet)).toBe(folded);
});

it('ignores case and Unicode form, and folding twice changes nothing', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aeinñáüçÑÉ -·3😀\u0301\u0303') });
  fc.assert(
    fc.property(text, (typed) => {
      const folded = fold(typed);
      expect(
        [typed.toUpperCase(), typed.normalize('NFD'), folded].map((form) => fold(form)),
      ).toEqual([folded, folded, folded]);
    }),
  );
});
