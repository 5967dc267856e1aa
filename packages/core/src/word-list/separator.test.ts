import { describe, expect, it } from 'vitest';
import { hasMarkup, keepCommasOfClues, readDirectives } from './cards.js';
import { NO_DELIMITER } from './rows.js';
import { findSeparator } from './separator.js';
import { errorOf, inShort, unshown } from './words.fixture.js';

const found = (text, isTable = false) => findSeparator(unshown(text), isTable);
const PROVERBS = '¿Perro ladrador, poco mordedor?⏎Año nuevo, vida nueva, casa nueva';

it.each([
  ['sol⏎mar', NO_DELIMITER],
  ['sol  sun⏎mar  sea', ' '],
  ['12  sun⏎13  sea', NO_DELIMITER],
  ['sol  12⏎mar  13', NO_DELIMITER],
  ['sol;sun⏎mar⇥sea', '\t'],
  ['sol|sun⏎mar;sea', ';'],
  ['sol: sun⏎mar|sea', '|'],
  ['sí, claro: yes⏎no, gracias: no', NO_DELIMITER],
  ['sol, a: b⏎mar, sea', ','],
  [',sol⏎,mar', ','],
  ['Término,Definición⏎sol,a;b⏎mar,c;d', ','],
  [PROVERBS, NO_DELIMITER],
  ['Perro ladrador, poco mordedor', ','],
  ['el Perro ladrador, poco mordedor⏎el Año nuevo, vida nueva', ','],
  ['Perro ladrador, poco mordedor, dog⏎Año nuevo, vida nueva, year', ','],
  ['Palabra⏎sol,sun⏎mar,sea', ','],
])('splits %j at %j', (text, delimiter) => {
  expect(found(text).delimiter).toBe(delimiter);
});

it('splits sentences too where the caller has said that there are columns', () => {
  expect(found(PROVERBS, true).delimiter).toBe(',');
});

it.each([
  ['sol##sun⏎mar##sea', '##'],
  ['sol/sun⏎mar/sea', undefined],
  ['12##sun⏎13##sea', undefined],
  ['sol##12⏎mar##13', undefined],
  ['sol ## sun', undefined],
  ['sol ## sun⏎mar ## sea⏎pez⏎oso', undefined],
])('in %j asks about the sign %j', (text, unknown) => {
  expect(found(text).unknown).toBe(unknown);
});

describe("the caller's separator", () => {
  it.each([
    [
      'sol ## sun⏎mar ## sea ## ocean⏎pez',
      'sol=sun; mar=sea ## ocean; pez | 1 assumed-clues, 3 no-clue',
    ],
    ['Palabra ## Pista ## Tema⏎sol ## sun ## Cielo⏎mar', 'Cielo/sol=sun; mar | 3 no-theme'],
    [
      'sol ## astro⏎luna ## astro⏎marte ## astro',
      'sol=astro; luna=astro; marte=astro | 1 assumed-clues',
    ],
    ['sol ## sun⏎mar: sea', 'sol=sun; mar: sea | 1 assumed-clues, 2 not-a-word'],
  ])('reads %s', (text, expected) => {
    expect(inShort(text, { separator: '##' })).toBe(expected);
  });

  it('is kept in the readings of an error', () => {
    const { readings } = errorOf('a ## b ## c⏎d ## e ## f', { separator: '##' });
    expect(readings[0].options).toEqual({
      separator: '##',
      columns: { word: 0, clue: 1, theme: 2 },
    });
  });
});

it.each([
  ['sol: sun, star; mar: sea', 'sol=sun, star; mar=sea | 1 assumed-clues'],
  ['sol: sun, mar: sea⏎', 'sol=sun; mar=sea | 1 assumed-clues'],
  ['sol: sun, star', 'sol=sun, star | 1 assumed-clues'],
  ['sol ... sun⏎mar……sea', 'sol=sun; mar=sea | 1 assumed-clues'],
  ['sol . sun⏎pues…vale', 'sol . sun; pues…vale | 2 not-a-word'],
  ['sol,luna, mar', 'sol; luna; mar'],
  ['sol, sal y pimienta, mar', 'sol; sal y pimienta; mar'],
  [',,sol⏎mar⏎pez', 'sol; mar; pez'],
  [
    'sol[sound:a.mp3]⇥1 &lt; 2, y 3 &gt; 2<br>⏎mar⇥&amp;lt;',
    'sol=1 < 2, y 3 > 2; mar=&lt; | 1 assumed-clues, 2 odd-clue',
  ],
  ['oso\u00a0polar⏎sol', 'oso polar; sol'],
  ['sol⏎mar ```⏎pez', 'sol; mar ```; pez | 2 not-a-word'],
])('reads %s', (text, expected) => {
  expect(inShort(text)).toBe(expected);
});

describe('what a file says about itself', () => {
  it.each([
    ['"sep=;"⏎sol', ';'],
    ['sol⏎sep=;', undefined],
    ['#separator:;⏎sol', ';'],
    ['#html:true⏎⏎⏎#separator: Pipes⏎sol', '|'],
    ['#html:true⏎#separator:tab', '\t'],
    ['sol⏎#separator:tab⏎', undefined],
    ['# no #separator:tab⏎sol', undefined],
  ])('%j gives the delimiter %j', (text, delimiter) => {
    expect(readDirectives(unshown(text)).delimiter).toBe(delimiter);
  });

  it.each([
    ['#tags column:1⏎nuevo⇥<b>sol</b>⇥sun', 'sol=sun'],
    ['#deck column:3⏎sol⇥sun⇥Todo::Ciencias::Cielo', 'Cielo/sol=sun'],
    ['#html:false⏎El {{c12::sol}} brilla⇥', 'sol=El … brilla'],
    ['#columns:Pista⇥Palabra⏎sun⇥sol', 'sol=sun'],
    ['#tags column:1⏎#columns:Palabra⇥Uno⇥Pista⏎sol⇥no⇥sun', 'sol=sun'],
    [
      '#html:false⏎Perro ladrador, poco mordedor⏎Año nuevo, vida nueva',
      'Perro ladrador=poco mordedor; Año nuevo=vida nueva',
    ],
  ])('%s gives %s', (text, entries) => {
    expect(inShort(text).split(' | ')[0]).toBe(entries);
  });

  it('is markup with any kind of line break', () => {
    expect(['a<br>', 'a<br/>', 'a<br />', 'a < br'].map(hasMarkup)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it("is not Quizlet's if a line has two commas with no space", () => {
    expect(keepCommasOfClues('sol,sun,a, b')).toBe('sol,sun,a, b');
  });
});
