import { describe, expect, it } from 'vitest';
import { commandsWithPronoun } from './commands.js';
import { leaks } from './leaks.js';
import { regularPlural } from './plural.js';

it.each([
  ['bohío', 'bohíos'],
  ['ceibal', 'ceibales'],
  ['agutí', 'agutíes'],
  ['arcaz', 'arcaces'],
  ['iritis', null],
  ['seltz', null],
  ['abetar', null],
  ['irarse', null],
])('the regular plural of %s is %s', (word, plural) => {
  expect(regularPlural(word)).toBe(plural);
});

describe('commands with a pronoun', () => {
  const commands = (infinitive, forms, ...pronouns) =>
    commandsWithPronoun({ infinitive, forms: forms.split(' '), pronouns });

  it('are made for tú, usted, ustedes and vosotros, from the present alone', () => {
    const forms = 'quiere quieren quiera quieran quered quería querían quise quisiera quisieran';
    expect(commands('querer', forms, 'lo')).toEqual([
      'quierelo',
      'quieralo',
      'quieranlo',
      'queredlo',
    ]);
  });

  it('take a reflexive pronoun only of their own person', () => {
    expect(commands('lavar', 'lava lavan lave laven lavad', 'te', 'se')).toEqual([
      'lavate',
      'lavese',
      'lavense',
    ]);
  });

  it('are not made where the command is irregular, or the infinitive takes no pronoun', () => {
    expect(commands('deshacer', 'deshace deshacen', 'lo')).toEqual([]);
    expect(commands('nacer', 'nace nacen')).toEqual([]);
  });
});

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
  expect(leaks(entry, meaning)).toEqual(words);
});
