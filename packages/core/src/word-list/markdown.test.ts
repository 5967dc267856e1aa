import { expect, it } from 'vitest';
import { isMarkdown } from './markdown.js';
import { errorOf, inShort, unshown, warningsOf, reads } from './words.fixture.js';

it.each([
  '# a',
  '   ## a',
  '- [ ] a',
  '* [x] a',
  '> a',
  'a⏎===',
  '**a**',
  '__ab__',
  '[a](b)',
  'a⏎-  *b*',
  '+ `a`',
  'a|b⏎-|-',
])('sees Markdown in %j', (text) => {
  expect(isMarkdown(unshown(text), () => false)).toBe(true);
});

it.each([
  'a # b',
  'a > b',
  'a⏎=',
  'a⏎=== b',
  'a ** b',
  '__ __',
  'a - *b',
  '- * a',
  'a [ ] b',
  '- [y] a',
  '| - a',
])('sees none in %j', (text) => {
  expect(isMarkdown(unshown(text), () => false)).toBe(false);
});

const TWO = 'Cielo/sol; Agua/mar';

it.each([
  ['Cielo⏎===⏎sol⏎Agua⏎---⏎mar', `${TWO} | 1 assumed-theme, 4 assumed-theme`],
  ['**Cielo**⏎- sol⏎**Agua**:⏎- mar', `${TWO} | 1 assumed-theme, 3 assumed-theme`],
  [
    '**Cielo**⏎el **sol**⏎**Agua**⏎mar',
    'Cielo/el sol; Agua/mar | 1 assumed-theme, 3 assumed-theme',
  ],
  [
    '# Cielo⏎**sol** sun⏎# Agua⏎**mar** sea',
    'Cielo/sol=sun; Agua/mar=sea | 1 assumed-theme, 2 assumed-clues, 3 assumed-theme',
  ],
  [
    '**Cielo**⏎**sol** sun⏎**Agua**⏎- **mar** sea',
    'Cielo/sol=sun; Agua/mar=sea | 1 assumed-theme, 2 assumed-clues, 3 assumed-theme',
  ],
  ['# Cielo⏎**sol**⏎# Agua⏎**mar**', `${TWO} | 1 assumed-theme, 3 assumed-theme`],
  [
    '**Lista**⏎**Cielo**⏎- sol⏎**Agua**⏎- mar',
    `${TWO} | 1 title, 2 assumed-theme, 4 assumed-theme`,
  ],
  ['**luna**⏎**Cielo**⏎sol', 'luna; Cielo/sol | 2 assumed-theme'],
  [
    'Cielo:⏎**sol** sun⏎**Agua**⏎**mar** sea',
    'Cielo/sol=sun; Agua/mar=sea | 1 assumed-theme, 2 assumed-clues, 3 assumed-theme',
  ],
  ['## Tema: Cielo ##⏎sol⏎## Agua :⏎mar', `${TWO} | 1 assumed-theme, 3 assumed-theme`],
  ['sol⏎# Mi tema: la nota # uno⏎mar', 'sol; Mi tema: la nota # uno/mar | 2 assumed-theme'],
  [
    '# Lista⏎10. Cielo⏎   1) sol⏎11.  Agua⏎   - [x]  mar',
    `${TWO} | 1 title, 2 assumed-theme, 4 assumed-theme`,
  ],
  [
    '# Vacío⏎⏎# Cielo⏎sol⏎# Agua⏎| Palabra |⏎|-|⏎| mar |',
    `${TWO} | 1 title, 3 assumed-theme, 5 assumed-theme`,
  ],
])('finds the headings of %s', reads);

it.each([
  ['**sol**⏎**mar**⏎**pez**', 'sol; mar; pez'],
  ['**sol**⏎⏎**mar**⏎⏎**pez**⏎', 'sol; mar; pez'],
  ['__sol__ sun⏎__mar__  sea⏎__pez:__ fish', 'sol=sun; mar=sea; pez=fish | 1 assumed-clues'],
  ['el **sol** brilla⏎do # mayor', 'el sol brilla; do # mayor | 2 not-a-word'],
  ['- *sol* ![un sol](sol.png)⏎- oso&#10;polar', 'sol; oso polar'],
  ['- *sol*⏎Luna⏎- mar', 'sol; Luna; mar'],
  ['*a* **quien madruga, Dios le ayuda.**', 'a quien madruga; Dios le ayuda.'],
  ['| | |⏎|-|-|⏎|sol|sun|⏎|mar|sea|', 'sol=sun; mar=sea | 3 assumed-clues'],
  ['| Uno | Dos |⏎|-|-|⏎|sol|sun|', 'sol=sun | 1 assumed-header'],
  ['| Uno |⏎|-|⏎|sol|sun|', 'sol | 1 assumed-header, 3 extra-cells'],
])('finds the entries of %s', reads);

it.each(['  * * *', '___', '[el sol]: https://example.test', '<!-- una nota: larga. -->', '-----'])(
  'passes over the line %j',
  (line) => {
    expect(inShort(`- *sol*⏎⏎${line}⏎- mar`)).toBe('sol; mar');
  },
);

it.each([
  ['sol⏎mar ---', 'sol; mar ---'],
  ['sol⏎--- mar', 'sol; --- mar'],
  ['sol⏎abc', 'sol; abc'],
])('takes no rule for an underline in %s', (text, entries) => {
  expect(inShort(`# Lista⏎${text}`).split(' | ')[0]).toBe(entries);
});

it('passes over front matter, and keeps the numbers of the lines', () => {
  const matter = '---⏎title: Mi lista⏎made-on: hoy⏎tags:⏎  - uno⏎- dos⏎---';
  expect(inShort(`${matter}⏎# Lista⏎sol`)).toBe('sol | 8 title');
});

it.each([
  ['> una cita', 'una cita'],
  ['> >cita', 'cita'],
  ['>> cita', 'cita'],
  ['Para el lunes.', 'Para el lunes.'],
  ['una frase con seis palabras justas', 'una frase con seis palabras justas'],
])('leaves out the remark %j beside items', (line, entry) => {
  expect(warningsOf(`${line}⏎- *sol*`)).toMatchObject([{ line: 1, reason: 'prose', entry }]);
});

it.each([
  ['una frase con cinco palabras⏎- *sol*', 'una frase con cinco palabras'],
  ['- una frase con seis palabras justas⏎- *sol*', 'una frase con seis palabras justas'],
  ['una frase con seis palabras justas⏎**el** *sol*', 'una frase con seis palabras justas'],
  ['- *a* > b⏎- sol', 'a > b'],
])('keeps the first line of %s', (text, entry) => {
  expect(inShort(text).split('; ')[0]).toBe(entry);
});

it.each(['| Uno | Dos | Tres |⏎|-|-|-|⏎|a|b|c|', '| Uno | Pista |⏎|-|-|⏎|a|b|'])(
  'asks for the columns of %s',
  (text) => {
    expect(errorOf(text).reason).toBe('unknown-columns');
  },
);

it('takes neither a table with a header nor flash cards for Markdown', () => {
  expect(inShort('Palabra,Pista⏎potencia,2**3')).toBe('potencia=2**3 | 2 odd-clue');
  expect(inShort('#separator:tab⏎potencia⇥2**3')).toBe(
    'potencia=2**3 | 2 assumed-clues, 2 odd-clue',
  );
});
