import { expect, it } from 'vitest';
import { spanish } from './es/spanish.js';
import { leaks } from './leaks.js';

it.each([
  ['árbol', 'Un ARBOL alto.', ['ARBOL']],
  ['pan', 'Los panes, en una pantalla.', ['panes']],
  ['gato', 'Macho de la gata.', ['gata']],
  ['zapatería', 'Tienda de zapatos.', ['zapatos']],
  ['soñar', 'Tener un sueño.', ['sueño']],
  ['pesca', 'Lo que hace un pesquero.', ['pesquero']],
  ['oso de peluche', 'Un oso de trapo.', ['oso']],
  ['carta', 'Papel caro que va por correo.', []],
])('"%s" in "%s" is given away by %j', (entry, meaning, words) => {
  expect(leaks(spanish, entry, meaning)).toEqual(words);
});
