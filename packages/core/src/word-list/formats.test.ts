import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseWordList } from './index.js';
import { errorOf, readShown } from './words.fixture.js';

describe('the whole text decides its format', () => {
  it.each([
    ['gato⏎Sí, claro⏎vaca⏎mesa', ['gato', 'Sí, claro', 'vaca', 'mesa'], ['2 assumed-phrases']],
    ['gato⏎vaca: cow⏎mesa', ['gato', 'vaca=cow', 'mesa'], ['2 assumed-clues']],
    ['gato⏎vaca⇥cow⏎mesa', ['gato', 'vaca=cow', 'mesa'], ['2 assumed-clues']],
    ['tema: topic⏎gato: cat', ['tema=topic', 'gato=cat'], ['1 assumed-clues']],
    ['gato ..... cat', ['gato=cat'], ['1 assumed-clues']],
    [
      'gato        cat⏎oso polar   polar bear',
      ['gato=cat', 'oso polar=polar bear'],
      ['1 assumed-clues'],
    ],
  ])('%s', (text, entries, warnings) => {
    expect(readShown(text)).toEqual({ entries, warnings });
  });

  it.each(['⇥', ';', ',', ' - ', ': ', '|'])('cards lose their HTML beside %j', (sign) => {
    const text = `<span style="color: red; top: 0">perro</span>${sign}dog<br>hound⏎gato&nbsp;${sign}<i>cat</i>`;
    expect(readShown(text).entries).toEqual(['perro=dog hound', 'gato=cat']);
  });
});

describe('Markdown', () => {
  it.each([
    [
      '## Tema 1: Animales⏎gato: cat⏎⏎## Tema 2: Frutas⏎pera: pear',
      ['Tema 1: Animales/gato=cat', 'Tema 2: Frutas/pera=pear'],
    ],
    ['- **gato**: cat', ['gato=cat']],
    [
      '- **gato:** cat⏎- **oso polar** polar bear⏎- [ ] `pez` — [fish](https://a.b/c)',
      ['gato=cat', 'oso polar=polar bear', 'pez=fish'],
    ],
    [
      '---⏎title: Lista⏎---⏎Animales⏎========⏎* gato⏎⏎***⏎Frutas⏎---⏎1. *pera*',
      ['Animales/gato', 'Frutas/pera'],
    ],
    [
      '# Lista⏎⏎Estas son las palabras de la semana.⏎⏎- gato⏎- Sí, claro⏎- oso⏎⏎> Repásalas',
      ['gato', 'Sí, claro', 'oso'],
    ],
    [
      '# Lista⏎- Animales⏎  - gato⏎  - oso⏎- Frutas⏎  - pera',
      ['Animales/gato', 'Animales/oso', 'Frutas/pera'],
    ],
    [
      '## A⏎| Inglés | Español |⏎|:--|--:|⏎| cat | **gato** |⏎⏎## B⏎- pera: pear⏎⏎## C⏎Verbo | Forma⏎--- | ---⏎ir | voy',
      ['A/gato=cat', 'B/pera=pear', 'C/ir=voy'],
    ],
    ['# Animales⏎gato;cat⏎oso;bear', ['gato=cat', 'oso=bear']],
  ])('reads %s', (text, entries) => {
    expect(readShown(text).entries).toEqual(entries);
  });

  it('accounts for each line that it leaves out', () => {
    const text =
      '# Lista⏎Para el examen.⏎## Animales⏎- gato⏎⏎| a | b |⏎|-|-|⏎| oso | bear |⏎⏎## Fin';
    expect(readShown(text).warnings).toEqual([
      ...['1 title', '2 prose', '3 assumed-theme', '6 assumed-header', '10 assumed-theme'],
    ]);
  });
});

