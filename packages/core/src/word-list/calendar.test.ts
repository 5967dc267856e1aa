import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALAN_ALPHABET } from '../index.js';
import { isWordListError, parseCalendar } from './index.js';
import { ENCODERS } from './words.fixture.js';

const DAYS = {
  '2027-01-06': { word: 'reyes', clue: 'Llegan de Oriente, en camello.' },
  '2027-01-17': { word: 'cañón' },
};
const NOTE = DAYS['2027-01-06'].clue;
const said = (text) =>
  parseCalendar(text).warnings.map(({ line, reason, entry, values }) => [
    line,
    reason,
    entry,
    values,
  ]);
const thrown = (text) => {
  try {
    return parseCalendar(text);
  } catch (error) {
    return isWordListError(error) ? [error.code, error.reason, error.values] : error;
  }
};

describe('dates', () => {
  it.each([
    ...['2027-04-06', '2027-4-6', '2027/04/06', '2027.04.06', '20270406', "'2027-04-06"],
    ...['2027-04-06 00:00:00', '2027-04-06T00:00:00.000Z', '2027-04-06T00:00:00+02:00'],
    ...['06/04/2027', '6/4/27', '6-4-2027', '6.4.2027', '6/4/2027 0:00', '6/4/27 12:00 a. m.'],
    ...['6-abr-27', '6 abr. 2027', '6 de abril de 2027', 'martes, 6 de abril del 2027'],
    ...['6 d’abril de 2027', 'dt. 6/4/2027', 'mar 06/04/27', '6th April 2027', '06-APR-2027'],
    ...['April 6, 2027', 'Tuesday, April 6, 2027', '2027-Apr-06'],
  ])('reads %s', (date) => {
    expect(parseCalendar(`Fecha;Palabra\n${date};gatos`)).toEqual({
      days: { '2027-04-06': { word: 'gatos' } },
      warnings: [],
    });
  });

  it('reads every day of a leap year as Intl writes it in the three languages', () => {
    const dates = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(2028, 0, day + 1)));
    const expected = dates.map((date) => date.toISOString().slice(0, 10));
    for (const locale of ['es-ES', 'es-MX', 'ca', 'en-GB', 'en-US']) {
      for (const dateStyle of ['short', 'medium', 'long', 'full']) {
        if (locale === 'en-US' && dateStyle === 'short') continue;
        const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
        const { days } = parseCalendar(dates.map((date) => `"${format(date)}",gatos`).join('\n'));
        expect([locale, dateStyle, Object.keys(days)]).toEqual([locale, dateStyle, expected]);
      }
    }
  });

  it.each([
    ...['29/02/2027', '31/4/2027', '2027-13-01', '0/1/2027', '6/1/207', '6/1', '6-ene'],
    ...['mañana', '########', '2027-01-05T23:00:00Z'],
  ])('leaves out %s, and says so', (date) => {
    const text = `fecha;palabra\n${date};gatos\n17/1/2027;cañón`;
    expect(Object.keys(parseCalendar(text).days)).toEqual(['2027-01-17']);
    expect(said(text)).toEqual([[2, 'bad-date', date, {}]]);
  });

  it.each([
    ['1/12/2027,gatos\n1/13/2027,perro', 2, '1/13/2027'],
    ['13/1/2027,gatos\n2/1/2027,perro\n1/14/27,', 3, '1/14/27'],
    ['Date (mm/dd/yyyy),Word\n1/2/2027,horse', 1, 'Date (mm/dd/yyyy)'],
  ])('refuses the month first in %j', (text, line, date) => {
    expect(thrown(text)).toEqual(['word-list-ambiguous', 'month-first', { line, date }]);
  });

  it.each([
    [['1/1/2027', '1/2/2027', '1/3/2027'], [[2, 'date-order', '1/2/2027', { date: '2027-02-01' }]]],
    [['27-01-06', '27-01-07', '27-01-08'], [[1, 'date-order', '27-01-06', { date: '2006-01-27' }]]],
    [['46393', '46394', '46395'], [[1, 'date-number', '46393', { date: '2027-01-06' }]]],
    [['1/1/27', '2/1/27', '3/1/27'], []],
    [['6/1/27', '2/5/27', '8/12/27'], []],
  ])('says what it assumed about %j', (dates, warnings) => {
    const words = ['gatos', 'perro', 'monos'];
    expect(said(dates.map((date, at) => `${date};${words[at]}`).join('\n'))).toEqual(warnings);
  });
});

