import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { scoreGuess } from '../index.js';
import { pack } from './packed.js';

const DIGITS = { absent: 0, present: 1, correct: 2 };

// Few letters make repeats common.
const cases = fc
  .tuple(fc.constantFrom('añ', 'abcñ', 'abcdefghijklmnñopqrstuvwxyz', 'жя한ç'), fc.nat(29))
  .chain(([alphabet, extra]) => {
    const length = { minLength: 1 + extra, maxLength: 1 + extra };
    const words = fc.array(fc.string({ unit: fc.constantFrom(...alphabet), ...length }));
    return fc.tuple(fc.constant(alphabet), words, words);
  });

it('gives the marks of scoreGuess, for any length and alphabet', () => {
  fc.assert(
    fc.property(cases, ([alphabet, guesses, targets]) => {
      const score = pack(targets);
      for (const guess of [...guesses, ...targets]) {
        const codes = targets.map((target) =>
          scoreGuess(guess, target, alphabet).reduceRight((sum, mark) => 3 * sum + DIGITS[mark], 0),
        );
        expect([...score(guess)]).toEqual(codes);
      }
    }),
    { seed: 27, numRuns: 500 },
  );
});
