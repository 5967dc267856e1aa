import { expect, it } from 'vitest';
import { regularPlural } from './plural.js';

it.each([
  ['bohío', 'bohíos'],
  ['ceibal', 'ceibales'],
  ['agutí', 'agutíes'],
  ['arcaz', 'arcaces'],
  ['iritis', null],
  ['seltz', null],
  ['abetar', null],
  ['irarse', null],
])('the regular plural of %s is %s', (word, plural) => {
  expect(regularPlural(word)).toBe(plural);
});