describe('a date or a word that does not fit the others', () => {
  it.each([
    ['1/4/2027;gatos\n1/11/2027;perro\n2/1/2027;monos\n2/8/2027;vacas', ['1 date-order']],
    ['31/12/2026;gatos\n1/1/2026;perro', ['2 out-of-order']],
    ['27-01-06;gatos', ['1 date-order']],
    ['6/1/2027;pendiente\n7/1/2027;perro\n8/1/2027;Pendiente', ['1 not-a-word', '3 not-a-word']],
    ['jueves, 6 de enero de 2027;gatos', ['1 wrong-weekday']],
    ['Día;Fecha;Palabra;Nota\nmié;6/1/2027;gatos\nvie;7/1/2027;perro', ['3 wrong-weekday']],
    ['9/1/2027;gatos\n8/1/2027;perro\n7/1/2027;monos', []],
  ])('is flagged in %j', (text, warnings) => {
    expect(said(text).map(([line, reason]) => `${line} ${reason}`)).toEqual(warnings);
  });
});

describe('layouts', () => {
  it.each([
    `Fecha;Palabra;Nota\n6/1/2027;reyes;${NOTE}\n17/1/2027;cañón;`,
    `Pista\tParaula\tData\r\n${NOTE}\treyes\t6/1/2027\r\n\tcañón\t17/1/2027\r\n`,
    `word,date,note\nreyes,2027-01-06,"${NOTE}"\ncañón,2027-01-17`,
    `"Fecha";"Palabra";"Nota"\n"6/1/2027";"reyes";"${NOTE}"\n"17/1/2027";"cañón";""`,
    `"Fecha","Palabra","Nota"\n"6/1/2027","reyes","${NOTE}"\n"17/1/2027","cañón",""`,
    `sep=|\nFecha|Solución|Comentario\n6/1/2027|reyes|${NOTE}\n17/1/2027|cañón`,
    `Enero de 2027;;\n;;\nFECHA ; Palabra del día ; Nota\n6/1/27 ; reyes ; ${NOTE}\n\n17/1/27;cañón;`,
    `Nº;Día;Fecha;Palabra;Nota;Revisada\n1;mié;6/1/27;reyes;${NOTE};2/12/26\n2;dom;17/1/27;cañón;;2/12/26`,
    `Fecha;Palabra;Nota\n6/1/2027;reyes;${NOTE}\nFecha;Palabra;Nota\n17/1/2027;cañón`,
    `Cuándo;Palabra;Nota\n6/1/2027;reyes;${NOTE}\n17/1/2027;cañón`,
    `6/1/2027;reyes;${NOTE}\n17/1/2027;cañón`,
    `1;miércoles;${NOTE};reyes;6/1/2027\n2;domingo;;cañón;17/1/2027`,
    `6/1/2027 reyes: ${NOTE}\n17/1/2027 - cañón`,
  ])('reads %j', (text) => {
    expect(parseCalendar(text)).toEqual({ days: DAYS, warnings: [] });
  });

  it('decodes bytes as the list reader does', () => {
    const text = `Fecha;Palabra;Nota\r\n6/1/2027;reyes;${NOTE}\r\n17/1/2027;cañón`;
    const files = [Buffer.from(text), Buffer.from(text, 'latin1'), ENCODERS['UTF-16LE'](text)];
    for (const file of files) expect(parseCalendar(file).days).toEqual(DAYS);
  });

  it('names what it guessed or did not read', () => {
    expect(said('12/12/2026;Borrador\nFecha;Palabra\n6/1/2027;perro')).toEqual([
      [1, 'above-header', '12/12/2026,Borrador', {}],
    ]);
    expect(said('6/1/2027;perro;dog')).toEqual([[1, 'assumed-clues', 'perro', { clue: 'dog' }]]);
    expect(said('Fecha;Palabra;Texto\n6/1/2027;perro;Ladra')).toEqual([
      [1, 'unread-notes', 'Texto', {}],
    ]);
    expect(said('Quand;Quoi\n6/1/2027;perro')).toEqual([[1, 'title', 'Quand,Quoi', {}]]);
    expect(said('Fecha,Palabra,Nota\n6/1/2027,perro,Ladra, y muerde')).toEqual([
      [2, 'extra-cells', 'perro', {}],
    ]);
  });

  it.each([
    ['', 'word-list-empty', 'no-days', {}],
    ['Día;Fecha;Palabra', 'word-list-empty', 'no-days', {}],
    ['gatos\nperro', 'word-list-empty', 'no-days', {}],
    ['Fecha;Palabra\n6-ene;reyes', 'word-list-empty', 'no-days', {}],
    ['Fecha;Palabra;Palabra\n6/1/27;a;b', 'word-list-ambiguous', 'calendar-columns', { line: 1 }],
    ['6/1/27;7/1/27;reyes', 'word-list-ambiguous', 'calendar-columns', { line: 1 }],
    ['6/1/27;reyes\n7/1/27;"gatos', 'word-list-ambiguous', 'open-quote', { line: 2 }],
    ['%PDF-1.7', 'word-list-not-text', 'not-text', {}],
  ])('refuses %j', (text, ...error) => {
    expect(thrown(text)).toEqual(error);
  });
});