describe('the net', () => {
  it.each([
    ['gato, perro, oso y pato.', '1 not-a-word'],
    ['gato, perro, oso y pato', '1 not-a-word'],
    ['1. gato 2. perro 3. oso', '1 not-a-word'],
    ['gato⏎oso     bear⏎pez', '2 not-a-word'],
    ['gato⏎oso⏎estudia estas palabras.', '3 not-a-word'],
    ['Palabra;Tema⏎gato;Animales⏎pera,Frutas', '3 not-a-word'],
    ['Palabra;Pista⏎gato;cat⏎#¡REF!;bear', '3 not-a-word'],
    ['Palabra;Pista⏎gato;#N/A', '2 odd-clue'],
    ['Palabra;Pista⏎gato;un <b>felino</b>', '2 odd-clue'],
    ['Palabra;Tema⏎gato;Err:502', '2 odd-clue'],
  ])('flags %s', (text, warning) => {
    expect(readShown(text).warnings).toContain(warning);
  });

  it('leaves alone what the whole list has', () => {
    expect(readShown('Llueve mucho.⏎Hace sol.⏎Nieva.').warnings).toEqual([]);
  });
});

describe('a list that can be read in several ways', () => {
  it.each([
    ['gato ## cat⏎perro ## dog, hound', 'unknown-separator', ['gato=cat', 'perro=dog, hound']],
    ['ser / estar⏎ir / venir', 'unknown-separator', ['ser / estar', 'ir / venir']],
    [
      'Animales: gato, perro⏎Frutas: pera, uva',
      'themes-or-clues',
      ['Animales/gato', 'Animales/perro', 'Frutas/pera', 'Frutas/uva'],
    ],
    [
      'Perro: dog, hound⏎Gato: cat, kitty',
      'themes-or-clues',
      ['Perro=dog, hound', 'Gato=cat, kitty'],
    ],
    [
      'gato, oso, lobo⏎pez, ave, sol',
      'unknown-columns',
      ['gato', 'oso', 'lobo', 'pez', 'ave', 'sol'],
    ],
    [
      'Animales:⏎gato, oso, lobo⏎Frutas:⏎pera, uva, kiwi',
      'unknown-columns',
      [
        'Animales/gato',
        'Animales/oso',
        'Animales/lobo',
        'Frutas/pera',
        'Frutas/uva',
        'Frutas/kiwi',
      ],
    ],
    [
      'Casa;mesa;table⏎Casa;silla;chair',
      'unknown-columns',
      ['Casa/mesa=table', 'Casa/silla=chair'],
    ],
  ])('%s offers the right one', (text, reason, entries) => {
    const error = errorOf(text);
    expect(error.reason).toBe(reason);
    expect(error.readings.map(({ options }) => readShown(text, options).entries)).toContainEqual(
      entries,
    );
  });

  it('names the separator, and shows what each reading gives', () => {
    const { message, readings } = errorOf('gato ## cat⏎perro ## dog');
    expect(message).toContain("separator: '##'");
    expect(readings[0]).toEqual({
      options: { separator: '##' },
      entries: [
        { word: 'gato', clue: 'cat', theme: '' },
        { word: 'perro', clue: 'dog', theme: '' },
      ],
    });
  });
});

