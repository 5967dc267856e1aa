import { fiveLetters } from '@recreo/words-es/five-letters';
import { describe, expect, it } from 'vitest';
import { edited, expectError, json, rejected, table } from '../../test/table.js';
import { scoreGuess, wordle } from '../index.js';

const squares = (marks) =>
  marks.map((mark) => ({ correct: 'G', present: 'Y', absent: '-' })[mark]).join('');

function play(options, ...words) {
  const game = wordle({ words: fiveLetters, ...options });
  const { session, clock } = table(game);
  const guess = (word) => session.send({ type: 'guess', word });
  words.forEach(guess);
  /** The events that a guess would give, without making it. */
  const attempt = (word) => game.step(session.state, { type: 'guess', word }, 0).events;
  return { game, session, clock, guess, attempt };
}

describe('marks', () => {
  it.each([
    ['PLAZA', 'AMADA', '--G-G'],
    ['PERRO', 'ERROR', 'YYGY-'],
    ['COSTA', 'CASAS', 'GYG--'],
    ['GATOS', 'SALSA', 'YG---'],
    ['cañón', 'CANON', 'GG-GG'],
    ['can\u0303o\u0301n', 'CANON', 'GG-GG'],
  ])('answer %s, guess %s: %s', (answer, word, expected) => {
    expect(squares(scoreGuess(word, answer))).toBe(expected);
    const { view } = play({ answer }, word).session;
    expect([view.length, squares(view.rows[0].marks)]).toEqual([5, expected]);
  });

  it('show the best so far on each key', () => {
    const { session, guess } = play({ answer: 'GATOS' });
    expect(['SALSA', 'LUNES', 'SUELO'].map((word) => (guess(word), session.view.keys.s))).toEqual([
      'present',
      'correct',
      'correct',
    ]);
  });

  it('need words of one length', () => {
    expectError(
      () => scoreGuess('gato', 'gatos'),
      'invalid-argument',
      'guess: expected 5 letters, got "gato"',
    );
    expectError(
      () => scoreGuess('a'.repeat(31), 'a'.repeat(31)),
      'invalid-argument',
      'answer: expected at most 30',
    );
    expect(squares(scoreGuess(`b${'a'.repeat(29)}`, `${'a'.repeat(29)}b`))).toBe(
      `Y${'G'.repeat(28)}Y`,
    );
  });
});

describe('guesses', () => {
  it('may be plurals, feminines and conjugations', () => {
    expect(
      play({ answer: 'plaza' }, 'GATOS', 'LUCES', 'COMES', 'ROJAS').session.view.rows,
    ).toHaveLength(4);
  });

  it.each([
    ['AEIOU', 'unknown-word'],
    ['afro-', 'unknown-word'],
    ['gato', 'wrong-length'],
    ['', 'wrong-length'],
    ['GÁTOS', 'already-guessed'],
  ])('%s is refused at no cost', (word, reason) => {
    const { session, guess } = play({ answer: 'plaza' }, 'gatos');
    const { state } = session;
    expect(guess(word)).toEqual(rejected(reason));
    expect(session.state).toBe(state);
  });

  it("include a host's own answer", () => {
    const { guess, session, clock } = play({ answer: 'Xyzzy' }, 'gatos');
    clock.advance(1234);
    expect(guess('xyzzy').at(-1)).toEqual({ type: 'won', tries: 2 });
    expect(session.result).toEqual({
      over: true,
      won: true,
      score: 5,
      cleared: 1,
      errors: 1,
      timeMs: 1234,
    });
    expect(guess('luces')).toEqual(rejected('game-over'));
  });

  it('are any letters when there is no dictionary', () => {
    const { attempt } = play({ words: { answers: ['elefante'], guesses: null } });
    expect(attempt('aeiouaei')[0].type).toBe('guessed');
    expect(attempt('aeiou ae')).toEqual(rejected('unknown-word'));
  });

  it('run out, and only then is the answer shown, spelled properly', () => {
    const { game, session, guess } = play({ answer: 'can\u0303o\u0301n', attempts: 2 }, 'gatos');
    expect(session.view.answer).toBeNull();
    expect(guess('luces').at(-1)).toEqual({ type: 'lost' });
    expect(session.view).toMatchObject({ phase: 'lost', answer: 'cañón' });
    expect(game.concealedView(session.state)).toEqual({ ...session.view, answer: null });
    expect(game.limits).toEqual({ errors: 2, timeMs: null });
  });
});