describe('rows', () => {
  it('keeps those that can be played, and accounts for each other one', () => {
    const text = [
      'Fecha;Palabra;Nota',
      '6/1/2027;reyes',
      '2027-01-06;magos',
      '7/1/2027;;Falta',
      ';gatos',
      'FEBRERO',
      '1/2/2027;oso polar',
      '2/2/2027;la vela',
      `3/2/2027;REYES;${'a'.repeat(301)}`,
      '4/2/2027;ca\ufffdón',
    ].join('\n');
    expect(parseCalendar(text).days).toEqual({
      '2027-01-06': { word: 'reyes' },
      '2027-02-02': { word: 'vela' },
      '2027-02-03': { word: 'REYES', clue: `${'a'.repeat(299)}…` },
    });
    expect(said(text)).toEqual([
      [3, 'repeated-date', 'magos', { date: '2027-01-06', word: 'reyes' }],
      [4, 'no-word', '7/1/2027', {}],
      [5, 'no-date', 'gatos', {}],
      [6, 'no-date', 'FEBRERO', {}],
      [7, 'not-one-word', 'oso polar', { max: 30 }],
      [8, 'shortened', 'la vela', { word: 'vela' }],
      [9, 'repeated-word', 'REYES', { date: '2027-01-06' }],
      [9, 'long-clue', 'REYES', { max: 300 }],
      [10, 'damaged', 'ca\ufffdón', {}],
    ]);
  });

  it("follows the alphabet's language, and refuses other options", () => {
    const { days } = parseCalendar('6/1/27;l’àvia\n7/1/27;col·legi', {
      alphabet: CATALAN_ALPHABET,
    });
    expect(Object.values(days)).toEqual([{ word: 'àvia' }, { word: 'col·legi' }]);
    expect(() => parseCalendar('6/1/27;reyes', { theme: 'x' })).toThrow('options.theme');
  });

  it('gives any mixture either real days with words or an error of its own', () => {
    const piece = fc.constantFrom(
      ...['6/1/2027', '2027-02-30', '1/13/27', '46393', '6 de enero de 27', ' 0:00', '9', '/'],
      ...['Fecha', 'Palabra', 'Nota', 'gatos', 'lunes', '__proto__', '\ud83d', ': ', ' '],
      ...['\n', '\n', '\n', ';', ';', ';', ',', '\t', '"'],
    );
    const isSound = ([date, { word }]) =>
      new Date(date).toISOString().startsWith(date) && /^\p{L}+$/u.test(word);
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
        const read = thrown(pieces.join(''));
        expect(Array.isArray(read) || Object.entries(read.days).every(isSound)).toBe(true);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns * 20 },
    );
  });
});
