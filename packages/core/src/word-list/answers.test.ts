import { expect, it } from 'vitest';
import { CATALAN_ALPHABET } from '../letters.js';
import { wordle } from '../wordle/wordle.js';
import { parseWordList, wordleAnswers } from './index.js';

const answersOf = (text, alphabet?) =>
  wordleAnswers(parseWordList(text, { alphabet }).themes, { alphabet });

it('drops articles and punctuation, keeps clues, and says what it changed or left out', () => {
  const list = answersOf(
    'el perro: dog\nLa mesa (f.): table\n¡hola!: hi\na veces: at times\nCO2: gas',
  );
  expect(list.answers).toEqual(['perro', 'mesa', 'hola']);
  expect(list.clues).toEqual({ perro: 'dog', mesa: 'table (f.)', hola: 'hi' });
  expect(list.warnings).toMatchObject([
    { code: 'doubtful', reason: 'shortened', entry: 'el perro', values: { word: 'perro' } },
    { reason: 'shortened' },
    { reason: 'shortened' },
    { code: 'unplayable', reason: 'not-one-word', line: 0, entry: 'a veces', values: { max: 30 } },
    { reason: 'not-one-word', entry: 'CO2' },
  ]);
});

it('keeps single words as they are, each once, in order', () => {
  expect(answersOf('word,theme\nÑandú,A\nla,A\nconstructor,B\nÑandú,B')).toEqual({
    answers: ['Ñandú', 'la', 'constructor'],
    clues: {},
    warnings: [],
  });
});

it('reads Catalan', () => {
  const text = 'plaça\nel cotxe\ncol·legi\nl’àvia\nnovel.la\ngoriŀla\ncel•la\nç';
  expect(answersOf(text, CATALAN_ALPHABET).answers).toEqual(
    'plaça cotxe col·legi àvia novel.la goriŀla cel·la ç'.split(' '),
  );
});

it('gives words that Wordle plays', () => {
  const { answers, clues } = answersOf('el col·legi: school', CATALAN_ALPHABET);
  const game = wordle({ words: { answers, guesses: [], clues }, alphabet: CATALAN_ALPHABET });
  expect(game.view(game.start('seed'))).toMatchObject({ length: 7, clue: 'school' });
});

it('reads English', () => {
  const { answers } = answersOf(
    'to run\nan apple\nthe end\nlos angeles',
    'abcdefghijklmnopqrstuvwxyz',
  );
  expect(answers).toEqual(['run', 'apple', 'end']);
});

it('takes 30 letters, and no more', () => {
  expect(answersOf(`${'a'.repeat(30)}\n${'a'.repeat(31)}`).answers).toEqual(['a'.repeat(30)]);
});
