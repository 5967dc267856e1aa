import { expect, it } from 'vitest';
import { readDirectives } from './cards.js';
import { decodeEntities } from './markup.js';
import { readShown } from './words.fixture.js';

it('reads the directives of Anki, and keeps the lines in their places', () => {
  const text = '#separator:Pipe\n# mine\n#html:false\n#guid column:1\n#deck column:3\nrest';
  expect(readDirectives(text)).toEqual({
    text: '\n\n\n\n\nrest',
    delimiter: '|',
    isHtml: false,
    cards: { word: 1, clue: 3, theme: 2 },
    hasHeader: false,
  });
  expect(readDirectives('# Animales\nperro')).toEqual({ text: '# Animales\nperro' });
});

it('reads the notes that Anki exports with everything included', () => {
  const text = [
    '#separator:tab⏎#html:true⏎#guid column:1⏎#notetype column:2⏎#deck column:3⏎#tags column:6',
    '"f#1;x"⇥Básico⇥Español::Animales⇥<b>el&nbsp;perro</b>[sound:perro.mp3]⇥dog<br>hound &amp; pup⇥a1 a2',
    'g,2⇥Básico⇥Español::Frutas⇥"<span style=""color: red"">pera</span>"⇥"<div>pear</div><img src=""p.jpg"">"⇥',
    'h3⇥Respuesta anidada⇥Español::Frutas⇥La {{c1::uva::fruta}} da {{c2::vino}}⇥⇥',
    'i4⇥Básico⇥Español::Frutas⇥"<img src=""k.jpg"">"⇥kiwi⇥',
  ].join('⏎');
  expect(readShown(text)).toEqual({
    entries: ['Animales/el perro=dog hound & pup', 'Frutas/pera=pear', 'Frutas/uva=La … da vino'],
    warnings: ['7 assumed-clues', '10 no-word'],
  });
});

it.each([
  ['#separator:tab⏎#html:false⏎menor⇥a <b> &amp; c', 'menor=a <b> &amp; c'],
  ['#separator:Semicolon⏎perro;dog, hound', 'perro=dog, hound'],
  ['#separator:,⏎#deck:Mío⏎#tags:a b⏎perro,dog', 'perro=dog'],
  ['#separator:tab⇥⇥⏎#columns:Front⇥Back⏎perro⇥dog', 'perro=dog'],
  ['#separator:tab⏎#columns:Inglés⇥Español⏎dog⇥perro', 'perro=dog'],
  ['#tags column:3⏎palabra⇥word⇥tema', 'palabra=word'],
])('reads the card of %s', (text, entry) => {
  expect(readShown(text).entries).toEqual([entry]);
});

it('drops the markup of an older export, which has no directives', () => {
  expect(readShown('<b>perro</b>⇥dog<br />hound⏎gato⇥cat&nbsp;').entries).toEqual([
    'perro=dog hound',
    'gato=cat',
  ]);
});

it("leaves what looks like markup in a teacher's own table", () => {
  expect(readShown('Palabra⇥Pista⏎salto⇥<br>').entries).toEqual(['salto=<br>']);
});

it('decodes each entity once, and leaves what is none', () => {
  expect(decodeEntities('&#241;&#x1F600;&amp;lt; &foo; &#0; &#x110000; R&D')).toBe(
    'ñ😀&lt; &foo; &#0; &#x110000; R&D',
  );
});
