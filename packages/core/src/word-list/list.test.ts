import { describe, expect, it } from 'vitest';
import { parseWordList } from './index.js';
import { readShown } from './words.fixture.js';

describe('numbering', () => {
  it.each(
    [
      '1. ',
      '1.- ',
      '1.-',
      '1- ',
      '1 - ',
      '1.',
      '1º ',
      '1.º ',
      '1ª ',
      '1) ',
      '1)',
      '(1) ',
      'a) ',
    ].concat(['1.⇥', '1)⇥', 'a.⇥', '•⇥', '⇥•⇥', '•', '· ', '– ', '-⇥', '\uf0b7⇥', '➢ ']),
  )('drops %j', (marker) => {
    expect(readShown(`${marker}perro`).entries).toEqual(['perro']);
    expect(readShown(`${marker}perro⏎${marker}oso polar`)).toEqual({
      entries: ['perro', 'oso polar'],
      warnings: [],
    });
  });

  it.each(['1 sol⏎2 mar', '1-sol⏎2-mar', 'a. sol⏎b. mar', '1⇥sol⏎2⇥mar', '1;sol⏎2;mar'])(
    'says that it takes the counting of %s for numbering',
    (text) => {
      expect(readShown(text)).toEqual({
        entries: ['sol', 'mar'],
        warnings: ['1 assumed-numbering'],
      });
    },
  );

  it.each([': ', '⇥', ';'])('takes a number for a word where the rest are clued by %j', (sign) => {
    const text = ['sol', 'sun⏎12', 'twelve⏎luna', 'moon'].join(sign);
    expect(readShown(text)).toEqual({
      entries: ['sol=sun', 'luna=moon'],
      warnings: ['1 assumed-clues', '2 no-letters'],
    });
    expect(readShown(['1', 'sol⏎2', 'mar'].join(sign)).entries).toEqual(['sol', 'mar']);
  });

  it.each(['1º de mayo', '3.er piso', '3-D', '23-F', '2.0 web', '101 dálmatas', 'a. C.', '1º ESO'])(
    'leaves %j whole',
    (word) => {
      expect(readShown(`${word}⏎Sol`).entries).toEqual([word, 'Sol']);
    },
  );
});

describe('a title', () => {
  it.each([
    'Los animales⏎1. perro⏎2. gato',
    'los animales⏎•⇥perro⏎•⇥gato',
    'Los animales⏎⏎perro⏎gato',
    'Animales:⏎perro⏎gato',
    '# Animales⏎- perro⏎- gato',
    '**Animales**⏎perro⏎gato',
    'Tema 3: los animales⏎perro⏎gato',
    'Perros, gatos y otros⏎1. perro⏎2. gato',
  ])('is left out of %s', (text) => {
    expect(readShown(text)).toEqual({ entries: ['perro', 'gato'], warnings: ['1 title'] });
  });

  it('may take several lines', () => {
    expect(readShown('Lengua 3º⏎Los animales⏎perro: dog⏎gato: cat')).toEqual({
      entries: ['perro=dog', 'gato=cat'],
      warnings: ['1 title', '2 title', '3 assumed-clues'],
    });
  });
});

describe('headings', () => {
  it.each([
    'ANIMALES⏎perro⏎gato⏎⏎FRUTAS⏎pera⏎uva',
    'ANIMALES⏎⏎perro⏎gato⏎⏎FRUTAS⏎⏎pera⏎uva',
    'ANIMALES⏎Perro⏎Gato⏎⏎FRUTAS⏎Pera⏎Uva',
    'Animales⏎perro⏎gato⏎⏎Frutas⏎pera⏎uva',
    'Vocabulario⏎⏎ANIMALES⏎perro⏎gato⏎⏎FRUTAS⏎pera⏎uva',
    'Animales:⏎perro⏎gato⏎Frutas:⏎pera⏎uva',
    'Animales⏎1. perro⏎2. gato⏎Frutas⏎1. pera⏎2. uva',
    '1. Animales:⏎- perro⏎- gato⏎2. Frutas:⏎- pera⏎- uva',
    '# Lista⏎## Animales⏎perro⏎gato⏎## Frutas⏎pera⏎uva',
    'Tema: Animales⏎perro⏎gato⏎Tema: Frutas⏎pera⏎uva',
    'ANIMALES⏎perro⇥dog⏎gato⇥cat⏎FRUTAS⏎pera⇥pear⏎uva⇥grape',
    'Animales;⏎perro;dog⏎gato;cat⏎;⏎Frutas;⏎pera;pear⏎uva;grape',
  ])('make the themes of %s, and say so', (text) => {
    const { entries, warnings } = readShown(text);
    expect(entries.map((entry) => entry.toLowerCase().split('=')[0])).toEqual([
      'animales/perro',
      'animales/gato',
      'frutas/pera',
      'frutas/uva',
    ]);
    expect(warnings.filter((warning) => warning.endsWith('assumed-theme'))).toHaveLength(2);
  });

  it.each([
    ['ADN⏎célula⏎átomo', ['1 maybe-heading']],
    ['Los animales⏎perro⏎gato', ['1 maybe-heading']],
    ['Animales⏎perro⏎gato⏎⏎Países⏎isla⏎Perú', ['1 maybe-heading', '5 maybe-heading']],
    ['Animales⏎perro⏎gato⏎⏎Países⏎Chile⏎Perú', ['1 maybe-heading', '5 maybe-heading']],
    ['ANIMALES⏎perro⏎gato⏎FRUTAS⏎pera', ['1 maybe-heading', '4 maybe-heading']],
    ['Los animales⏎⏎Perro⏎Gato', ['1 maybe-heading']],
    ['perro⏎gato⏎⏎FRUTAS⏎pera', ['4 maybe-heading']],
    ['Madrid⏎perro⏎gato', ['1 maybe-heading']],
    ['Madrid⏎⏎perro⏎⏎Roma⏎⏎gato', []],
    ['PERRO⏎GATO⏎⏎PERA⏎UVA', []],
    ['perro⏎gato⏎⏎pera⏎uva', []],
  ])('are not made of the words of %s', (text, warnings) => {
    expect(readShown(text)).toEqual({ entries: text.split(/⏎+/), warnings });
  });

  it('are not made by capitals under a header', () => {
    expect(readShown('Palabra⏎ONU⏎paz⏎⏎ADN⏎gen').entries).toEqual(['ONU', 'paz', 'ADN', 'gen']);
  });
});

describe('a phrase with a comma', () => {
  const PROVERB = 'Perro ladrador, poco mordedor';
  it.each([
    [`Palabra⏎${PROVERB}`, [PROVERB], 2],
    [`Palabra⏎sol⏎${PROVERB}⏎hola, mundo`, ['sol', PROVERB, 'hola, mundo'], 3],
    [`${PROVERB}⏎Año de nieves, año de bienes`, [PROVERB, 'Año de nieves, año de bienes'], 1],
  ])('stays whole in %s', (text, entries, line) => {
    expect(readShown(text)).toEqual({ entries, warnings: [`${line} assumed-phrases`] });
  });
});

it('lists a hundred warnings, then one of each other reason, and counts the rest', () => {
  const { warnings } = parseWordList(`gato\n${'1\n'.repeat(500)}gato\ngato`);
  expect(warnings).toHaveLength(102);
  expect(warnings.slice(99)).toMatchObject([
    { reason: 'no-letters', line: 101 },
    { reason: 'repeated', line: 502 },
    { code: 'ignored', reason: 'more', values: { count: 401 } },
  ]);
});
