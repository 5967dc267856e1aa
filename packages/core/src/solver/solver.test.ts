import { fiveLetters } from '@recreo/words-es/five-letters';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RecreoError, scoreGuess } from '../index.js';
import { createSolver } from './index.js';
import { playAll } from './play.fixture.js';

const words = {
  answers: ['gatos', 'patos', 'ratos', 'datos', 'cañón', 'Japón'],
  guesses: ['gatos', 'grupo', 'matos', 'salsa', 'zzzzz'],
};
const rowsFor = (answer, ...guesses) =>
  guesses.map((word) => ({ word, marks: scoreGuess(word, answer) }));

describe('candidates', () => {
  const { candidates } = createSolver({ words });

  it('are the answers that fit, spelled properly', () => {
    expect(candidates([])).toEqual(words.answers);
    expect(candidates(rowsFor('ratos', 'gatos'))).toEqual(['patos', 'ratos', 'datos']);
    expect(candidates(rowsFor('cañón', 'GATOS'))).toEqual(['cañón', 'Japón']);
  });

  it('come from the dictionary when no answer fits', () => {
    expect(candidates(rowsFor('matos', 'gatos', 'grupo', 'datos'))).toEqual(['matos']);
    expect(candidates(rowsFor('mimbe', 'matos'))).toEqual([]);
  });

  it('come from a dictionary that has accents too', () => {
    const solver = createSolver({ words: { answers: ['gatos'], guesses: ['Limón'] } });
    expect(solver.candidates(rowsFor('limon', 'gatos'))).toEqual(['limon']);
  });

  it('are only answers where there is no dictionary', () => {
    const solver = createSolver({ words: { answers: ['gatos'], guesses: null } });
    expect(solver.candidates(rowsFor('mimbe', 'zzzzz', 'gatos'))).toEqual([]);
  });

  it('tell accents apart only when they are strict', () => {
    const options = { words: { answers: ['papa', 'papá'], guesses: null } };
    const rows = [{ word: 'papa', marks: ['correct', 'correct', 'correct', 'absent'] }];
    expect(createSolver(options).candidates([])).toHaveLength(1);
    expect(createSolver({ ...options, accents: 'strict' }).candidates(rows)).toEqual(['papá']);
  });

  it("ignore the answer among a game's options", () => {
    expect(createSolver({ words, answer: 'patos' }).candidates([])).toEqual(words.answers);
  });
});

describe('suggest', () => {
  const { suggest } = createSolver({ words });

  it('is spelled properly, in a review too', () => {
    const solver = createSolver({ words: { answers: ['cañón'], guesses: [] } });
    expect([solver.suggest([]), solver.review(rowsFor('cañón', 'gatos'))[0].best]).toEqual([
      'cañón',
      'cañón',
    ]);
  });

  it('is null once the game is won or nothing fits', () => {
    expect(suggest(rowsFor('gatos', 'gatos'))).toBeNull();
    expect(suggest(rowsFor('mimbe', 'matos'))).toBeNull();
  });

  it("finds an editor's own answer in the dictionary", () => {
    expect(suggest(rowsFor('matos', 'gatos', 'grupo', 'datos'))).toBe('matos');
  });

  it('takes a word that cannot win only where the mode and the tries allow it', () => {
    const rows = rowsFor('ratos', 'matos');
    const hint = (options) =>
      createSolver({ words, probes: 'dictionary', ...options }).suggest(rows);
    expect([{}, { mode: 'hard' }, { attempts: 2 }].map(hint)).toEqual(['grupo', 'gatos', 'gatos']);
    expect(suggest(rows)).toBe('gatos');
  });

  it('prefers an answer to an equal word of the dictionary', () => {
    const answers = ['baa', 'caa', 'daa', 'eaa', 'bcd'];
    const solver = createSolver({
      words: { answers, guesses: ['bce', 'faa'] },
      probes: 'dictionary',
    });
    expect(solver.suggest(rowsFor('baa', 'faa'))).toBe('bcd');
  });

  it('plays legally to a win with any list and options', () => {
    const anyOptions = fc
      .tuple(fc.constantFrom('abñ', 'abcdeç', 'aжя'), fc.constantFrom(1, 2, 3, 5, 9, 30))
      .chain(([alphabet, length]) => {
        const unit = fc.constantFrom(...alphabet, 'á', 'A');
        const word = fc.string({ unit, minLength: length, maxLength: length });
        return fc.record({
          words: fc.record({
            answers: fc.array(word, { minLength: 1, maxLength: 30, size: 'max' }),
            guesses: fc.option(fc.array(word)),
          }),
          alphabet: fc.constant(alphabet),
          mode: fc.constantFrom('normal', 'hard', 'ultra'),
          accents: fc.constantFrom('ignore', 'strict'),
          attempts: fc.integer({ min: 1, max: 7 }),
        });
      });
    fc.assert(
      fc.property(anyOptions, (options) => {
        playAll(options, createSolver(options).suggest);
      }),
      { seed: 27, numRuns: 200 },
    );
  });
});

