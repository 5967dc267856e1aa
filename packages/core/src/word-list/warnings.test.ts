import { expect, it } from 'vitest';
import { RecreoError } from '../index.js';
import { collection } from './collect.js';
import { isWordListError, MAX_WORD_LIST_BYTES, parseWordList } from './index.js';
import { wordListSetup } from './options.js';
import { firstUnplayable, warningOf } from './warnings.js';
import { errorOf, inShort, warningsOf } from './words.fixture.js';

/** Programs choose by the code whether an entry was left out. */
const REASONS = {
  duplicate: 'repeated repeated-date',
  unplayable: 'too-long damaged no-letters no-word not-one-word bad-date',
  ignored: `above-header unread-columns title prose damaged-clue hidden-sheet unread-sheet no-value
    more no-date unread-notes`,
  'no-theme': 'no-theme',
  doubtful: `not-a-word odd-clue extra-cells assumed-header assumed-clues assumed-phrases
    assumed-numbering assumed-theme maybe-heading no-clue long-clue note shortened true-or-false
    repeated-word date-order out-of-order wrong-weekday date-number`,
};

it.each(Object.entries(REASONS))('gives the code %s and a sentence to its reasons', (code, all) => {
  for (const reason of all.split(/\s+/))
    expect(warningOf(reason, 1, 'sol')).toMatchObject({
      code,
      message: expect.stringMatching(/^[A-Z].+\.$/),
    });
});

it('explains an empty list by its first entry that cannot be played', () => {
  const warnings = [warningOf('title', 1, 'Lista'), warningOf('no-letters', 2, '12')];
  expect(firstUnplayable(warnings)).toBe('Line 2, "12": No letter of the alphabet.');
});

it.each([
  ['sol⏎mesa (f.)⏎mar⏎silla (f.)', [[2, 'note', { word: 'mesa' }]]],
  [`sol⏎${'a'.repeat(201)}`, [[2, 'too-long', { max: 200 }]]],
  [`sol⏎mar (${'a'.repeat(495)})`, [[2, 'too-long', { max: 200 }]]],
  [
    `sol⏎mar (${'a'.repeat(494)})`,
    [
      [2, 'note', { word: 'mar' }],
      [2, 'long-clue', { max: 300 }],
    ],
  ],
  ['Palabra;Tema⏎sol;#REF!', [[2, 'odd-clue', { clue: '#REF!' }]]],
  ['Palabra;Pista⏎sol;#REF!', [[2, 'odd-clue', { clue: '#REF!' }]]],
  ['1 sol⏎2 mar', [[1, 'assumed-numbering', { word: 'sol' }]]],
  ['sol: sun⏎mar: sea', [[1, 'assumed-clues', { clue: 'sun' }]]],
  ['Inglés;Español⏎sun;sol', [[1, 'assumed-header', { word: 'Español' }]]],
  [
    '#separator:tab⏎#columns:Front⇥Back⏎pez⏎⇥sea⏎sol⇥sun',
    [
      [5, 'assumed-clues', { clue: 'sun' }],
      [4, 'no-word', {}],
    ],
  ],
])('has the values that a sentence needs: %#', (text, expected) => {
  expect(warningsOf(text).map(({ line, reason, values }) => [line, reason, values])).toEqual(
    expected,
  );
});

it('adds what its collector shares to the values of a warning', () => {
  const { collector, finish } = collection(wordListSetup({}));
  collector({ sheet: 'Uno' }).add({ line: 1, word: 'mesa (f.)' });
  expect(finish().warnings[0].values).toEqual({ sheet: 'Uno', word: 'mesa' });
});

it('keeps words and themes apart that only capitals would join', () => {
  expect(inShort('Palabra;Tema⏎maße;Maße⏎masse;Maße⏎masse;Masse')).toBe(
    'Maße/maße; Maße/masse; Masse/masse',
  );
});

it('gives clues that a caller can change', () => {
  const [{ clues }] = parseWordList('sol: sun\nmar: sea').themes;
  clues.sol = 'star';
  delete clues.mar;
  expect(clues).toEqual({ sol: 'star' });
});

it('cuts a long clue at a whole character', () => {
  const clue = `😀${'a'.repeat(296)}😀😀`;
  expect(parseWordList(`sol: ${clue}`).themes[0].clues.sol).toBe(`😀${'a'.repeat(296)}…`);
});

it('shows only the start of a large table in an error', () => {
  const line = ['', 'a'.repeat(201), ...'bcdefghijklmnopqrstuvwxyz'.repeat(2)].join(';');
  const { rows, message } = errorOf(`${line}⏎${line}`);
  expect([rows[0].length, rows[0][1].length]).toEqual([50, 200]);
  expect(message).toMatch(/^Line 1: "a+…?"?…?, "b", "c", "d": several cells/);
});

it('knows its own errors from any other', () => {
  const others = [
    Object.assign(new Error('no'), { reason: 'empty', code: 'word-list-empty' }),
    Object.assign(new RecreoError('invalid-options', 'no'), { reason: 'empty' }),
    new RecreoError('word-list-empty', 'no'),
    null,
  ];
  expect([errorOf(''), ...others].map(isWordListError)).toEqual([true, false, false, false, false]);
});

it('names the limit, the input or the option that is wrong', () => {
  expect(errorOf('a'.repeat(MAX_WORD_LIST_BYTES + 1))).toMatchObject({
    values: { max: 5 },
    readings: [],
  });
  expect(() => parseWordList(7)).toThrow('input: expected text or bytes');
  expect(errorOf('sol', { sheets: [] }).message).toContain('options.sheets: expected an object');
  expect(errorOf('sol', { sheets: { Uno: { word: -1 } } }).message).toContain(
    'options.sheets.Uno.word',
  );
  expect(wordListSetup({ sheets: { Uno: null } }).sheets).toEqual({ Uno: null });
});
