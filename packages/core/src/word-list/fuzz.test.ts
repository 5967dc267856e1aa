import fc from 'fast-check';
import { it } from 'vitest';
import { expectSound } from '../../test/word-lists/sound.js';
import { parseWordList } from './index.js';

const piece = fc.constantFrom(
  ...[
    'perro',
    'Gato',
    'ANIMALES',
    'el ',
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\t',
    '\t',
    ',',
    ', ',
    ';',
    '|',
  ],
  ...[
    '"',
    ': ',
    ':',
    ' - ',
    '=',
    '1. ',
    '2',
    '•',
    'a)',
    ' (f.)',
    '(',
    ')',
    '/a',
    ', -a',
    '# ',
    '**',
  ],
  ...['Palabra', 'Tema', 'Pista', 'Español', 'Inglés', 'Término', '__proto__', '\u0301', '\ud83d'],
  ...['<b>', '<br>', '&#1;', '&#x301;', '&#10;', '&nbsp;', '{{c1::', '}}', '[sound:', ']', '::'],
);
const preamble = fc.constantFrom(
  ...['', '', '', 'sep=;\n', '#separator:tab\n#html:true\n', '#separator:space\n#columns:'],
  ...['#deck column:1\n', '#deck column:-3\n#guid column:1e9\n', '#separator:colon\n'],
);
const column = fc.constantFrom(undefined, 0, 1, 2, 'Pista', 'Gato');
const columns = fc.oneof(
  { weight: 4, arbitrary: fc.constant(undefined) },
  fc.record({ word: column, clue: column, theme: column }),
);

it('gives any mixture of formats either a list that plays or an error of its own', async () => {
  await fc.assert(
    fc.asyncProperty(
      preamble,
      fc.array(piece, { maxLength: 30, size: 'max' }),
      columns,
      (start, pieces, chosen) =>
        expectSound(() => parseWordList(start + pieces.join(''), { columns: chosen })),
    ),
    { numRuns: fc.readConfigureGlobal().numRuns * 40 },
  );
});
