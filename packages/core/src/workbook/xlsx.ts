import { damaged, notWorkbook } from './errors.js';
import { newGrid, type Cell, type Grid, type Worksheet } from './grid.js';
import { appendToCell, newMeters, type Meters } from './limits.js';
import { kindOfFormat, numberText, type NumberKind } from './numbers.js';
import { readXml } from './xml.js';
import type { Zip } from './zip.js';

/** A guide to pronunciation, stored inside the text that it belongs to. */
const PHONETIC = ['rPh'];
/** Far more sheets, links and formats than a workbook has. */
const MAX_ITEMS = 100_000;

/** What the cells of every sheet refer to. */
interface Shared {
  readonly strings: readonly string[];
  readonly kinds: readonly NumberKind[];
  readonly epoch: 1900 | 1904;
}

interface Link {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

function append<Item>(items: Item[], item: Item): void {
  if (items.push(item) > MAX_ITEMS) throw damaged();
}

/** The parts that a part refers to. The whole file's own are those of `''`. */
async function linksOf(zip: Zip, part: string): Promise<Link[]> {
  const folder = part.slice(0, part.lastIndexOf('/') + 1);
  const links: Link[] = [];
  await readXml(zip.read(`${folder}_rels/${part.slice(folder.length)}.rels`), {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const target = attribute('Target').replace(/^\.\//, '');
      const path = target.startsWith('/') ? target.slice(1) : folder + target;
      append(links, { id: attribute('Id'), type: attribute('Type').split('/').at(-1) ?? '', path });
    },
  });
  return links;
}

async function readStrings(pieces: AsyncIterable<string>, meters: Meters): Promise<string[]> {
  const strings: string[] = [];
  const runs: string[] = [];
  await readXml(pieces, {
    skips: PHONETIC,
    text(content, parent) {
      if (parent !== 't') return;
      meters.characters(content.length);
      append(runs, content);
    },
    close(name) {
      if (name !== 'si') return;
      meters.cells(1);
      strings.push(runs.splice(0).join(''));
    },
  });
  return strings;
}

async function readKinds(pieces: AsyncIterable<string>): Promise<NumberKind[]> {
  const formats: [id: number, kind: NumberKind][] = [];
  const ids: number[] = [];
  await readXml(pieces, {
    open(name, attribute, parent) {
      const id = (): number => Number(attribute('numFmtId'));
      if (parent === 'numFmts')
        append(formats, [id(), kindOfFormat(id(), attribute('formatCode'))]);
      else if (name === 'xf' && parent === 'cellXfs') append(ids, id());
    },
  });
  const custom = new Map(formats);
  return ids.map((id) => custom.get(id) ?? kindOfFormat(id));
}

/** `B7` is line 7 and column 1. */
function parseReference(reference: string): [line: number, column: number] {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/i.exec(reference) ?? [];
  if (!letters) throw damaged();
  const column = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return [Number(digits), column - 1];
}

/** Excel writes a character that XML forbids as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

interface StoredCell {
  type: string;
  style: number;
  value: string;
  formula: string | undefined;
}

function toCell({ type, style, value, formula }: StoredCell, shared: Shared): Cell {
  if (type === 'e') return { text: value, doubt: 'no-value' };
  // Programs that calculate nothing save a formula without its value.
  if (!value && formula !== undefined && type !== 'str') {
    return { text: `=${formula}`, doubt: 'no-value' };
  }
  if (!value) return { text: '' };
  if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE', doubt: 'true-or-false' };
  if (!type || type === 'n') {
    return { text: numberText(value, shared.kinds[style] ?? 'plain', shared.epoch) };
  }
  const text = type === 's' ? shared.strings[Number(value)] : value;
  if (text === undefined) throw damaged();
  return { text: unescaped(text) };
}

function readCells(pieces: AsyncIterable<string>, shared: Shared, grid: Grid): Promise<void> {
  let line = 0;
  let column = -1;
  let cell: StoredCell | undefined;
  return readXml(pieces, {
    skips: PHONETIC,
    open(name, attribute) {
      if (name === 'row') [line, column] = [Number(attribute('r')) || line + 1, -1];
      else if (name === 'c') {
        const reference = attribute('r');
        [line, column] = reference ? parseReference(reference) : [line, column + 1];
        cell = {
          type: attribute('t'),
          style: Number(attribute('s')),
          value: '',
          formula: undefined,
        };
      } else if (name === 'f' && cell) cell.formula = '';
      // Some programs write a cell's text both as its value and inline.
      else if (cell && (name === 'v' || name === 'is')) cell.value = '';
      else if (name === 'mergeCell') {
        const [first = '', last = first] = attribute('ref').split(':');
        const [[top, left], [bottom, right]] = [parseReference(first), parseReference(last)];
        grid.merge({ top, left, bottom, right });
      }
    },
    text(content, parent) {
      if (cell && (parent === 'v' || parent === 't'))
        cell.value = appendToCell(cell.value, content);
      else if (cell && parent === 'f') cell.formula = content;
    },
    close(name) {
      if (name !== 'c' || !cell) return;
      grid.set(line, column, toCell(cell, shared));
      cell = undefined;
    },
  });
}

/** The sheets of an Office Open XML workbook, in the order of their tabs. */
export async function readXlsx(zip: Zip): Promise<Worksheet[]> {
  const main = (await linksOf(zip, '')).find(({ type }) => type === 'officeDocument')?.path;
  if (!main || !/workbook\d*\.xml$/i.test(main)) throw notWorkbook();

  const tabs: { name: string; id: string; isHidden: boolean }[] = [];
  let epoch: Shared['epoch'] = 1900;
  await readXml(zip.read(main), {
    open(name, attribute) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attribute('date1904'))) epoch = 1904;
      if (name !== 'sheet') return;
      const isHidden = /hidden/i.test(attribute('state'));
      append(tabs, { name: attribute('name'), id: attribute('id'), isHidden });
    },
  });

  const links = await linksOf(zip, main);
  const [strings, styles] = ['sharedStrings', 'styles'].map((wanted) =>
    links.find(({ type, path }) => type === wanted && zip.has(path)),
  );
  const byId = new Map(links.map((link) => [link.id, link]));
  // All are opened before any is read, so that a workbook that is too large is refused at once.
  const parts = tabs.map(({ name, id, isHidden }) => {
    const link = byId.get(id);
    if (!link) throw damaged();
    const pieces = link.type === 'worksheet' && !isHidden ? zip.read(link.path) : undefined;
    return { name, isHidden, pieces };
  });
  const shared: Shared = {
    strings: strings ? await readStrings(zip.read(strings.path), newMeters()) : [],
    kinds: styles ? await readKinds(zip.read(styles.path)) : [],
    epoch,
  };

  const meters = newMeters();
  const sheets: Worksheet[] = [];
  for (const { name, isHidden, pieces } of parts) {
    const grid = newGrid(meters);
    if (pieces) await readCells(pieces, shared, grid);
    sheets.push(grid.finish(name, isHidden));
  }
  return sheets;
}
