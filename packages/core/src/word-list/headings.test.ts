import { describe, expect, it } from 'vitest';
import { headingName, isAllCapitals } from './headings.js';
import { isSection } from './pairs.js';
import { readShown, reads } from './words.fixture.js';

describe('a line that is set apart by its form', () => {
  it.each([
    ['Cielo :⏎sol⏎Agua :⏎mar', 'Cielo/sol; Agua/mar | 1 assumed-theme, 3 assumed-theme'],
    ['sol⏎luna:⏎mar', 'sol; luna:; mar | 2 not-a-word'],
    ['sol⏎⏎Agua:⏎mar', 'sol; Agua/mar | 3 assumed-theme'],
    ['Sol⏎Luna⏎Agua:⏎mar', 'Sol; Luna; Agua/mar | 3 assumed-theme'],
    ['1. Sol⏎Agua:⏎mar⏎pez', 'Sol; Agua/mar; Agua/pez | 2 assumed-theme'],
    [
      'Cielo:⏎sol⏎Tierra:⏎Agua:⏎mar',
      'Cielo/sol; Agua/mar | 1 assumed-theme, 3 title, 4 assumed-theme',
    ],
  ])('by a colon: %s', reads);

  it.each([
    ['1. sol⏎mar⏎2. pez', 'sol; mar; pez'],
    ['1. sol⏎Agua⏎2. pez', 'sol; Agua/pez | 2 assumed-theme'],
    ['1. sol⏎⏎agua⏎2. pez', 'sol; agua/pez | 3 assumed-theme'],
    ['Marte⏎1. pez', 'Marte; pez | 1 maybe-heading'],
    ['sol⏎luna⏎oso⏎Marte⏎1. pez⏎2. mar', 'sol; luna; oso; Marte; pez; mar'],
    ['1. sol⏎2. mar⏎3. pez⏎Marte⏎luna', 'sol; mar; pez; Marte; luna'],
  ])('by having no number: %s', reads);

  it.each([
    ['sol⏎mar: sea⏎pez: fish', 'sol; mar=sea; pez=fish | 1 no-clue, 2 assumed-clues'],
    [
      'Lista⏎sol⏎mar: sea⏎pez: fish',
      'sol; mar=sea; pez=fish | 1 title, 2 no-clue, 3 assumed-clues',
    ],
    ['sol: sun⏎⏎mar⏎pez: fish', 'sol=sun; mar; pez=fish | 1 assumed-clues, 3 no-clue'],
    ['sol: sun⏎Marte⏎pez: fish', 'sol=sun; Marte; pez=fish | 1 assumed-clues, 2 no-clue'],
    ['sol: sun⏎⏎Agua⏎pez: fish', 'sol=sun; Agua/pez=fish | 1 assumed-clues, 3 assumed-theme'],
    ['sol: sun⏎AGUA⏎pez: fish', 'sol=sun; AGUA/pez=fish | 1 assumed-clues, 2 assumed-theme'],
    ['sol: sun⏎ONU⏎OTAN: NATO', 'sol=sun; ONU; OTAN=NATO | 1 assumed-clues, 2 no-clue'],
  ])('by having no clue: %s', reads);

  it('is a title if at most five such lines come first', () => {
    const pairs = [...'abcdefg'].map((letter) => `${letter}: ${letter}${letter}`);
    const under = (...titles) => readShown([...titles, ...pairs].join('⏎')).entries.length;
    expect([
      under('Un', 'Dos', 'Tres', 'Cuatro', 'Cinco'),
      under('Un', 'Dos', 'Tres', 'Cuatro', 'Cinco', 'Seis'),
    ]).toEqual([7, 13]);
  });
});

describe('a line with more capitals than the next', () => {
  const BLOCKS = 'Cielo⏎sol⏎luna⏎⏎Agua⏎mar⏎pez';
  const ALL = 'Cielo; sol; luna; Agua; mar; pez';

  it.each([
    [
      '¿Cielo?⏎sol⏎luna⏎⏎¿Agua?⏎mar⏎pez',
      '¿Cielo?/sol; ¿Cielo?/luna; ¿Agua?/mar; ¿Agua?/pez | 1 assumed-theme, 5 assumed-theme',
    ],
    ['CIELO⏎sol⏎⏎AGUA⏎mar', 'CIELO/sol; AGUA/mar | 1 assumed-theme, 4 assumed-theme'],
    [
      `Lista⏎⏎${BLOCKS}`,
      'Cielo/sol; Cielo/luna; Agua/mar; Agua/pez | 1 title, 3 assumed-theme, 7 assumed-theme',
    ],
  ])('is a heading in a clear pattern: %s', reads);

  it.each([
    ['Ana⏎sol⏎⏎Luis⏎mar', 'Ana; sol; Luis; mar | 1 maybe-heading, 4 maybe-heading'],
    [`lista⏎⏎${BLOCKS}`, `lista; ${ALL} | 3 maybe-heading, 7 maybe-heading`],
    [`Ana⏎Luis⏎⏎${BLOCKS}`, `Ana; Luis; ${ALL} | 4 maybe-heading, 8 maybe-heading`],
    [
      'CIELO⏎sol⏎Marte⏎⏎Agua⏎mar⏎pez',
      'CIELO; sol; Marte; Agua; mar; pez | 1 maybe-heading, 5 maybe-heading',
    ],
    [
      'Cosas⏎⏎Sol⏎Mar⏎⏎Frutas⏎Pera⏎⏎Uva⏎⏎Col⏎⏎ajo⏎nabo',
      'Cosas; Sol; Mar; Frutas; Pera; Uva; Col; ajo; nabo | 1 maybe-heading, 6 maybe-heading, 11 maybe-heading',
    ],
    [
      'Cosas⏎⏎Sol⏎Mar⏎FRUTAS⏎Pera⏎col⏎ONU⏎OTAN',
      'Cosas; Sol; Mar; FRUTAS; Pera; col; ONU; OTAN | 1 maybe-heading, 5 maybe-heading',
    ],
  ])('is kept with a warning in any other: %s', reads);

  it.each([
    ['el Cid⏎sol⏎luna⏎⏎el Greco⏎mar⏎pez', 'el Cid; sol; luna; el Greco; mar; pez'],
    ['Ana⏎⏎Luis', 'Ana; Luis'],
    ['1. Sol⏎mar⏎oso⏎⏎Luna⏎pez', 'Sol; mar; oso; Luna; pez'],
  ])('is only a word: %s', reads);
});

it('drops "Tema:" only from the start of a name', () => {
  expect(['Tema: Cielo', 'Mi tema: Cielo'].map(headingName)).toEqual(['Cielo', 'Mi tema: Cielo']);
});

it('takes two capitals and no small letter for all capitals', () => {
  expect(['ONU', 'A', 'ONUs', '12'].map(isAllCapitals)).toEqual([true, false, false, false]);
});

it.each([
  ['Lección 12: Cielo', true],
  ['Tema1: Cielo', true],
  ['TEMA: Cielo', true],
  ['sistema 1: uno', false],
  ['El Tema: topic', false],
])('takes %j for a section: %s', (text, expected) => {
  expect(isSection(text)).toBe(expected);
});
