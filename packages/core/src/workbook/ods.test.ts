import { expect, it } from 'vitest';
import { cell, ods, odsOf, read, row, sheet, table } from '../../test/word-lists/workbooks.js';
import { parseWorkbook } from './index.js';

const HEADER = row(cell('word') + cell('clue'));
const withClue = (attributes, content = '') =>
  ods(HEADER + row(`${cell('sol')}<table-cell ${attributes}>${content}</table-cell>`));
const spanning = (across, down, text) =>
  `<table-cell number-columns-spanned="${across}" number-rows-spanned="${down}"><p>${text}</p></table-cell>`;
const covered = (repeats = 1) => `<covered-table-cell number-columns-repeated="${repeats}"/>`;

it.each([
  ['<p>un<s/>astro</p>', 'un astro'],
  ['<p>un<tab/>astro</p>', 'un astro'],
  ['<p>un<line-break/>astro</p>', 'un astro'],
  ['<p>un</p><p>astro</p>', 'un astro'],
  ['<p>as<span>tr</span>o</p>', 'astro'],
  ['<h>astro</h>stray', 'astro'],
  ['stray<p>astro</p>stray', 'astro'],
  ['<list><list-item><p>un</p></list-item><list-item><p>astro</p></list-item></list>', 'un astro'],
])('reads the text %s', async (content, clue) => {
  expect(await read(withClue('', content))).toEqual({ entries: [`sol=${clue}`], warnings: [] });
});

it.each(['annotation', 'frame', 'custom-shape', 'shapes', 'tracked-changes', 'dde-links'])(
  'reads no cell or list inside a %s',
  async (name) => {
    const inside = `<list-item><p>nota</p></list-item>${table('Otra', row(cell('mar')))}`;
    const file = withClue('', `<${name}>${inside}</${name}><p>astro</p>`);
    expect(await read(file)).toEqual({ entries: ['sol=astro'], warnings: [] });
  },
);

it.each([
  ['value-type="string" string-value="astro"', 'astro'],
  ['value-type="float" value="12"', '12'],
  ['value-type="date" date-value="2027-01-06"', '2027-01-06'],
  ['formula="of:=A1" string-value="el n.º #1"', 'el n.º #1'],
])('reads the value of a cell with no text to show: %s', async (attributes, clue) => {
  expect(await read(withClue(attributes))).toEqual({ entries: [`sol=${clue}`], warnings: [] });
});

it.each([
  ['formula="of:=SUM([.A1:.A2])"', '', '=SUM([.A1:.A2])'],
  ['formula="=SUM(A1:A2)"', '', '=SUM(A1:A2)'],
  ['formula="of:=1/0" value-type="string"', '<p>#DIV/0!</p>', '#DIV/0!'],
  ['formula="of:=A1"', '<p>Err:502</p>', 'Err:502'],
])('names a formula with no value: %s', async (attributes, content, entry) => {
  const { warnings } = await parseWorkbook(withClue(attributes, content));
  expect(warnings).toMatchObject([{ line: 2, reason: 'no-value', entry }]);
});

it.each(['formula="of:=&quot;&quot;"', 'formula="of:=A9" value-type="string"'])(
  'takes a formula that gives an empty string for an empty cell: %s',
  async (attributes) => {
    expect(await read(withClue(attributes))).toEqual({ entries: ['sol'], warnings: [] });
  },
);

it('gives a theme that is merged down to its own rows, and to no empty one', async () => {
  const file = ods(
    row(cell('theme') + cell('word')) +
      row(spanning(1, 3, 'Cielo') + cell('sol')) +
      row(covered() + cell(' ')) +
      row(covered() + cell('luna')) +
      row(spanning(1, 2, '') + cell('mar')),
  );
  expect(await read(file)).toEqual({
    entries: ['Cielo/sol', 'Cielo/luna', 'mar'],
    warnings: ['Hoja1 5 no-theme'],
  });
});

it('takes a lone cell for a heading only if it is merged across', async () => {
  const words = row(cell('sol') + cell('sun')) + row(cell('mar') + cell('sea'));
  const under = async (cells) => (await read(ods(HEADER + row(cells) + words))).entries;
  expect(await under(spanning(2, 1, 'Cielo') + covered())).toEqual([
    'Cielo/sol=sun',
    'Cielo/mar=sea',
  ]);
  expect(await under(cell('Cielo'))).toEqual(['Cielo', 'sol=sun', 'mar=sea']);
  expect(await under(cell('Cielo') + spanning(2, 1, ''))).toEqual(['Cielo', 'sol=sun', 'mar=sea']);
  const down = ods(HEADER + row(spanning(1, 2, 'Cielo')) + row(covered()) + words);
  expect((await read(down)).entries).toEqual(['Cielo', 'sol=sun', 'mar=sea']);
});

it('finds headings where half of the rows are merged across, and none where more are', async () => {
  const banner = (text) => row(spanning(2, 1, text) + covered());
  const half = banner('Cielo') + row(cell('sol')) + banner('Agua') + row(cell('mar'));
  expect((await read(ods(half))).entries).toEqual(['Cielo/sol', 'Agua/mar']);
  const most = banner('sol') + banner('luna') + row(cell('mar'));
  expect((await read(ods(most))).entries).toEqual(['sol', 'luna', 'mar']);
});

it('counts the columns that a merged cell covers', async () => {
  const header = row(spanning(3, 1, 'word') + covered(2) + cell('clue'));
  const file = ods(header + row(cell('sol') + cell('', 2) + cell('astro')));
  expect((await read(file)).entries).toEqual(['sol=astro']);
});

it('hides a sheet only by the properties of a table', async () => {
  const style = (name, properties) =>
    `<style name="${name}"><${properties} display="false"/></style>`;
  const styled = (name) => sheet(name, name).replace('<t:table ', `<t:table style-name="${name}" `);
  const styles = style('sol', 'text-properties') + style('mar', 'table-properties');
  expect(await read(odsOf(styles + styled('sol') + styled('mar')))).toEqual({
    entries: ['sol'],
    warnings: ['mar 0 hidden-sheet'],
  });
});

it('trims cells and names', async () => {
  const file = odsOf(sheet(' Cielo ', ' word ', ' sol ') + sheet('Agua', 'mar'));
  expect((await read(file)).entries).toEqual(['Cielo/sol', 'Agua/mar']);
});

it('keeps the start of a cell of any length, without counting the rest', async () => {
  const file = withClue('', `<p>${'a'.repeat(1000)}</p>`.repeat(6000));
  expect((await read(file)).warnings).toEqual(['Hoja1 2 long-clue']);
});
