import { describe, expect, it } from 'vitest';
import { commandsWithPronoun } from './commands.js';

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
