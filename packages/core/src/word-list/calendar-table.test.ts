import { describe, expect, it } from 'vitest';
import { parseCalendar } from './index.js';
import { unshown } from './words.fixture.js';

/** The days as `MM-DD word=note`, then `|` and any warnings. */
function inShort(text) {
  const { days, warnings } = parseCalendar(unshown(text));
  const entries = Object.entries(days).map(
    ([date, { word, clue }]) => `${date.slice(5)} ${word}${clue ? `=${clue}` : ''}`,
  );
  const said = warnings.map(({ line, reason, values }) =>
    [line, reason, ...Object.values(values)].join(' '),
  );
  return [entries.join('; '), said.join(', ')].filter(Boolean).join(' | ');
}
const failure = (reason, message) =>
  expect.objectContaining({ reason, message: expect.stringMatching(message) });

it.each([
  ['16/10/2027 reyes', '10-16 reyes'],
  ['6/1/2027:reyes', '01-06 reyes'],
  ['6/1/2027;L;reyes', '01-06 reyes'],
  [
    '6/1/2027;palabra;una nota⏎7/1/2027;palabra;nota',
    '01-06 palabra=una nota; 01-07 palabra=nota | 1 assumed-clues una nota, 2 repeated-word 2027-01-06',
  ],
  ['6/1/2027;reyes⏎7/1/2027;123', '01-06 reyes | 2 not-one-word 30'],
  ['6/1/2027;reyes;de Oriente;por Ana', '01-06 reyes=de Oriente | 1 assumed-clues de Oriente'],
  ['Fecha;Nota⏎6/1/2027;Magos', '01-06 Magos | 1 assumed-header Nota'],
  ['Palabra del día⏎6/1/2027;reyes', '01-06 reyes'],
  ['Cuándo;Palabra⏎6/1/2027;reyes', '01-06 reyes'],
  ['Día;especial⏎Fecha;Autor;Palabra;Nota⏎6/1/2027;ana;reyes', '01-06 reyes | 1 above-header'],
  ['6/1/2027;reyes⏎Nota;sin fecha⏎7/1/2027;gatos', '01-06 reyes; 01-07 gatos | 2 bad-date'],
  ['Nota;Fecha;Palabra;Autor⏎Magos;6/1/2027;reyes;ana', '01-06 reyes=Magos'],
  ['Fecha;Palabra;Nota;Comentario⏎6/1/2027;reyes;Magos;no', '01-06 reyes=Magos | 1 unread-notes'],
  ['Fecha;Autor;Solución;Nota⏎6/1/2027;ana;reyes', '01-06 reyes'],
  ['Fecha;Autor;Palabra del día;Nota⏎6/1/2027;ana;reyes', '01-06 reyes'],
  ['Fecha;Palabra;Nota⏎6/1/2027;martes;lunes', '01-06 martes=lunes'],
  ['lunes 6/1/2027;reyes', '01-06 reyes | 1 wrong-weekday 2027-01-06'],
])('reads %s', (text, expected) => {
  expect(inShort(text)).toBe(expected);
});

it.each([
  'Palabra;Nota⏎reyes;Magos',
  'Cuándo;Palabra⏎mañana;reyes',
  'Fecha;Nota⏎mañana;Magos',
  '6/1/2027;12',
])('asks for the columns of %s', (text) => {
  expect(() => inShort(text)).toThrow(failure('calendar-columns', /^Line 1: .*"date,word,note"/));
});

it.each(['Date (m/d/yy)', 'Date (mm - dd - yyyy)'])(
  'refuses the header %s, and says what to write',
  (name) => {
    expect(() => inShort(`${name};Word⏎1/2/2027;reyes`)).toThrow(
      failure('month-first', /^Line 1: "Date .*month before the day\. .*31\/01\/2027/),
    );
  },
);

it('says that it has no day, why, and what a row is like', () => {
  expect(() => inShort('sep=,⏎6/1/2027;reyes')).toThrow(
    failure('no-days', /^The calendar has no playable day\. Put .*"31\/01\/2027;gatos"\.$/),
  );
  expect(() => inShort('6/1/2027;r2d2 ya')).toThrow(
    failure('no-days', /day\. Line 1, "r2d2 ya": .*letters\. Put/),
  );
  expect(() => parseCalendar('', { alphabet: 1 })).toThrow(
    expect.objectContaining({ code: 'invalid-options' }),
  );
});

it.each([
  ['TBD', true],
  ['xx', true],
  ['x', false],
  ['tbe', false],
  ['dependiente', false],
  ['pendientes', false],
])('takes %s for a placeholder: %s', (word, isPlaceholder) => {
  expect(inShort(`Fecha;Palabra⏎6/1/2027;${word}`).includes('not-a-word')).toBe(isPlaceholder);
});

describe('the order of the dates', () => {
  const doubts = (...dates) =>
    inShort(dates.map((date, index) => `${date};gato${'abcdef'[index]}`).join('⏎')).split(' | ')[1];
  const inJanuary = (...days) => doubts(...days.map((day) => `2027-01-${day}`));

  it('is earliest first, unless half of them fall', () => {
    expect(inJanuary(20, 21, 15, 22, 16, 23)).toBe(
      '3 out-of-order 2027-01-15, 5 out-of-order 2027-01-16',
    );
    expect(inJanuary(23, 22, 24, 21)).toBe('3 out-of-order 2027-01-24');
  });

  it('is in doubt for a lone date only if the other reading brings it out of the past', () => {
    expect(['26-01-01', '1/1/25', '27/1/27'].map((date) => doubts(date))).toEqual([
      '1 date-order 2001-01-26',
      undefined,
      undefined,
    ]);
  });
});
