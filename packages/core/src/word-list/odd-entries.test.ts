import { describe, expect, it } from 'vitest';
import { CATALAN_ALPHABET, ENGLISH_ALPHABET } from '../index.js';
import { DAMAGED } from './cells.js';
import { wordleAnswers } from './index.js';
import { countsUp, withoutCounter, withoutListMarker } from './markers.js';
import { decodeEntities } from './markup.js';
import { takeNotes } from './notes.js';
import { isOddText, oddAmong } from './odd-entries.js';
import { inShort, readShown } from './words.fixture.js';

describe('beside plain words', () => {
  const isOdd = oddAmong(['sol', 'mar']);

  it.each([
    'sol - sun',
    'sol,sun',
    'sol...sun',
    'sol... sun',
    '12. sol',
    'sol 12. mar',
    'Fin del día.',
    'una frase con seis palabras justas',
    'Palabra  Tema',
  ])('%j is odd', (word) => expect(isOdd(word, true)).toBe(true));

  it.each([
    'sal y pimienta',
    '1,5 litros',
    'Sr. Sol',
    'a.m',
    'pues... 2',
    'EE. UU.',
    'etc. y más',
    'a.',
    'una frase con cinco palabras',
  ])('%j is not', (word) => expect(isOdd(word, true)).toBe(false));
});

it('learns what is usual from the first 200 entries', () => {
  const listOf = (words) =>
    Array.from({ length: 600 }, (_, index) =>
      index < words ? `sol ${index}` : `Frase ${index} aquí.`,
    ).join('⏎');
  expect([100, 101].map((words) => readShown(listOf(words)).warnings[0])).toEqual([
    undefined,
    '102 not-a-word',
  ]);
});

it.each([
  ['<b>sol', true],
  ['sol</a>', true],
  ['<img src=a>', true],
  ['a&ntilde;o', true],
  ['**sol', true],
  ['#N/A', true],
  ['#¡REF!', true],
  ['####', true],
  ['Err:502', true],
  ['<x> y', false],
  ['a ** b', false],
  ['a&1;', false],
  ['el #N/A', false],
  ['#N/A o no', false],
  ['#', false],
  ['#1ABC', false],
  ['#ABC.', false],
])('sees markup or an error value in %j: %s', (text, expected) => {
  expect(isOddText(text)).toBe(expected);
});

it('sees the letters of a Mac read as Windows only inside a word', () => {
  expect(['cami‡n', '‡n', '1‡n', 'a‡1'].map((text) => DAMAGED.test(text))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

it.each([
  ['12 - sol', 'sol'],
  ['1 -  sol', 'sol'],
  ['1º.sol', 'sol'],
  ['1º.  sol', 'sol'],
  ['1º  sol', 'sol'],
  ['3.D', '3.D'],
  ['año 1 - sol', 'año 1 - sol'],
])('takes the marker of %j to leave %j', (cell, word) => {
  expect(withoutListMarker(cell)).toBe(word);
});

it('takes a counter only from the start', () => {
  expect(['12 sol', '1º Sol', '1x sol', 'año 1 sol'].map(withoutCounter)).toEqual([
    'sol',
    'Sol',
    '1x sol',
    'año 1 sol',
  ]);
});

it.each([
  ['1 sol,2 mar,1 pez', true],
  ['1 sol,2 mar,pez', true],
  ['1 sol,2 mar,pez,oso', false],
  ['1 sol,2 mar,7 mares', false],
])('finds that %s count up: %s', (cells, expected) => {
  expect(countsUp(cells.split(','))).toBe(expected);
});

it.each([
  ['(el) sol', 'sol', '(el)'],
  ['profesor/ra', 'profesor', '(-ra)'],
  ['el (la) juez', 'el (la) juez', ''],
  ['y/a', 'y/a', ''],
  ['bonito/a cosa', 'bonito/a cosa', ''],
])('takes the notes of %j', (entry, ...expected) => {
  expect(takeNotes(entry)).toEqual(expected);
});

it('does not split at the comma of a long ending', () => {
  expect(inShort('profesor, -ora⏎doctor, -ora')).toBe('profesor=(-ora); doctor=(-ora) | 1 note');
});

it('decodes the entities of XML, and leaves any other', () => {
  expect(decodeEntities('&lt;&gt;&quot;&apos;&#x10ffff;&#x110000;&euro;')).toBe(
    '<>"\'\u{10ffff}&#x110000;&euro;',
  );
});

it.each([
  [undefined, ['una casa', 'unos osos', 'sin el sol', '¿qué?', 'a-b'], ['casa', 'osos', 'qué']],
  [CATALAN_ALPHABET, ['un gat', 'uns gos', 'sense el sol'], ['gat', 'gos']],
  [ENGLISH_ALPHABET, ['a cat', 'an owl', 'on the sun'], ['cat', 'owl']],
])("drops only a first article for Wordle's tiles: %#", (alphabet, words, answers) => {
  const found = wordleAnswers([{ id: '', name: '', words }], { alphabet });
  expect([found.answers, found.clues]).toStrictEqual([answers, {}]);
});
