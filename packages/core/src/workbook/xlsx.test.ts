import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import {
  inline,
  links,
  read,
  refusal,
  xlsx,
  xlsxParts,
  zipped,
} from '../../test/word-lists/workbooks.js';
import { parseWorkbook } from './index.js';

const HEADER = `<row>${inline('word')}${inline('clue')}</row>`;
const SOL = `<row>${inline('sol')}</row>`;
const withClue = (cell, others?) => xlsx(`${HEADER}<row>${inline('sol')}${cell}</row>`, others);
const at = (reference, text) => `<c r="${reference}" t="str"><v>${text}</v></c>`;
const withParts = (parts) => zipped({ ...xlsxParts(SOL), ...parts });

describe('a cell', () => {
  it.each([
    ['<c t="b"><v>0</v></c>', 'sol=FALSE', ['Hoja1 2 true-or-false']],
    ['<c t="n" s="9"><v>12</v></c>', 'sol=12', []],
    ['<c t="s"/>', 'sol', []],
    ['<c t="str"><f>""</f><v/></c>', 'sol', []],
    ['<c t="str">\n<f>A1</f>\n<v>astro</v>\n<extLst/></c>', 'sol=astro', []],
    ['<c t="inlineStr"><is><t>astro</t></is><v>astro</v></c>', 'sol=astro', []],
    ['<c t="inlineStr"><is><r><t>as</t></r><r><t>tro</t></r></is></c>', 'sol=astro', []],
  ])('%j gives %s', async (cell, entry, warnings) => {
    expect(await read(withClue(cell))).toEqual({ entries: [entry], warnings });
  });

  it.each([
    ['<c>\n<f>A1&amp;B1</f>\n</c>', '=A1&B1'],
    ['<c><f t="shared" si="0"/></c>', '='],
  ])('%j is named as a formula with no value', async (cell, entry) => {
    const { warnings } = await parseWorkbook(withClue(cell));
    expect(warnings).toMatchObject([{ reason: 'no-value', entry }]);
  });

  it('has the format at its place among those of cells', async () => {
    const styles =
      '<cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs><xf numFmtId="0"><alignment/></xf><xf numFmtId="9"/></cellXfs>';
    expect((await read(withClue('<c s="1"><v>0.5</v></c>', { styles }))).entries).toEqual([
      'sol=50%',
    ]);
  });

  it.each([
    ['true', '1904-01-02'],
    ['0', '1899-12-31'],
    ['false', '1899-12-31'],
  ])('with date1904="%s" counts day 1 as %s', async (flag, date) => {
    const others = {
      styles: '<cellXfs><xf numFmtId="14"/></cellXfs>',
      settings: `<workbookPr date1904="${flag}"/>`,
    };
    expect((await read(withClue('<c><v>1</v></c>', others))).entries).toEqual([`sol=${date}`]);
  });

  it('is where its reference says, in any order of rows', async () => {
    const rows = `<row>${at('B9', 'mar')}${at('AB9', 'sea')}</row><row>${at('B4', 'sol')}${at('AB4', 'sun')}</row>`;
    expect((await read(xlsx(rows), { columns: { word: 1, clue: 27 } })).entries).toEqual([
      'sol=sun',
      'mar=sea',
    ]);
  });

  it('without a reference follows the one before, in the row that holds it', async () => {
    const rows = `<row r="7">${inline('sol')}${inline('sun')}</row><row>${inline('sol')}</row>`;
    expect(await read(xlsx(rows), { columns: { word: 0, clue: 1 } })).toEqual({
      entries: ['sol=sun'],
      warnings: ['Hoja1 8 repeated'],
    });
  });
});

describe('the parts', () => {
  it('are found beside other links, under a relative path, without strings or styles', async () => {
    const file = withParts({
      '_rels/.rels': links(['thumbnail', 'a.jpg'], ['officeDocument', './xl/workbook2.xml']),
      'xl/workbook2.xml': xlsxParts('')['xl/workbook.xml'],
      'xl/_rels/workbook2.xml.rels': links(['worksheet', './sheet.xml'], ['styles', 'gone.xml']),
    });
    expect(await read(file)).toEqual({ entries: ['sol'], warnings: [] });
  });

  it('are found in an archive that Windows has named', async () => {
    const parts = Object.entries(xlsxParts(SOL));
    const renamed = parts.map(([name, text]) => [name.replaceAll('/', '\\').toUpperCase(), text]);
    expect((await read(zipped(Object.fromEntries(renamed)))).entries).toEqual(['sol']);
  });

  it('of a chart or a hidden sheet are not opened', async () => {
    const file = withParts({
      'xl/workbook.xml':
        '<w><sheet name="A" id="r0"/><sheet name="B" id="r1"/><sheet name="C" id="r2" state="veryHidden"/></w>',
      'xl/_rels/workbook.xml.rels': links(
        ['worksheet', 'sheet.xml'],
        ['chartsheet', 'gone.xml'],
        ['worksheet', 'gone.xml'],
      ),
    });
    expect(await read(file)).toEqual({ entries: ['sol'], warnings: ['C 0 hidden-sheet'] });
  });

  it('lose no letter that falls between two pieces of a long one', async () => {
    const clue = 'ñ'.repeat(299);
    const words = Array.from({ length: 2000 }, (_, index) => `sol ${index}`);
    const rows = words.map((word) => `<row>${inline(word)}${inline(clue)}</row>`);
    const file = zipped(xlsxParts(HEADER + rows.join('')), 0);
    expect(await read(file)).toEqual({
      entries: words.map((word) => `${word}=${clue}`),
      warnings: [],
    });
  });

  it('are checked against their checksums', async () => {
    const file = Buffer.from(zipped(xlsxParts(SOL), 0));
    file.write('sal', file.indexOf('sol'));
    expect((await refusal(file)).reason).toBe('damaged-workbook');
  });
});

it.each([
  ['a string that the workbook lacks', () => withClue('<c t="s"><v>3</v></c>')],
  ['a reference with a sign before it', () => withClue(at('$B2', 'a'))],
  ['a reference with a sign after it', () => withClue(at('B2$', 'a'))],
  ['a tag that closes another', () => xlsx(`${SOL}<a></b>`)],
  ['a tab with no link', () => withParts({ 'xl/workbook.xml': '<w><sheet id="r9"/></w>' })],
  [
    'a sheet that is missing',
    () => withParts({ 'xl/_rels/workbook.xml.rels': links(['worksheet', 'a.xml']) }),
  ],
  [
    'a first link that is missing',
    () => zipSync({ '_rels/.rels': Buffer.from(links(['officeDocument', 'workbook.xml'])) }),
  ],
])('calls a workbook damaged for %s', async (_, make) => {
  expect((await refusal(make())).reason).toBe('damaged-workbook');
});

it.each([
  [[]],
  [[['officeDocument', 'xl/workbook.bin']]],
  [[['officeDocument', 'workbook.xml.bak']]],
])('finds no workbook behind the links %j', async (all) => {
  expect((await refusal(zipped({ '_rels/.rels': links(...all) }))).reason).toBe('not-workbook');
});
