import { parseWordList } from '@recreo/core/word-list';
import { checkLaws } from '@recreo/core/testing';
import * as fc from 'fast-check';
import { it } from 'vitest';
import { pairs } from '../src/rules.js';

it('obeys the laws', () => {
  const { themes } = parseWordList('Palabra;Pista\ngato;cat\nperro;dog\ncan;dog\nvaca;cow');
  const moves = fc.record({ type: fc.constant('pair'), word: fc.nat(4), clue: fc.nat(4) });
  checkLaws(pairs(themes), moves);
});
