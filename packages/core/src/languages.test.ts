import { describe, expect, it } from 'vitest';
import { json, rejected, table } from '../test/table.js';
import { CATALAN_ALPHABET, ENGLISH_ALPHABET, hangman, wordle } from './index.js';

describe.each(['ignore', 'strict'])('a Catalan Wordle, accents: %s', (accents) => {
  const game = (answer) =>
    wordle({
      words: { answers: [answer], guesses: null, clues: { [answer]: 'pista' } },
      alphabet: CATALAN_ALPHABET,
      accents,
    });

  it.each(['collegi', 'COL·LEGI', 'col.legi', 'col•legi', 'coŀlegi'])(
    'plays %s as col·legi, and shows the dot',
    (word) => {
      const { session } = table(game('col·legi'));
      session.send({ type: 'guess', word });
      const { view } = table(game('col·legi'), { save: json(session.save()) }).session;
      expect(view).toMatchObject({
        phase: 'won',
        length: 7,
        rows: [{ word: 'collegi' }],
        answer: 'col·legi',
        clue: 'pista',
      });
    },
  );

  it('tells ç from c, and takes no dot elsewhere', () => {
    const { session } = table(game('plaça'));
    expect(session.send({ type: 'guess', word: 'pl·aça' })).toEqual(rejected('wrong-length'));
    expect(session.send({ type: 'guess', word: 'placa' })[0].marks[3]).toBe('absent');
    expect(session.send({ type: 'guess', word: 'PLAC\u0327A' }).at(-1).type).toBe('won');
  });
});

it.each([
  ['col·legi', CATALAN_ALPHABET, 'l', '__l·l___', 'collegi'],
  ['plaça', CATALAN_ALPHABET, 'cÇ', '___ç_', 'PLAÇA'],
  ['l’àvia', CATALAN_ALPHABET, 'a', '_’à__a', "l'avia"],
  ["o'clock", ENGLISH_ALPHABET, 'o', "o'__o__", 'oclock'],
  ['jalapeño', ENGLISH_ALPHABET, 'n', '______ñ_', 'jalapeno'],
])('hangman plays %s', (word, alphabet, letters, shown, whole) => {
  const { session } = table(
    hangman({ themes: [{ id: '', name: '', words: [word] }], alphabet, solve: true }),
  );
  for (const letter of letters) session.send({ type: 'guess', letter });
  expect(session.view.slots.map((slot) => slot ?? '_').join('')).toBe(shown);
  session.send({ type: 'solve', word: whole });
  expect(session.view).toMatchObject({ outcome: 'won', word });
});
