import { unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectSound } from '../../test/word-lists/sound.js';
import {
  cell,
  fixture,
  inline,
  ods,
  odsOf,
  read,
  refusal,
  row,
  sheet,
  xlsx,
  xlsxParts,
  zipped,
} from '../../test/word-lists/workbooks.js';
import { isWorkbook, MAX_WORKBOOK_BYTES, parseWorkbook } from './index.js';

describe.each(['xlsx', 'ods'])('an .%s file from LibreOffice', (kind) => {
  it('gives what its cells show', async () => {
    expect(await read(fixture(`table.${kind}`))).toEqual({
      entries: [
        ...[
          'Animales/perro=Ladra',
          'Animales/oso polar=Blanco y grande',
          'Animales/ñu=Cuernos & <barba>',
        ],
        ...[
          'Frutas/pera=pera',
          'Frutas/limón=Es ácido',
          '4/doce=12',
          '4/décimas=0.3',
          '4/mitad=50%',
        ],
        ...['4/Reyes=2027-01-06', '4/infinito', '4/cierto=TRUE', '4/nada'],
      ],
      warnings: ['Hoja1 11 repeated', 'Hoja1 17 no-value', 'Hoja1 18 true-or-false'],
    });
  });

  it('makes themes of its sheets, and says which it leaves out', async () => {
    expect(await read(fixture(`sheets.${kind}`))).toEqual({
      entries: [
        ...['Animales/el perro=dog', 'Animales/el gato=cat', 'Frutas/pera', 'Frutas/uva'],
        ...['Cocina/horno=Asa', 'Baño/ducha=Moja'],
      ],
      warnings: [
        ...[
          'Instrucciones 0 unread-sheet',
          'Animales 1 assumed-header',
          'Animales 2 assumed-theme',
        ],
        ...['Frutas 2 assumed-theme', 'Casa 2 assumed-theme', 'Casa 4 assumed-theme'],
        ...['Notas 0 unread-sheet', 'Examen 0 hidden-sheet'],
      ],
    });
  });

  it('takes the options of a word list', async () => {
    const options = { columns: { word: 'Inglés', clue: 'Español' } };
    const { entries } = await read(Uint8Array.from(fixture(`sheets.${kind}`)).buffer, options);
    expect(entries.slice(0, 3)).toEqual([
      'Animales/dog=el perro',
      'Animales/cat=el gato',
      'Frutas/pera',
    ]);
  });

  it('is never misread when its bytes are damaged', async () => {
    const file = fixture(`table.${kind}`);
    const whole = await read(file);
    const damage = fc.tuple(
      fc.nat(file.length - 1),
      fc.integer({ min: 1, max: 255 }),
      fc.boolean(),
    );
    await fc.assert(
      fc.asyncProperty(fc.noBias(damage), async ([at, bits, isCut]) => {
        const copy = Uint8Array.from(isCut ? file.subarray(0, at) : file);
        copy[at] ^= bits;
        const outcome = await read(copy).catch((error) => error);
        if (outcome instanceof Error)
          expect(outcome.code).toMatch(/^word-list-(not-text|too-large)$/);
        else expect(outcome).toEqual(whole);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns * 3 },
    );
  });

  it('gives a list that plays, or an error of its own, when its XML is changed', async () => {
    const parts = Object.entries(unzipSync(fixture(`table.${kind}`)))
      .filter(([name]) => /^(xl|_rels|content)/.test(name))
      .map(([name, bytes]) => [
        name,
        Buffer.from(bytes)
          .toString()
          .split(/(?=["<])|(?<=[">])/),
      ]);
    const token = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e99',
      '99999',
      'NaN',
      'ZZZ9',
      '<',
      '"',
      '&#0;',
      '__proto__',
      's',
      'b',
    );
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), token), { minLength: 1, maxLength: 4 });
    const places = parts.flatMap(([, tokens], part) =>
      tokens.flatMap((text, at) => (/^["<]|=$/.test(text) ? [] : [`${part} ${at}`])),
    );
    await fc.assert(
      fc.asyncProperty(edits, (changes) => {
        const changed = new Map(changes.map(([at, text]) => [places[at % places.length], text]));
        const texts = parts.map(([name, tokens], part) => [
          name,
          tokens.map((text, at) => changed.get(`${part} ${at}`) ?? text).join(''),
        ]);
        return expectSound(() => parseWorkbook(zipped(Object.fromEntries(texts), 0)));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns * 3 },
    );
  });
});

describe('what other programs write', () => {
  const clued = (clue, others?) =>
    read(
      xlsx(
        `<row>${inline('word')}${inline('clue')}</row><row>${inline('sol')}${clue}</row>`,
        others,
      ),
    );
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="0 &quot;días&quot;;[Red]0"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="164"/></cellXfs>';

  it.each([
    [inline('a_x000D_&#10;b &#x1F600;'), 'a b 😀'],
    [inline('<![CDATA[a & <c>]]>'), 'a & <c>'],
    ['<c t="inlineStr"><v>astro</v><is><t>astro</t></is></c>', 'astro'],
    ['<c t="s"><v>0</v></c>', 'astro'],
    ['<c><v>0.30000000000000004</v></c>', '0.3'],
    ['<c s="1"><v>46393</v></c>', '2027-01-06'],
    ['<c s="2"><v>0.4375</v></c>', '10:30'],
    ['<c s="3"><v>7</v></c>', '7'],
  ])('reads the cell %s', async (written, clue) => {
    const strings = '<si><r><t>as</t></r>\n<r><t>tro</t></r><rPh><t>x</t></rPh></si>';
    expect(await clued(written, { strings, styles })).toEqual({
      entries: [`sol=${clue}`],
      warnings: [],
    });
  });

  it('counts days from 1904 where the workbook does', async () => {
    const settings = '<x:workbookPr date1904="1"/>';
    expect((await clued('<c s="1"><v>1</v></c>', { styles, settings })).entries).toEqual([
      'sol=1904-01-02',
    ]);
  });

  it('warns of a formula that was never calculated', async () => {
    expect(await clued('<c><f>A1</f><v/></c>')).toEqual({
      entries: ['sol'],
      warnings: ['Hoja1 2 no-value'],
    });
  });

  it('goes through no empty repeat, and keeps the numbers of the rows', async () => {
    const blank = cell('', 16_384);
    const file = ods(row(blank, 1000) + row(cell('sol') + blank, 2) + row(blank, 1_048_576));
    expect(await read(file)).toEqual({ entries: ['sol'], warnings: ['Hoja1 1002 repeated'] });
  });

  it('reads words that are all in merged cells', async () => {
    const after = '<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A2:B2"/></mergeCells>';
    const file = xlsx(`<row>${inline('sol')}</row><row>${inline('mar')}</row>`, { after });
    expect((await read(file)).entries).toEqual(['sol', 'mar']);
  });
});

it('makes no theme of a sheet that was never named, or that has a theme column', async () => {
  const file = odsOf(sheet('Hoja 1', 'sol') + sheet('Lista', 'Palabra;Tema', 'mar;', 'pez;Agua'));
  expect((await read(file)).entries).toEqual(['sol', 'mar', 'Agua/pez']);
});

it('leaves out a sheet of notes only beside one that is surely a list', async () => {
  const notes = sheet('Read me', 'Exported today');
  expect(await read(odsOf(notes + sheet('Lista', 'Palabra', 'sol')))).toEqual({
    entries: ['sol'],
    warnings: ['Read me 0 unread-sheet'],
  });
  expect((await read(odsOf(sheet('Notas', 'do', 're')))).entries).toEqual(['do', 're']);
});

it('asks for columns, with the sheet and its rows', async () => {
  const file = odsOf(sheet('Uno', 'sol') + sheet('Dos', 'a;b;c', 'd;e;f'));
  expect(await refusal(file)).toMatchObject({
    code: 'word-list-ambiguous',
    values: { sheet: 'Dos', line: 1 },
    rows: [[...'abc'], [...'def']],
  });
  expect((await refusal(file, { columns: { word: 'Palbra' } })).reason).toBe('missing-column');
  expect((await read(file, { columns: { word: 2 } })).entries).toEqual([
    'Uno/sol',
    'Dos/c',
    'Dos/f',
  ]);
});

it('offers the readings of each unclear sheet in turn', async () => {
  const file = odsOf(
    sheet('Uno', 'sol;x;y;;;;sun', 'mar;z;w;;;;sea') +
      sheet('Dos', 'pez;fish', 'oso;bear') +
      sheet('Tres', 'a;b;c', 'd;e;f'),
  );
  const first = await refusal(file);
  expect([first.values.sheet, first.readings.length > 1]).toEqual(['Uno', true]);
  const sheets = { Uno: { word: 0, clue: 6 } };
  const { values, readings } = await refusal(file, { sheets });
  expect([values.sheet, readings[0].options.sheets.Uno]).toEqual(['Tres', sheets.Uno]);
  const both = ['Uno/sol=sun', 'Uno/mar=sea', 'Dos/pez=fish', 'Dos/oso=bear'];
  expect((await read(file, { sheets: { ...sheets, Tres: null } })).entries).toEqual(both);
  expect((await read(file, { columns: sheets.Uno, sheets: { Tres: null } })).entries).toEqual(both);
});

it("passes over the summary of Numbers' export", async () => {
  const summary = sheet(
    'Export Summary',
    'This document was exported.',
    'Sheet;Table;Worksheet',
    'a;b;c',
  );
  expect(await read(odsOf(summary + sheet('Sheet 1 - Table 1', 'sol;sun', 'mar;sea')))).toEqual({
    entries: ['sol=sun', 'mar=sea'],
    warnings: ['Export Summary 0 unread-sheet', 'Sheet 1 - Table 1 1 assumed-clues'],
  });
});

it('reads parts in UTF-16, and no label of a drawing in a cell', async () => {
  const parts = Object.entries(xlsxParts(`<row>${inline('ñu')}</row>`));
  const wide = parts.map(([name, text]) => [name, Buffer.from(`\ufeff${text}`, 'utf16le')]);
  expect((await read(zipSync(Object.fromEntries(wide)))).entries).toEqual(['ñu']);
  const drawn = '<table-cell><line><p>mira</p></line><p>sol</p></table-cell>';
  expect((await read(ods(row(drawn)))).entries).toEqual(['sol']);
});

/** A workbook whose directory gives its sheet another size than it has. */
function claiming(size, rows) {
  const file = Buffer.from(xlsx(rows));
  file.writeUInt32LE(size, file.lastIndexOf('xl/sheet.xml') - 46 + 24);
  return file;
}

it.each([
  ['text', () => Buffer.from('gato'), 'not-workbook'],
  ['nothing', () => new Uint8Array(), 'not-workbook'],
  ['another zip', () => zipped({ 'a.txt': 'gato' }), 'not-workbook'],
  [
    'a .docx',
    () =>
      zipped({
        '_rels/.rels': '<a><Relationship Type="a/officeDocument" Target="word/document.xml"/></a>',
      }),
    'not-workbook',
  ],
  ['an .odt', () => zipped({ 'content.xml': '<a><o:body><o:text/></o:body></a>' }), 'not-workbook'],
  [
    'an .ods with a password',
    () => zipped({ 'content.xml': '?', 'META-INF/manifest.xml': '<a><m:encryption-data/></a>' }),
    'not-workbook',
  ],
  ['no words', () => ods(''), 'empty'],
  [
    'XML cut short',
    () => zipped({ ...xlsxParts(''), 'xl/sheet.xml': '<a><row>' }),
    'damaged-workbook',
  ],
  ['endless nesting', () => xlsx('<a>'.repeat(1000) + '</a>'.repeat(1000)), 'damaged-workbook'],
  ['an endless tag', () => xlsx(`<row ${'a="b" '.repeat(100_000)}/>`), 'damaged-workbook'],
  [
    'a sheet larger than it claims',
    () => claiming(100, '<row/>'.repeat(10_000)),
    'damaged-workbook',
  ],
  ['a sheet over 50 MB, unread', () => claiming(MAX_WORKBOOK_BYTES, '<'), 'too-many-bytes'],
  ['a file over 50 MB', () => new ArrayBuffer(MAX_WORKBOOK_BYTES + 1), 'too-many-bytes'],
  ['a long text, repeated', () => ods(row(cell('a'.repeat(30_000)), 1e9)), 'too-many-bytes'],
  ['a cell, repeated', () => ods(row(cell('a', 1e9), 1e9)), 'too-many-cells'],
  ['a cell far to the right', () => ods(row(cell('', 1e9) + cell('a'))), 'too-many-cells'],
])('refuses %s', async (_, make, reason) => {
  expect(await refusal(make())).toMatchObject({ reason });
});

it('says what to do about a file that it refuses', async () => {
  expect((await refusal(Buffer.from('gato'))).message).toMatch(/\.xlsx or \.ods.*password/);
  expect((await refusal(xlsx('<row></c>'))).message).toMatch(/damaged.*save it again/);
  expect(await refusal(ods(row(cell('a', 1e9))))).toMatchObject({
    message: 'The workbook is over 500000 cells. Split it.',
    values: { max: 500_000 },
  });
});

it('reads 500,000 cells, blanks included, and not one more', async () => {
  // A sheet counts for 100.
  const wide = (blanks) => ods(row(cell('sol') + cell('', blanks) + cell('mar')));
  expect((await read(wide(499_898))).entries).toEqual(['sol', 'mar']);
  expect((await refusal(wide(499_899))).reason).toBe('too-many-cells');
});

it("names a programmer's mistake", async () => {
  expect(await refusal('gato')).toMatchObject({
    code: 'invalid-argument',
    message: 'file: expected bytes, got "gato"',
  });
  expect((await refusal(ods(''), { alphabet: 'a' })).code).toBe('invalid-options');
});

it('tells a workbook from a text', () => {
  const files = [
    fixture('table.ods'),
    fixture('table.xlsx'),
    Buffer.from('PKU\n'),
    new ArrayBuffer(0),
  ];
  expect(files.map(isWorkbook)).toEqual([true, true, false, false]);
});
