import { describe, expect, it } from 'vitest';
import { errorOf, inShort } from './words.fixture.js';

/** Each reading as its options in short, and its first entry. */
const readingsOf = (text) =>
  errorOf(text).readings.map(
    ({ options: { columns, separator }, entries: [{ word, clue, theme }] }) =>
      `${JSON.stringify(separator ?? Object.values(columns))} ${theme}/${word}=${clue}`,
  );

describe('the readings of an error', () => {
  it('are each meaning of two columns, every cell, and every line', () => {
    expect(readingsOf('a;x⏎b;x⏎c;x')).toEqual([
      '[0,1,null] /a=x',
      '[1,0,null] /x=a',
      '[0,null,1] x/a=',
      '[1,null,0] a/x=',
      '[true] /a=',
      '"\\n" /a;x=',
    ]);
  });

  it('take the first three columns that have any text, and no whole lines with tabs', () => {
    expect(readingsOf('1⇥a⇥b⇥c⇥d⏎2⇥e⇥⇥g')).toEqual([
      '[1,2,3] c/a=b',
      '[1,3,2] b/a=c',
      '[2,1,3] c/b=a',
      '[2,3,1] a/b=c',
      '[true] /a=',
    ]);
  });

  it('have no two alike', () => {
    expect(readingsOf('a;1;2⏎b;3;4')).toEqual(['[0,null,null] /a=', '[true] /a=', '"\\n" /a;1;2=']);
  });

  it('are themes first where a line may be either', () => {
    const text = 'Cielo: sol, luna⏎Agua: mar, pez';
    expect(errorOf(text).message).toMatch(/themes with their words, or words with their clues/);
    expect(readingsOf(text)).toEqual([
      '[1,null,0] Cielo/sol=',
      '[0,1,null] /Cielo=sol, luna',
      '"\\n" /Cielo: sol, luna=',
    ]);
  });

  it('offer no columns where the trouble is a quote', () => {
    expect(readingsOf('"sol,sun⏎mar,sea')).toEqual(['"\\n" /"sol,sun=']);
  });

  it('show five entries, and none without a word', () => {
    const [{ entries }] = errorOf('a;b;c⏎;b;c⏎d;b;c⏎e;b;c⏎f;b;c⏎g;b;c⏎h;b;c').readings;
    expect(entries.map(({ word }) => word).join('')).toBe('adefg');
  });

  it('come from the start of a long text, cut at a whole line', () => {
    expect(readingsOf('"sol";"sun";"Cielo"⏎'.repeat(1100))[0]).toBe('[0,1,2] Cielo/sol=sun');
  });
});

describe('the rows of an error', () => {
  const firstCell = (text) => errorOf(text).rows[0][0];

  it('begin at a header, without its title', () => {
    expect(firstCell('Lista⏎Uno;Traducción⏎sol;sun')).toBe('Uno');
  });

  it('begin at the first wide row once five lone words stand above it', () => {
    expect(['a⏎b⏎c⏎d⏎x;y;z', 'a⏎b⏎c⏎d⏎e⏎x;y;z'].map(firstCell)).toEqual(['a', 'x']);
  });
});

describe('a word before a colon and several after it', () => {
  it.each([
    'Animales: oso polar, gato⏎Frutas: pera de agua, uva.',
    'gato: cat, kitty, puss, tom⏎perro: dog, hound, pup, mutt',
  ])('may be a theme in %s', (text) => {
    expect(errorOf(text).reason).toBe('themes-or-clues');
  });

  it.each([
    'gato: cat, kitty, puss⏎perro: dog, hound, pup',
    'Gato: Cat, Kitty⏎Perro: Dog, Hound',
    'el Gato: cat, kitty⏎el Perro: dog, hound',
    'Gato: cat, kitty⏎Perro: dog',
    'Gato: un animal que vive en casa, felino⏎Perro: un animal que vive fuera, can',
    'Gato: felino, minino, un animal que vive en casa⏎Perro: can, chucho, un animal que vive fuera',
    'Gato: felino. minino⏎Perro: can.chucho',
  ])('has its clue in %s', (text) => {
    expect(inShort(text)).toMatch(/^[^|]+=[^|]+; [^|]+=[^|]+ \| 1 assumed-clues$/);
  });
});