describe('in slices', () => {
  const options = {
    words: {
      answers: fiveLetters.answers.slice(0, 100),
      guesses: fiveLetters.guesses.slice(0, 500),
    },
    mode: 'hard',
  };
  const rows = rowsFor(options.words.answers[7], 'zzzzz', 'gatos');

  it('gives the same results, even when the work is interleaved or dropped', () => {
    const solver = createSolver(options);
    expect(solver.suggesting([]).next().done).toBe(false);
    const works = [solver.suggesting([]), solver.reviewing(rows), solver.suggesting(rows)];
    const results = new Map();
    while (results.size < works.length) {
      for (const work of works.filter((other) => !results.has(other))) {
        const { done, value } = work.next();
        if (done) results.set(work, value);
      }
    }
    const fresh = createSolver(options);
    expect(works.map((work) => results.get(work))).toEqual([
      fresh.suggest([]),
      fresh.review(rows),
      fresh.suggest(rows),
    ]);
  });

  it('remembers the opener', () => {
    const solver = createSolver(options);
    const value = solver.suggest([]);
    solver.suggest(rows);
    expect(solver.suggesting([]).next()).toEqual({ done: true, value });
  });
});

describe('mistakes', () => {
  const failure = (code, field) =>
    expect.objectContaining({ code, message: expect.stringContaining(`${field}: expected`) });

  it.each([
    [undefined, 'options.words'],
    [{ words: { answers: [], guesses: [] } }, 'options.words.answers'],
    [{ words: { answers: ['gatos'] } }, 'options.words.guesses'],
    [{ words: { ...words, guesses: ['gatos', 'oso'] } }, 'options.words.guesses.1'],
    [{ words: { ...words, guesses: [['gatos']] } }, 'options.words.guesses.0'],
    [{ words, mode: 'easy' }, 'options.mode'],
    [{ words, probes: 'all' }, 'options.probes'],
    [{ words, attempts: 0 }, 'options.attempts'],
  ])('names the field of the options %j', (options, field) => {
    expect(() => createSolver(options)).toThrow(RecreoError);
    expect(() => createSolver(options)).toThrow(failure('invalid-options', field));
  });

  const [row] = rowsFor('patos', 'gatos');
  it.each([
    [undefined, 'rows'],
    [[null], 'rows.0'],
    [[row, { ...row, word: 'oso' }], 'rows.1.word'],
    [[{ ...row, word: 'gat0s' }], 'rows.0.word'],
    [[{ ...row, marks: ['absent'] }], 'rows.0.marks'],
    [[{ ...row, marks: row.marks.with(2, 'green') }], 'rows.0.marks.2'],
  ])('names the field of the rows %j', (rows, field) => {
    const { candidates, suggest, review } = createSolver({ words });
    for (const method of [candidates, suggest, review]) {
      expect(() => method(rows)).toThrow(failure('invalid-argument', field));
    }
  });
});