describe('hard and ultra', () => {
  it('hard counts the copies of a letter, after a restore too', () => {
    const { session } = play({ answer: 'CARTA', mode: 'hard' }, 'AMADO');
    const restored = table(wordle({ words: fiveLetters }), { save: json(session.save()) }).session;
    for (const { send } of [session, restored]) {
      expect(send({ type: 'guess', word: 'PISTA' })).toEqual(
        rejected('too-few', { letter: 'a', count: 2 }),
      );
      expect(send({ type: 'guess', word: 'SALSA' })[0].type).toBe('guessed');
    }
  });

  it.each([
    ['CAVAR', null, ['must-move', { letter: 'r', position: 4 }]],
    ['CREMA', null, ['too-many', { letter: 'e', count: 0 }]],
    ['CURVA', null, null],
    ['CLIMA', ...Array(2).fill(['too-few', { letter: 'r', count: 1 }])],
    ['MARCA', ...Array(2).fill(['must-stay', { letter: 'c', position: 0 }])],
  ])('answer CARTA, after COSER: %s', (word, hard, ultra) => {
    for (const [mode, refusal] of Object.entries({ hard, ultra })) {
      const events = play({ answer: 'CARTA', mode }, 'COSER').attempt(word);
      expect(events).toMatchObject(refusal ? rejected(...refusal) : [{ type: 'guessed' }]);
    }
  });

  it('ultra fixes the count of a letter with a grey copy', () => {
    const { attempt } = play({ answer: 'gatos', mode: 'ultra' }, 'salsa');
    expect(attempt('casas')).toEqual(rejected('too-many', { letter: 's', count: 1 }));
  });
});

describe('strict accents', () => {
  it('make á another letter, and check the folded form', () => {
    const { session, guess } = play({ answer: 'árbol', accents: 'strict' }, 'arbol', 'ARBO\u0301L');
    expect(session.view.rows.map(({ word, marks }) => `${word} ${squares(marks)}`)).toEqual([
      'arbol -GGGG',
      'arból -GG-G',
    ]);
    expect(session.view.alphabet).toBe('abcdefghijklmnñopqrstuvwxyzáéíóúü');
    expect(guess('áeiou')).toEqual(rejected('unknown-word'));
    expect(guess('Árbol').at(-1).type).toBe('won');
  });

  it('put the accents of any answer on the keyboard', () => {
    const words = { answers: ['cafè', 'caça', 'això'], guesses: [] };
    expect(play({ words, alphabet: 'ACÇEFIOX', accents: 'strict' }).session.view.alphabet).toBe(
      'acçefioxáéíóèò',
    );
  });
});

it('keeps a saved answer when the list changes', () => {
  const save = json(play({ answer: 'árbol', accents: 'strict' }, 'gatos').session.save());
  const { session } = table(wordle({ words: { answers: ['perro'], guesses: [] } }), { save });
  expect(session.send({ type: 'guess', word: 'arbol' })[0].type).toBe('guessed');
  expect(session.send({ type: 'guess', word: 'árbol' }).at(-1).type).toBe('won');
});

it('folds a guess by the alphabet of its save, and takes an answer that is in no list', () => {
  const words = { answers: ['caza'], guesses: ['caña'] };
  const save = play({ words, alphabet: 'acnz', answer: 'zaca' }).session.save();
  const { send } = table(wordle({ words: { ...words, guesses: ['caña', 'cana'] } }), {
    save,
  }).session;
  expect(send({ type: 'guess', word: 'caña' })[0].word).toBe('cana');
  expect(send({ type: 'guess', word: 'zaca' }).at(-1).type).toBe('won');
});

it('scores nothing until it is won, has no deadline, and conceals only a lost answer', () => {
  const { game, session, guess } = play({ answer: 'plaza' }, 'gatos');
  expect(session.result).toEqual({
    over: false,
    won: false,
    score: 0,
    cleared: 0,
    errors: 1,
    timeMs: 0,
  });
  expect(game.deadline(session.state)).toBeNull();
  guess('plaza');
  expect(game.concealedView(session.state).answer).toBe('plaza');
});

it('takes back a game that used every try, with a word of 30 letters', () => {
  const words = { answers: ['a'.repeat(30)], guesses: null };
  const { game, session } = play({ words, attempts: 1 }, `${'b'.repeat(29)}a`);
  expect(game.parseState(json(session.state))).toEqual(session.state);
  expect(squares(session.view.rows[0].marks)).toBe(`${'-'.repeat(29)}G`);
});