describe('any list, in any format', () => {
  const WORDS = [
    ...['gato', 'oso polar', 'ñu', 'papá', 'col·legi', 'l’àvia', 'Perú', 'ADN', '¿Qué tal?'],
    ...['Sí, claro', 'R2-D2', 'tema', 'pista', '1º de mayo', 'La Habana', 'dar de comer'],
  ];
  const CLUES = [
    'cat',
    'dog, hound',
    'a las 10:30',
    'Vive en el mar.',
    'uno; dos',
    'el "rey"',
    'A - B',
  ];
  const lists = fc
    .tuple(
      fc.shuffledSubarray(WORDS, { minLength: 4 }),
      fc.infiniteStream(fc.constantFrom(...CLUES)),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([words, clues, hasClues, hasThemes]) =>
      words.map((word, at) => ({
        word,
        clue: hasClues ? `${clues.next().value} ${'abcdefghijklmnop'[at]}` : '',
        theme: hasThemes ? (at < 2 ? 'Animales' : 'La casa') : '',
      })),
    );

  /** Each format gives its lines, as the text and the entry that it stands for. */
  const underHeadings = (heading, item) => (entries) =>
    entries.flatMap((entry, at) => [
      ...(entry.theme && entry.theme !== entries[at - 1]?.theme
        ? [[''], [heading(entry.theme)]]
        : []),
      [item(entry, at), entry],
    ]);
  const paired = (word, sign, clue) => (clue ? word + sign + clue : word);
  const sign = fc.constantFrom(': ', ' - ', ' = ', ' – ', '\t', ' ..... ');
  const marker = fc.constantFrom(
    () => '',
    () => '- ',
    () => '• ',
    (at) => `${at + 1}. `,
    (at) => `${at + 1}) `,
  );
  const quoted = (cell) => (/[",;|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const table = (head, row) => (entries) => [
    ...head.map((line) => [line]),
    ...entries.map((entry) => [row(entry), entry]),
  ];
  const FORMATS = {
    'a list or pairs': fc
      .tuple(sign, marker, fc.constantFrom('', 'Tema: '))
      .map(([sign, marker, lead]) =>
        underHeadings(
          (theme) => (lead ? lead + theme : `${theme}:`),
          ({ word, clue }, at) => marker(at) + paired(word, sign, clue),
        ),
      ),
    'a table': fc
      .constantFrom(',', ';', '\t', '|', ', ', ' ; ')
      .map((between) =>
        table([['Tema', 'Palabra', 'Pista'].join(between)], ({ word, clue, theme }) =>
          [theme, word, clue].map(quoted).join(between),
        ),
      ),
    'Markdown notes': fc
      .tuple(
        sign,
        fc.constantFrom('- ', '* ', '1. ', '- [x] '),
        fc.constantFrom('**', '__', '`'),
        fc.constantFrom('# ', '### '),
      )
      .map(([sign, bullet, stress, hashes]) =>
        underHeadings(
          (theme) => hashes + theme,
          ({ word, clue }) => bullet + paired(stress + word + stress, sign, clue),
        ),
      ),
    'a Markdown table': fc
      .constantFrom('|---|---|---|', '| :-- | :-: | --: |')
      .map((rule) =>
        table(
          ['| Palabra | Pista | Tema |', rule],
          ({ word, clue, theme }) => `| **${word}** | ${clue} | ${theme} |`,
        ),
      ),
    'flash cards': fc
      .constantFrom(['tab', '\t'], ['Semicolon', ';'], ['Comma', ','])
      .map(([name, between]) =>
        table([`#separator:${name}`, '#html:true', '#deck column:1'], ({ word, clue, theme }) =>
          [theme && `Español::${theme}`, `<b>${word}</b>`, `<div>${clue}</div>`]
            .map(quoted)
            .join(between),
        ),
      ),
  };

  function read(text, options) {
    const entries = [];
    const { warnings } = parseWordList(text, {
      ...options,
      onEntry: (entry) => entries.push(entry),
    });
    return { entries, warned: new Set(warnings.map(({ line }) => line)) };
  }

  it.each(Object.entries(FORMATS))(
    'comes back from %s, or with a warning on the line that differs',
    (_, formats) => {
      const lineEnd = fc.constantFrom('\n', '\r\n');
      const property = fc.property(lists, formats, lineEnd, (list, write, lineEnd) => {
        const lines = write(list);
        const text = lines.map(([line]) => line).join(lineEnd);
        const differing = ({ entries, warned }) =>
          lines.filter(([, meant], at) => {
            const found = entries.filter(({ line }) => line === at + 1);
            const got = found.map(({ played, clue, theme }) => ({ word: played, clue, theme }));
            return (
              JSON.stringify(got) !== JSON.stringify(meant ? [meant] : []) && !warned.has(at + 1)
            );
          });
        const { readings = [{ options: {} }] } = errorOf(text);
        // Where it asks, one of its readings must be right.
        const outcomes = readings.map(({ options }) => differing(read(text, options)));
        expect(outcomes, text).toContainEqual([]);
      });
      fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns * 5 });
    },
  );
});
