import { expect, it } from 'vitest';
import { odsOf, read, refusal, sheet } from '../../test/word-lists/workbooks.js';

const SURE = sheet('Hoja9', 'Palabra', 'sol');
const UNSURE = sheet('Hoja9', 'sol', 'luna');
const UNCLEAR = ['a;b;c', 'd;e;f'];
const entries = async (sheets, options?) => (await read(odsOf(sheets), options)).entries;

it.each([
  'Hoja12',
  'Full 1',
  'Sheet',
  'Feuil1',
  'Feuille1',
  'Folha1',
  'Tabelle1',
  'Foglio1',
  'Hoja de cálculo 1',
  'Full de càlcul',
  'Hoja 1 - Tabla 12',
])('takes no theme from the name %j', async (name) => {
  expect(await entries(SURE + sheet(name, 'mar'))).toEqual(['sol', 'mar']);
});

it.each([
  'Cheat sheet',
  'Hojas y flores',
  'Hoja 1 - Árboles',
  'Más notas',
  'Notas musicales',
  'Mi export summary',
  'Export summary 2',
])('takes the name %j for a theme', async (name) => {
  expect(await entries(SURE + sheet(name, 'mar'))).toEqual(['sol', `${name}/mar`]);
});

it.each([
  'README',
  'Léeme',
  'Leer',
  'Llegeix-me',
  'Instruccions',
  'Notes',
  'Info',
  'Información',
  'Portada',
  'Índice',
  'Index',
])('passes over a sheet named %j beside a list with a header', async (name) => {
  expect(await entries(SURE + sheet(name, 'mar'))).toEqual(['sol']);
});

it.each(['Resumen de exportación', 'Resumen de la exportación', 'Resum de l’exportació'])(
  "passes over Numbers' summary %j beside any list",
  async (name) => {
    expect(await entries(UNSURE + sheet(name, 'mar'))).toEqual(['sol', 'luna']);
  },
);

it.each([
  [['Escribe aquí.', 'mar'], true],
  [['escribe una palabra en cada fila', 'mar'], true],
  [['una palabra en cada fila', 'mar'], false],
  [['Escribe aquí.', 'mar', 'pez'], false],
])('takes %j for instructions: %s', async (lines, isProse) => {
  const { warnings } = await read(odsOf(SURE + sheet('Hoja2', ...lines)));
  expect(warnings.includes('Hoja2 0 unread-sheet')).toBe(isProse);
});

it('passes over an unclear sheet beside a sure one, or beside any if it is named as notes', async () => {
  expect(await entries(SURE + sheet('Lista', ...UNCLEAR))).toEqual(['sol']);
  expect(await entries(UNSURE + sheet('Notas', ...UNCLEAR))).toEqual(['sol', 'luna']);
  expect((await refusal(odsOf(sheet('Notas', ...UNCLEAR)))).reason).toBe('unknown-columns');
});

it('takes nothing from a template that is not filled in, and is not made sure by it', async () => {
  expect(await entries(sheet('Hoja1', 'Palabra;Pista') + sheet('Notas', 'do', 're'))).toEqual([
    'do',
    're',
  ]);
});

it('is sure of a sheet that fits the columns of the whole workbook', async () => {
  const file = sheet('Hoja1', ...UNCLEAR) + sheet('Notas', 'Escribe aquí.');
  expect(await entries(file, { columns: { word: 2 } })).toEqual(['c', 'f']);
});

it('reads a single row as words', async () => {
  expect(await entries(sheet('Hoja1', 'Pista;luna;sol'))).toEqual(['Pista', 'luna', 'sol']);
});

it('begins an error with the start of the name of its sheet', async () => {
  const { message } = await refusal(odsOf(sheet('a'.repeat(50), ...UNCLEAR)));
  expect(message).toMatch(/^Sheet "a{40}"\. Line 1: "a", "b", "c"/);
});
