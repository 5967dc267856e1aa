import { describe, expect, it } from 'vitest';
import { CATALAN_ALPHABET } from '../letters.js';
import { isWordListError, parseWordList } from './index.js';
import { errorOf, readShown } from './words.fixture.js';

const PETS = ['perro=dog', 'gato=cat'];

describe('under a header', () => {
  it.each(
    'Pista Traducción Definición Significado Traducció Definició Significat Clue Hint Translation Definition Meaning DEFINICIONES'.split(
      ' ',
    ),
  )('keeps the clues of %s', (name) => {
    expect(
      parseWordList(`Palabra;Tema;${name}\nperro;Animales;Ladra\noso;Animales;\npera;Frutas;`),
    ).toStrictEqual({
      themes: [
        { id: 'Animales', name: 'Animales', words: ['perro', 'oso'], clues: { perro: 'Ladra' } },
        { id: 'Frutas', name: 'Frutas', words: ['pera'] },
      ],
      warnings: [],
    });
  });

  it.each([
    ['Término⇥Definición⏎perro⇥dog⏎gato⇥cat', []],
    ['Pregunta;Respuesta⏎dog;perro⏎cat;gato', []],
    ['Palabra: Significado⏎perro: dog⏎gato: cat', []],
    ['Palabra;Pista⏎perro;dog⏎Palabra;Pista⏎gato;cat', []],
    ['Español⇥Inglés⏎perro⇥dog⏎gato⇥cat', ['1 assumed-header']],
    ['Unidad 3⏎⏎English,Spanish⏎dog,perro⏎cat,gato', ['3 assumed-header']],
    ['Palabra;Inglés⏎perro;dog⏎gato;cat', ['1 assumed-header']],
    ['Palabra;Tema;Pista;Definición⏎perro;;dog;a⏎gato;;cat;b', ['1 unread-columns']],
  ])('reads %s', (text, warnings) => {
    expect(readShown(text)).toEqual({ entries: PETS, warnings });
  });

  it.each([
    [undefined, '1/perro=dog'],
    [CATALAN_ALPHABET, '1/gos=dog'],
    ['abcdefghijklmnopqrstuvwxyz', '1/dog=perro'],
  ])('takes the words from the column in the language of %s', (alphabet, entry) => {
    const text = 'unidad,inglés,español,català⏎1,dog,perro,gos';
    expect(readShown(text, { alphabet }).entries).toEqual([entry]);
  });

  it('leaves a word whole, whatever signs it has', () => {
    expect(readShown('Palabra;Tema⏎Rocky: el regreso;Cine⏎1º premio;Cine').entries).toEqual([
      'Cine/Rocky: el regreso',
      'Cine/1º premio',
    ]);
  });

  it('doubts a lone cell in capitals', () => {
    expect(readShown('Palabra;Pista⏎FRUTAS;⏎pera;pear').warnings).toEqual(['2 maybe-heading']);
  });
});

describe('with no header', () => {
  it.each([
    'perro⇥dog⏎gato⇥cat',
    'perro⇥⇥dog⏎gato⇥cat⇥',
    'perro,dog⏎gato,cat',
    'perro, dog⏎gato, cat',
    'perro;dog;;⏎gato;cat;;',
    'perro: dog⏎gato:cat',
    'perro - dog⏎gato – cat',
    'perro = dog⏎gato → cat',
    'perro: dog;;⏎gato: cat;;',
    '"perro: dog"⏎"gato: cat"',
    '1.- perro - dog⏎2 - gato - cat',
    '•⇥perro: dog⏎•⇥gato: cat',
    '1.⇥perro⇥dog⏎2.⇥gato⇥cat',
    'perro: dog, gato: cat',
    'perro⇥dog;gato⇥cat;',
    'perro,dog;gato,cat',
  ])('reads %s as words and clues, and says so', (text) => {
    expect(readShown(text)).toEqual({ entries: PETS, warnings: ['1 assumed-clues'] });
  });

  it.each([
    ['gato;Felino⏎pera;Fruta, verde', ['gato=Felino', 'pera=Fruta, verde']],
    ['gato,Felino⏎pera,Fruta, verde', ['gato=Felino', 'pera=Fruta, verde']],
    ['gato: Felino; maúlla⏎pera: Fruta, "verde"', ['gato=Felino; maúlla', 'pera=Fruta, "verde"']],
    ['gato⇥"Miau", dice⏎sí, claro⇥sust.: a; b', ['gato="Miau", dice', 'sí, claro=sust.: a; b']],
    ['cena: a las 21:30⏎té: hora: las 5', ['cena=a las 21:30', 'té=hora: las 5']],
    ['libro⇥book⏎palabra⇥word', ['libro=book', 'palabra=word']],
    ['pista⇥track⏎español⇥Spanish', ['pista=track', 'español=Spanish']],
    ['palabra: vocablo⏎voz: sonido, palabra', ['palabra=vocablo', 'voz=sonido, palabra']],
    ['Palabra;Pista⏎__proto__;a⏎constructor;b', ['__proto__=a', 'constructor=b']],
  ])('reads %s', (text, entries) => {
    expect(readShown(text).entries).toEqual(entries);
  });

  it('points at a line with no clue, which may be the rest of the one above', () => {
    expect(readShown('perro⇥dog⏎hound⏎gato⇥cat').warnings).toEqual([
      '1 assumed-clues',
      '2 no-clue',
    ]);
  });

  it('does not split the odd title under a header', () => {
    expect(readShown('Palabra⏎Tiburón⏎Rocky: el regreso⏎Titanic')).toEqual({
      entries: ['Tiburón', 'Rocky: el regreso', 'Titanic'],
      warnings: ['3 not-a-word'],
    });
  });
});

