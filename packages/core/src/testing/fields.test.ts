import { expect, it } from 'vitest';
import { fieldsIn, valueAt } from './fields.js';
import { brief } from './json.js';

const kindsIn = (...samples) =>
  fieldsIn(samples, (sample) => sample).map(
    ({ first, kinds }) => `${first.path.join('.')}: ${[...kinds].join(' ')}`,
  );

it('gathers the kinds of value that each field has had', () => {
  expect(kindsIn({ a: null }, { a: [] }, { a: undefined }, { a: {} })).toEqual([
    ': object',
    'a: null list nothing object',
  ]);
});

it("takes a list's first item apart from the later ones", () => {
  expect(kindsIn(['a', 1, true])).toEqual([': list', '0: string', '1: number boolean']);
});

it('gives each type of object fields of its own', () => {
  const kinds = kindsIn({ type: 'a', by: 1 }, { type: 'b', by: 'x' });
  expect(kinds.filter((kind) => kind.startsWith('by'))).toEqual(['by: number', 'by: string']);
});

it('finds nothing under a field that is missing', () => {
  expect([valueAt({ a: [7] }, ['a', '0']), valueAt({}, ['a', '0'])]).toEqual([7, undefined]);
});

it('quotes up to 300 characters of a value', () => {
  expect(brief('a'.repeat(298))).toBe(`"${'a'.repeat(298)}"`);
  expect(brief('a'.repeat(299))).toBe(`"${'a'.repeat(299)}…`);
});