it('draws the same answers from a seed in every release', () => {
  const game = wordle({
    words: {
      answers: ['abeja', 'barco', 'cañón', 'dulce', 'envío', 'fuego', 'gorra'],
      guesses: [],
    },
  });
  expect(
    Array.from({ length: 12 }, (_, seed) => game.start(String(seed)).answer).join(' '),
  ).toMatchSnapshot();
  expect(
    play({ answer: 'cañón', mode: 'hard' }, 'gatos', 'canon', 'cañon').session.recording(),
  ).toMatchSnapshot();
});

describe('bad input', () => {
  it.each([
    [{ words: undefined }, 'options.words: expected an object, got undefined'],
    [{ words: { answers: [], guesses: [] } }, 'options.words.answers: expected at least one word'],
    [
      { words: { answers: ['gatos', 'gato'], guesses: [] } },
      'options.words.answers.1: expected 5 letters of the alphabet, got "gato"',
    ],
    [{ words: { answers: ['gatos'], guesses: ['afro-'] } }, 'options.words.guesses.0'],
    [{ words: { answers: [''], guesses: [] } }, 'expected 1 to 30 letters'],
    [{ words: { answers: ['a'.repeat(31)], guesses: [] } }, 'expected 1 to 30 letters'],
    [{ answer: 'elefante' }, 'options.answer: expected 5 letters'],
    [{ attempts: 0 }, 'options.attempts: expected an integer (1 to 100), got 0'],
    [{ mode: 'easy' }, 'options.mode: expected "normal" or "hard" or "ultra", got "easy"'],
    [{ alphabet: 'aab' }, 'options.alphabet: expected 2 to 100 different letters, got "aab"'],
    [{ alphabet: 'ab1' }, 'options.alphabet'],
    [{ rng: 4 }, 'options.rng: expected a function, got 4'],
  ])('options %j', (options, message) => {
    expectError(() => wordle({ words: fiveLetters, ...options }), 'invalid-options', message);
  });

  const { game, session } = play({ answer: 'carta', mode: 'hard' }, 'coser', 'curva');
  const [first, second] = session.state.rows;
  const won = { word: 'carta', marks: Array(5).fill('correct') };

  it.each([
    [{ 'rules.attempts': 1 }, 'state.rows: expected at most 1, got a list of 2'],
    [{ target: 'marta' }, 'state.target'],
    [{ answer: 'car-a', target: 'car-a' }, 'state.target'],
    [{ 'rules.keyboard': 'carta' }, 'state.rules.keyboard'],
    [{ 'rows.1.marks.1': 'correct' }, 'state.rows.1.marks'],
    [{ 'rows.0.word': 'cose' }, 'state.rows.0.word'],
    [{ 'rows.0.word': 'cosér' }, 'state.rows.0.word'],
    [{ rows: [first, first] }, 'state.rows.1.word'],
    [{ rows: [second, first] }, 'state.rows.1.word'],
    [{ 'rules.mode': 'normal', rows: [won, first] }, 'state.rows.1.word'],
    [{ at: -1 }, 'state.at'],
  ])('an impossible state: %j', (changes, message) => {
    expectError(() => game.parseState(edited(session.state, changes)), 'invalid-state', message);
  });

  it.each([
    null,
    'gatos',
    { type: 'guess' },
    { type: 'guess', word: 5 },
    { type: 'guess', word: 'a'.repeat(201) },
  ])('the action %j', (action) => {
    expectError(() => game.parseAction(action), 'invalid-action', 'action');
  });

  it('an unknown action or time, straight to step', () => {
    expectError(
      () => game.step(session.state, { type: 'pick' }, 0),
      'invalid-action',
      'action.type: expected an action of this game, got "pick"',
    );
    expectError(
      () => game.step(session.state, { type: 'tick' }),
      'invalid-argument',
      'now: expected milliseconds, got undefined',
    );
  });

  it('extra fields are dropped from an action', () => {
    expect(game.parseAction({ type: 'guess', word: 'a', score: 9 })).toEqual({
      type: 'guess',
      word: 'a',
    });
  });
});

it('reads a list again once it has been edited', () => {
  const words = { answers: ['gatos'], guesses: ['perro'] };
  const isTaken = (word) =>
    table(wordle({ words })).session.send({ type: 'guess', word })[0].type === 'guessed';
  expect([isTaken('perro'), isTaken('luces')]).toEqual([true, false]);
  words.guesses[0] = 'luces';
  expect([isTaken('perro'), isTaken('luces')]).toEqual([false, true]);
});
