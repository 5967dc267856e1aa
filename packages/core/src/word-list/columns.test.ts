import { describe, expect, it } from 'vitest';
import { readSheet } from './layout.js';
import { errorOf, inShort, warningsOf, reads } from './words.fixture.js';

it.each([
  ['Español;Catalán⏎gato;gat', 'gato=gat | 1 assumed-header'],
  ['Español;Francés⏎gato;chat', 'gato=chat | 1 assumed-header'],
  ['Español;Pista⏎sol;astro', 'sol=astro | 1 assumed-header'],
  ['Inglés;Palabra⏎sun;sol', 'sol=sun | 1 assumed-header'],
  ['Pregunta;Answer⏎astro;sol', 'sol=astro'],
  ['Pista;Palabra;Inglés⏎astro;sol;sun', 'sol=astro | 1 unread-columns'],
  ['Unidad;Término⏎Cielo;sol', 'Cielo/sol | 1 assumed-header'],
  ['Palabra;Unidad;Pista⏎sol;Cielo;astro', 'sol=astro | 1 unread-columns'],
  ['Tema;Término;Unidad⏎Cielo;sol;Primera', 'Cielo/sol | 1 unread-columns'],
  ['Tema;Palabra;Autor⏎Cielo;sol;Ana', 'Cielo/sol'],
  ['Lista;de;Ana⏎Palabra;Autor⏎sol;Ana', 'sol | 1 above-header, 2 unread-columns'],
  ['Lista;Ana⏎Palabra;Pista⏎sol;astro', 'sol=astro | 1 above-header'],
])('finds the columns of %s', reads);

it.each([
  ['Palabra;Pista⏎CIELO⏎sol;astro', 'CIELO; sol=astro | 2 maybe-heading'],
  ['Pista;Palabra⏎;CIELO⏎astro;sol', 'CIELO; sol=astro | 2 maybe-heading'],
  ['Palabra;Pista⏎ONU;UN⏎sol', 'ONU=UN; sol'],
  ['Palabra;Autor⏎ONU⏎sol;Ana', 'ONU; sol | 1 unread-columns'],
  ['Palabra;Pista⏎sol, astro⏎Sí, claro;yes', 'sol, astro; Sí, claro=yes | 2 not-a-word'],
  ['Pista;Palabra⏎astro⏎;sol', 'sol | 2 no-word'],
])('reads the rows of %s', reads);

it.each([
  ['Madrid;capital⏎sol;astro', 'Madrid=capital; sol=astro | 1 assumed-clues'],
  ['el Cid;un Héroe⏎sol;astro', 'el Cid=un Héroe; sol=astro | 1 assumed-clues'],
  ['Lista:⏎Sol;Astro', 'Sol=Astro | 1 title, 2 assumed-clues'],
  ['Lista:⏎ayuda;Pista', 'ayuda=Pista | 1 title, 2 assumed-clues'],
  ['sol: sun⏎mar: sea⏎pez⏎oso', 'sol=sun; mar=sea; pez; oso | 1 assumed-clues, 2 assumed-clues'],
  ['Palabra⏎sol: sun', 'sol=sun | 2 assumed-clues'],
  ['sol: sun⏎mar: sea⏎sí, claro', 'sol=sun; mar=sea; sí, claro | 1 assumed-clues, 3 no-clue'],
  [
    'sol: sun⏎sí, claro⏎no, gracias⏎mar⏎pez',
    'sol=sun; sí, claro; no, gracias; mar; pez | 1 assumed-clues, 2 assumed-phrases, 3 assumed-phrases',
  ],
])('needs no header for %s', reads);

it.each([
  ['Palabra;Tema;Categoría⏎sol;a;b', 'two-columns'],
  ['Palabra;Pista⏎', 'empty'],
])('refuses %s', (text, reason) => {
  expect(errorOf(text).reason).toBe(reason);
});

describe("the caller's columns", () => {
  it.each([
    [
      'Lista;Ana⏎Mi voz;Otra⏎sol;sun',
      { word: ' mi   VOZ', clue: 'otra' },
      'sol=sun | 1 above-header',
    ],
    ['Voz⏎Voz;Otra⏎sol;sun', { word: 'Voz', clue: 1 }, 'sol=sun'],
    ['Voz;Ana⏎Voz;Otra⏎sol;sun', { word: 'Voz', clue: 'Otra' }, 'sol=sun | 1 above-header'],
    ['Término;Otra;Tema⏎sol;sun;Cielo', { clue: 1 }, 'Cielo/sol=sun'],
    ['Término;Palabra;Otra⏎no;sol;sun', { clue: 2 }, 'sol=sun'],
    ['Lista⏎Sol;Sun', { word: 0, clue: 1 }, 'Sol=Sun | 1 title'],
    ['mar⏎sol;sun', { word: 0, clue: 1 }, 'mar; sol=sun'],
    ['Voz⏎Voz⏎sí, claro', { word: 'Voz' }, 'Voz; sí, claro'],
    ['Cielo: sol, Sr. Sol.⏎Agua: mar', { word: 1, theme: 0 }, 'Cielo/sol; Cielo/Sr. Sol; Agua/mar'],
    ['yes: sí, claro⏎sea: mar', { word: 1, clue: 0 }, 'sí, claro=yes; mar=sea'],
    ['a;x⏎b;x⏎c;x', { everyCell: true }, 'a; x; b; c | 2 repeated, 3 repeated'],
  ])('read %s', (text, columns, expected) => {
    expect(inShort(text, { columns })).toBe(expected);
  });

  it('name the column of the words where a header is only likely', () => {
    expect(warningsOf('Uno;Traducción⏎sol;sun', { columns: { word: 0, clue: 1 } })).toMatchObject([
      { reason: 'assumed-header', values: { word: 'Uno' } },
    ]);
  });

  it.each([
    ['Mi voz;Pista;Tema⏎sol;sun;Cielo', { word: 'mivoz' }, 'Line 1: there is no column "mivoz".'],
    ['Lista⏎sol;sun', { word: 'voz' }, 'Line 2: there is no column "voz".'],
    ['sol;sun⏎mar;sea', { clue: 1 }, 'Line 1: "sol", "sun": several cells'],
    [
      'sol;sun⏎mar;sea',
      { word: 1, clue: 1 },
      'options.columns: expected a different column for each',
    ],
  ])('are refused for %s as %j', (text, columns, message) => {
    expect(errorOf(text, { columns }).message).toContain(message);
  });
});

it.each([
  [
    ['Palabra', 'Pista'],
    ['2 assumed-theme', 'Cielo/sol'],
  ],
  [
    ['Palabra', 'Tema'],
    ['2 title', 'otro/sol'],
  ],
])(
  'takes a banner under the header %j for a theme only if no column has them',
  (cells, expected) => {
    const rows = [
      { line: 1, cells },
      { line: 2, cells: ['Cielo'], isBanner: true },
      { line: 3, cells: ['sol', 'otro'] },
    ];
    const said = [];
    readSheet(
      { rows, head: rows },
      { alphabet: 'ñ' },
      {
        warn: (reason, line) => said.push(`${line} ${reason}`),
        add: ({ word, theme }) => said.push(`${theme}/${word}`),
      },
    );
    expect(said).toEqual(expected);
  },
);
