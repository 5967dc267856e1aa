import { describe, expect, it } from 'vitest';
import { read, refusal } from './words.fixture.js';

describe('a plain list', () => {
  it.each([
    'gato\noso polar\nñu',
    'gato\r\n\r\n oso \u00a0polar\t\rn\u0303\u200bu\r\n',
    'gato, oso polar, ñu',
    'gato;oso polar;ñu;',
    'gato\toso polar\tñu',
    '"gato", "oso polar" , "ñu"',
    '\n\t\tgato, oso polar,\n\t\tñu\n\t',
    'gato,\noso polar, ñu,',
    'gato;;\noso polar;;\n;;\nñu;;',
    ',gato\n,oso polar\n,ñu',
    '1. gato\n2) oso polar\n• ñu',
    'PALABRAS:\ngato\noso polar\nñu',
    'Mot\ngato, oso polar, ñu',
    '```csv\nWord\ngato\noso polar\nñu\n```',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual({ themes: { '': ['gato', 'oso polar', 'ñu'] }, warnings: [] });
  });

  it.each([
    ['palabra', ['palabra']],
    ['letra, palabra, frase', ['letra', 'palabra', 'frase']],
    ['palabra, letra,\nfrase, verbo', ['palabra', 'letra', 'frase', 'verbo']],
    ['letra\npalabra\nfrase', ['letra', 'palabra', 'frase']],
  ])('keeps "palabra" as a word in %j, with a warning', (text, words) => {
    const warnings = [expect.stringMatching(/doubtful palabra$/)];
    expect(read(text)).toEqual({ themes: { '': words }, warnings });
  });

  it('reports the title above a lone column, which may have been a word', () => {
    expect(read('Vocabulario\nPalabra\ngato')).toEqual({
      themes: { '': ['gato'] },
      warnings: ['1 ignored Vocabulario'],
    });
  });
});

describe('a table', () => {
  it.each([
    'palabra,tema\ngato,Animales\npera,Frutas',
    'CATEGORÍA;Palabras\nAnimales;gato\nFrutas;pera',
    'Paraula\tTemes\ngato\tAnimales\npera\tFrutas',
    'Word (es) | Topic\ngato | Animales\npera | Frutas',
    'palabra   tema\ngato      Animales\npera   Frutas',
    'sep=;\nMot;Categoria\ngato;Animales\npera;Frutas',
    'Palabras, tema 3;;\n;;\nPalabra;Tema;\ngato;Animales;\npera;Frutas;',
    'n;word;note;theme\n1;gato;a, b, c;Animales\n2;pera;"d;\n""e""";Frutas',
    'palabra,tema\ngato,Animales\n\ntema,palabra\nFrutas,pera',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual({ themes: { Animales: ['gato'], Frutas: ['pera'] }, warnings: [] });
  });

  it('counts physical lines', () => {
    const text = 'sep=,\r\nword,theme,note\r\n\r\noso,A,"one\r\ntwo"\r\noso,A';
    expect(read(text).warnings).toEqual(['6 duplicate oso']);
  });

  it('does not guess what a blank theme means', () => {
    expect(read('tema,palabra\nAnimales,gato\n,oso', { theme: 'Otras' })).toEqual({
      themes: { Animales: ['gato'], Otras: ['oso'] },
      warnings: ['3 no-theme oso'],
    });
  });

  it.each([
    ['palabra;grupo\ngato;Animales', '1 ignored grupo'],
    ['gato,A\npalabra,tema\npera,B', '1 ignored gato,A'],
    ['palabra,tema\nhola, mundo,Saludos', '2 doubtful hola'],
    ['palabra,tema\n,Animales\npera,Frutas', '2 unplayable '],
  ])('warns of %j', (text, warning) => {
    expect(read(text).warnings).toEqual([warning]);
  });
});

it.each([
  ['gato,Animales\noso,Animales\npera,Frutas', 1, 'no header'],
  ['Animales;\n;gato', 2, 'no header'],
  ['gato,oso,\nlobo,pez,ave', 2, 'no header'],
  ['Palabra,Word,Tema\ngato,cat,A', 1, 'two columns'],
  ['gato;cat\n"oso;bear\nlobo;wolf', 2, 'quote'],
  ['gato,cat\n"oso" polar,bear', 2, 'quote'],
])('refuses %j as ambiguous', (text, line, cause) => {
  expect(refusal(text)).toMatch(RegExp(`^word-list-ambiguous Line ${line}: .*${cause}`));
});

describe('near misses', () => {
  it.each([
    ['gato, Animales,\npera, Frutas,', 1],
    ['gato\noso, lobo\npez', 2],
    ['gato, oso; lobo', 1],
    ['sep=;\ngato, oso;lobo', 2],
    ['gato;oso;\nlobo', 1],
    ['gato\n"oso\nlobo', 2],
    ['"oso" polar', 1],
    [`${'Título\n'.repeat(21)}palabra,tema\ngato,A`, 22],
  ])('doubts %j', (text, line) => {
    expect(read(text).warnings).toContainEqual(expect.stringMatching(`^${line} doubtful`));
  });

  it.each([
    ['gato, oso,\nlobo, pez, ave', { '': ['gato', 'oso', 'lobo', 'pez', 'ave'] }],
    ['"sep=|",,\ngato|oso', { '': ['gato', 'oso'] }],
    ['"gato" \t "oso"', { '': ['gato', 'oso'] }],
    ['"gato"\t,\t"oso"', { '': ['gato', 'oso'] }],
    ['12. gato\noso   polar', { '': ['gato', 'oso polar'] }],
    [
      'palabra;tema;nota\ngato;"Animales\nde casa"\noso, lobo;Bosque\npez, ave;;',
      { 'Animales de casa': ['gato'], Bosque: ['oso, lobo'], '': ['pez, ave'] },
    ],
    ['palabra,subtema,temario,mi palabra\ngato,A,B,C', { '': ['gato'] }],
    [`${'Título\n'.repeat(20)}palabra,tema\ngato,A`, { A: ['gato'] }],
    ['A\nB\nC\nD\nPalabra\ngato', { '': ['gato'] }],
    ['A\nB\nC\nD\nE\nPalabra\ngato', { '': ['A', 'B', 'C', 'D', 'E', 'Palabra', 'gato'] }],
    ['oso polar\npalabra\ngato', { '': ['oso polar', 'palabra', 'gato'] }],
  ])('reads %j', (text, themes) => {
    expect(read(text).themes).toEqual(themes);
  });
});
