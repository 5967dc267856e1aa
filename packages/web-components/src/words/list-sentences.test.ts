import { readFileSync } from 'node:fs';
import { RecreoError } from '@recreo/core';
import { parseWordList, wordleAnswers } from '@recreo/core/word-list';
import { parseWorkbook } from '@recreo/core/workbook';
import { expect, it } from 'vitest';
import { listMessages } from './list-catalogue.js';
import { explainError, explainWarning, listTranslator } from './list-sentences.js';

const [es, ca, en] = ['es', 'ca', 'en'].map(listTranslator);
const core = (path) => readFileSync(new URL(`../../../core/${path}`, import.meta.url));
const thrown = (input, options?) => {
  try {
    return parseWordList(input, options);
  } catch (error) {
    return error;
  }
};

it("has each of the reader's reasons in three languages, with the same values in all", () => {
  const unions = String(core('api-report.txt')).match(/^type WordList\w+Reason = [^;]+/gm);
  const reasons = unions.join().match(/(?<=')[a-z-]+(?=')/g);
  expect([unions.length, reasons.filter((reason) => !listMessages[`list-${reason}`])]).toEqual([
    2,
    [],
  ]);
  for (const [key, texts] of Object.entries(listMessages)) {
    const fields = texts.map((text) => String(text.match(/\{\w+\}|\|/g)?.sort()));
    expect([key, new Set(texts).size, new Set(fields).size]).toEqual([key, 3, 1]);
  }
});

it('writes a warning with its line', () => {
  const [warning] = parseWordList('perro: dog\ngato: {clue}').warnings;
  expect([es, ca, en].map((t) => explainWarning(warning, t))).toEqual([
    'Línea 1: «perro» se toma por la palabra y «dog» por su pista, igual que en las líneas parecidas.',
    'Línia 1: «perro» es pren per la paraula i «dog» per la pista, igual que a les línies semblants.',
    'Line 1: “perro” is taken for the word and “dog” for its clue, as in lines like it.',
  ]);
});

it('names the sheet and the row', async () => {
  const { warnings } = await parseWorkbook(core('test/word-lists/sheets.ods'));
  expect([warnings[1], warnings.at(-1)].map((warning) => explainWarning(warning, es))).toEqual([
    'Hoja «Animales», fila 1: «Inglés,Español» se toma por la cabecera. Se juegan las palabras de «Español».',
    'Hoja «Examen»: Está oculta y se omite.',
  ]);
});

it.each([
  [101, 'And 1 more warning.'],
  [1600, 'And 1,500 more warnings.'],
])('counts the rest of %i warnings', (count, text) => {
  const { warnings } = parseWordList(`sol\n${'7\n'.repeat(count)}`);
  expect(explainWarning(warnings.at(-1), en)).toBe(text);
});

it('is given every value that its sentences use, and keeps them short', () => {
  const long = 'a'.repeat(400);
  const lists = [`word,clue\n${long},b\nel sol (m.),${long}\noso polar,c`, '1 sol\n2 mar'].map(
    (text) => parseWordList(text),
  );
  const warnings = [...lists, wordleAnswers(lists[0].themes)].flatMap((list) => list.warnings);
  const errors = [thrown('a'.repeat(6e6)), thrown('a;b', { columns: { word: 'x' } })];
  const texts = [
    ...warnings.map((warning) => explainWarning(warning, ca)),
    ...errors.map((error) => explainError(error, ca)),
  ];
  expect(texts).toHaveLength(8);
  expect(texts.filter((text) => text.includes('{') || text.length > 200)).toEqual([]);
});

it('writes an error, if it is about a list', () => {
  const errors = [
    thrown('Palabra;Pista\n"oso;bear'),
    new RecreoError('word-list-unreachable', 'HTTP 404'),
    new RecreoError('invalid-options', 'x'),
  ];
  expect(errors.map((error) => explainError(error, es))).toEqual([
    'Línea 2: Hay unas comillas que no se cierran al final de su celda. Ciérralas o quítalas.',
    'No se ha podido descargar la lista. Comprueba la conexión y la dirección.',
    undefined,
  ]);
});
