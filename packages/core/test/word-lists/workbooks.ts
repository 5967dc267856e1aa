// Workbooks written by hand, for what LibreOffice does not write.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { summary } from '../../src/word-list/words.fixture.js';
import { parseWorkbook } from '../../src/workbook/index.js';

export const fixture = (name) => readFileSync(new URL(name, import.meta.url));

export const zipped = (parts, level = 1) =>
  zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)])),
    { level },
  );

export const links = (...all) =>
  `<Relationships>${all.map(([type, target], id) => `<Relationship Id="r${id}" Type="a/${type}" Target="${target}"/>`).join('')}</Relationships>`;

export const xlsxParts = (rows, { strings = '', styles = '', settings = '', after = '' } = {}) => ({
  '_rels/.rels': links(['officeDocument', '/xl/workbook.xml']),
  'xl/workbook.xml': `<x:workbook>${settings}<x:sheets><x:sheet name="Hoja1" r:id="r0"/></x:sheets></x:workbook>`,
  'xl/_rels/workbook.xml.rels': links(
    ['worksheet', 'sheet.xml'],
    ['sharedStrings', '/xl/strings.xml'],
    ['styles', 'styles.xml'],
  ),
  'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
  'xl/strings.xml': `<sst>${strings}</sst>`,
  'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
});
export const xlsx = (rows, others?) => zipped(xlsxParts(rows, others));
export const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

export const odsOf = (tables) =>
  zipped({
    'content.xml': `<o:content><o:body><o:spreadsheet>${tables}</o:spreadsheet></o:body></o:content>`,
  });
export const table = (name, rows) => `<t:table t:name="${name}">${rows}</t:table>`;
export const ods = (rows) => odsOf(table('Hoja1', rows));
export const row = (cells, repeats = 1) =>
  `<t:table-row t:number-rows-repeated="${repeats}">${cells}</t:table-row>`;
export const cell = (text, repeats = 1) =>
  `<t:table-cell t:number-columns-repeated="${repeats}"><p>${text}</p></t:table-cell>`;

/** An .ods sheet, from lines whose cells are separated by semicolons. */
export const sheet = (name, ...lines) =>
  table(
    name,
    lines
      .map((line) =>
        row(
          line
            .split(';')
            .map((text) => cell(text))
            .join(''),
        ),
      )
      .join(''),
  );

export const read = async (file, options?) => summary(await parseWorkbook(file, options));
export const refusal = (file, options?) => parseWorkbook(file, options).catch((error) => error);
