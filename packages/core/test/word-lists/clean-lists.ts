import fc from 'fast-check';

/** Among them, words that look like a header, a title, numbering or a note. */
const WORDS = [
  ...['gato', 'oso polar', 'ñu', 'papa', 'papá', 'pingüino', 'col·legi', 'l’àvia', 'plaça', 'a'],
  ...['Perú', 'ADN', 'La Habana', 'J. Cortázar', '¿Qué tal?', 'R2-D2', '3-D', '1º de mayo'],
  ...['término', 'pista', 'español', 'Inglés', 'unidad', 'Definición', '101 dálmatas', 'a. C.'],
];
const words = fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 7 });
const delimiter = fc.constantFrom(',', ', ', ';', '; ', '\t', '|', ' | ');

const column = fc
  .tuple(
    words,
    fc.constantFrom('', 'Palabra\n', 'WORDS:\n'),
    fc.constantFrom('', '- ', '• ', '1. ', '12) ', ' ', ';'),
    fc.constantFrom('', ' ', ',', ';;', '\t'),
  )
  .map(
    ([all, header, before, after]) => header + all.map((word) => before + word + after).join('\n'),
  );

const line = fc
  .tuple(words, delimiter, fc.constantFrom('', 'Mot\n', '\n\t'))
  .map(([all, between, before]) => before + all.join(between));

const wrapped = fc
  .tuple(words, fc.nat(6))
  .map(([all, at]) => all.map((word, place) => (place === at ? `\n${word}` : word)).join(', '));

const table = fc
  .tuple(
    words,
    delimiter,
    fc.shuffledSubarray(['Pista', 'Inglés', 'Unidad', 'Nota', 'Definición', 'Término'], {
      maxLength: 3,
    }),
    fc.array(fc.constantFrom('Animales', 'animales.', 'Tema 2', '3', '"A, B"'), {
      minLength: 7,
      maxLength: 7,
    }),
    fc.constantFrom('', 'Vocabulario\n\n'),
    fc.boolean(),
  )
  .map(([all, between, others, themes, title, isReversed]) => {
    const rows = all.map((word, place) => [word, themes[place], ...others.map(() => 'x: y')]);
    const lines = [['Palabra', 'Tema', ...others], ...rows].map((cells) =>
      (isReversed ? cells.toReversed() : cells).join(between),
    );
    return title + lines.join('\n');
  });

/** Lists in the forms that the first release reads. */
export const cleanLists = fc
  .tuple(
    fc.oneof(column, line, wrapped, table),
    fc.constantFrom('\n', '\r\n', '\n\n'),
    fc.boolean(),
  )
  .map(([text, lineEnd, isEnded]) => `${text}${isEnded ? '\n' : ''}`.replaceAll('\n', lineEnd));