describe('a note beside a word', () => {
  it.each([
    ['la mesa (f.)', 'la mesa=(f.)'],
    ['mesa (f., sing.)', 'mesa=(f., sing.)'],
    ['(el) agua [f.]', 'agua=(el, f.)'],
    ['lavar(se)', 'lavar=(se)'],
    ['bonito/a', 'bonito=(-a)'],
    ['bonito, -a', 'bonito=(-a)'],
    ['actor/-ora (n.)', 'actor=(-ora, n.)'],
  ])('goes with the clue: %s', (written, entry) => {
    expect(readShown(written)).toEqual({ entries: [entry], warnings: ['1 note'] });
    expect(readShown(`sol⏎${written}⏎mar`).entries).toEqual(['sol', entry, 'mar']);
    for (const sign of ['⇥', ';', ',', ': ', ' - ']) {
      expect(readShown(`sol${sign}sun⏎${written}${sign}x`).entries).toEqual([
        'sol=sun',
        entry.replace('=', '=x '),
      ]);
    }
  });
});

it('cuts a clue at 300 characters, drops a damaged one, and says so', () => {
  const [fits, long] = ['a'.repeat(300), `${'a'.repeat(298)}😀b`];
  expect(readShown(`word,clue⏎sol,${fits}⏎mar,${long}⏎pez,ni\ufffdo`)).toEqual({
    entries: [`sol=${fits}`, `mar=${'a'.repeat(298)}…`, 'pez'],
    warnings: ['3 long-clue', '4 damaged-clue'],
  });
});

describe('columns', () => {
  it.each([
    ['perro;dog;Animales⏎pera;pear;Frutas', 'unknown-columns'],
    ['Animales;perro⏎Animales;gato⏎Frutas;pera', 'unknown-columns'],
    ['Animales;Frutas⏎perro;pera⏎gato;uva', 'unknown-columns'],
    ['Animal;Traducción⏎Perro;Dog', 'unknown-columns'],
    ['English;Français⏎dog;chien', 'unknown-columns'],
    ['Palabra;Word⏎perro;dog', 'two-columns'],
  ])('are asked for in %s, with its rows', (text, reason) => {
    const error = errorOf(text);
    const rows = text.split('⏎').map((line) => line.split(';'));
    expect(isWordListError(error)).toBe(true);
    expect(error).toMatchObject({ code: 'word-list-ambiguous', reason, values: { line: 1 }, rows });
    expect(error.message).toContain(`"${rows[0][0]}", "${rows[0][1]}"`);
  });

  it('are asked for with ten rows at most', () => {
    expect(errorOf('a;b;c⏎'.repeat(50)).rows).toHaveLength(10);
  });

  it.each([
    ['dog;A;perro⏎cat;A;gato', { word: 2, clue: 0, theme: null }, []],
    ['dog: perro⏎cat: gato', { word: 1, clue: 0 }, []],
    ['Lista⏎dog;perro⏎cat;gato', { word: 1, clue: 0 }, ['1 title']],
    ['Animal⏎Animal;En Londres⏎perro;dog⏎gato;cat', { word: 'animal', clue: ' en londres' }, []],
    ['Animal;Inglés⏎perro;dog⏎gato;cat', { word: 0, clue: 'Inglés' }, []],
    ['Animal;Inglés⏎perro;dog⏎gato;cat', { word: 0, clue: 1 }, ['1 assumed-header']],
    ['Palabra;Word⏎perro;dog⏎gato;cat', { word: 0, clue: 1 }, []],
    ['Animal;Pista;Tema⏎perro;dog;A⏎gato;cat;B', { word: 'Animal', theme: null }, []],
    ['Nota;Palabra⏎dog;perro⏎cat;gato', { clue: 'Nota' }, []],
    ['#html:false⏎dog⇥perro⏎cat⇥gato', { word: 1, clue: 0 }, []],
  ])('settle %s as %j', (text, columns, warnings) => {
    expect(readShown(text, { columns })).toEqual({ entries: PETS, warnings });
  });

  it('make one row a table', () => {
    const columns = { word: 0, clue: 1, theme: 2 };
    expect(readShown('perro,dog,Animales', { columns }).entries).toEqual(['Animales/perro=dog']);
  });

  it.each([
    ['Francés', 'Francés'],
    [2, 3],
  ])('must exist: %j', (clue, column) => {
    expect(errorOf('Palabra;Inglés⏎perro;dog', { columns: { word: 0, clue } })).toMatchObject({
      reason: 'missing-column',
      values: { column },
      rows: [
        ['Palabra', 'Inglés'],
        ['perro', 'dog'],
      ],
    });
  });

  it.each([{ word: -1 }, { word: '' }, { word: null }, { words: 0 }, { word: 0, clue: 0 }, 0])(
    'cannot be %j',
    (columns) => {
      const error = errorOf('a;b⏎c;d', { columns });
      expect([error.code, isWordListError(error)]).toEqual(['invalid-options', false]);
    },
  );
});

it.each(['Lloc; "obert" ; x', 'Diu:\n "sol" ', '"a" ; "b"'])(
  'keeps the spaces inside the quoted clue %j',
  (clue) => {
    const cell = `"${clue.replaceAll('"', '""')}"`;
    const [theme] = parseWordList(`Palabra;Pista\nsol; ${cell} \nmar;Aigua`).themes;
    expect(theme?.clues?.sol).toBe(clue.trim().replace(/\s+/g, ' '));
  },
);
