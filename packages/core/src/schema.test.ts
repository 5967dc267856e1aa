import { expect, it } from 'vitest';
import { expectError } from '../test/table.js';
import { alphabetSchema } from './letters.js';
import * as s from './schema.js';

const pair = () => ({ a: s.integer(), b: s.optional(s.string()) });
const move = () => s.tagged({ pick: { cell: s.integer() }, pass: {} });
const bits = () => s.list(s.boolean(), 1, 2);

it.each([
  [() => s.integer(1, 3), 1, 1],
  [() => s.integer(1, 3), 3, 3],
  [() => s.string(), 'a'.repeat(200), 'a'.repeat(200)],
  [() => s.oneOf([1, 'a']), 'a', 'a'],
  [s.callback, Math.abs, Math.abs],
  [bits, [true, false], [true, false]],
  [() => s.nullable(s.boolean()), null, null],
  [() => s.defaulted(s.nullable(s.integer()), 7), null, null],
  [() => s.defaulted(s.object({ a: s.defaulted(s.integer(), 7) }), {}), undefined, { a: 7 }],
  [() => s.object(pair()), { a: 1, b: undefined, c: 2 }, { a: 1 }],
  [() => s.strictObject(pair()), { a: 1, b: 'x' }, { a: 1, b: 'x' }],
  [move, { type: 'pick', cell: 2, extra: 1 }, { type: 'pick', cell: 2 }],
  [move, { type: 'pass', cell: 2 }, { type: 'pass' }],
  [() => alphabetSchema, 'AN\u0303', 'añ'],
])('takes a good value: %#', (schema, value, clean) => {
  expect(schema()(value, 'invalid-save', 'x')).toStrictEqual(clean);
});

it.each([
  [() => s.integer(1, 3), 0, 'x: expected an integer (1 to 3), got 0'],
  [() => s.integer(1, 3), 4, 'x: expected an integer (1 to 3), got 4'],
  [() => s.integer(), '1', 'x: expected an integer (0 or more), got "1"'],
  [() => s.integer(Number.MIN_SAFE_INTEGER), 0.5, 'x: expected an integer, got 0.5'],
  [() => s.string(1), ['a'], 'x: expected a string (1 to 200), got a list of 1'],
  [() => s.oneOf([1, 'a']), '1', 'x: expected 1 or "a", got "1"'],
  [s.callback, {}, 'x: expected a function, got an object'],
  [bits, 'ab', 'x: expected a list (1 to 2), got "ab"'],
  [bits, [true, 0], 'x.1: expected true or false, got 0'],
  [bits, new Array(1), 'x.0: expected true or false, got undefined'],
  [() => s.nullable(s.boolean()), undefined, 'x: expected true or false, got undefined'],
  [() => s.object(pair()), null, 'x: expected an object, got null'],
  [() => s.object(pair()), [], 'x: expected an object, got a list of 0'],
  [() => s.object(pair()), Math.abs, 'x: expected an object, got a function'],
  [() => s.object(pair()), { a: 1, b: null }, 'x.b: expected a string'],
  [
    () => s.strictObject(pair()),
    { a: 1, toString: 2 },
    'x.toString: expected no such field, got 2',
  ],
  [() => s.strictObject({}), { ['k'.repeat(50)]: 2 }, `x.${'k'.repeat(40)}: expected no such`],
  [move, { type: 'constructor' }, 'x.type: expected "pick" or "pass", got "constructor"'],
  [move, { type: 'pick' }, 'x.cell: expected an integer'],
  ...['a', 'aba', 'ab1', '1ab', 'a𝒃'].map((letters) => [
    () => alphabetSchema,
    letters,
    'x: expected 2 to 100 different letters',
  ]),
])('names the field and the value at fault: %#', (schema, value, message) => {
  expectError(() => schema()(value, 'invalid-save', 'x'), 'invalid-save', message);
});

it('takes an alphabet of up to 100 letters', () => {
  const letters = (length) =>
    String.fromCharCode(...Array.from({ length }, (_, at) => 0x4e00 + at));
  expect(alphabetSchema(letters(100), 'invalid-options', 'x')).toHaveLength(100);
  expectError(() => alphabetSchema(letters(101), 'invalid-options', 'x'), 'invalid-options', 'x:');
});
