import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { edited, expectError, firstRng, json, rejected, table } from '../../test/table.js';
import { hangman } from '../index.js';

const theme = (id, ...words) => ({ id, name: id, words });
const solve = (word) => ({ type: 'solve', word });

/** Solves every word that is left, and gives the closing list's words. */
function finish(session) {
  while (!session.result.over) {
    session.send({ type: 'continue' });
    session.send(solve(session.state.round.word));
  }
  return session.view.history.map(({ word }) => word);
}

describe('drawing every word', () => {
  const exercise = (themes, options) =>
    hangman({ themes, draw: 'every-word', solve: true, ...options });
  const animals = 'gato perro lobo oso vaca toro pato rana mono'.split(' ');
  const themes = [theme('animals', ...animals), theme('fruit', 'pera')];
  const all = [...animals, 'pera'].sort();

  it('goes on after a missed word, unless it is told not to', () => {
    const phaseAfterMiss = (options) => {
      const { session } = table(exercise(themes, { attempts: 1, ...options }));
      session.send(solve('zzz'));
      return session.view.phase;
    };
    expect([{}, { continueOnLoss: false }].map(phaseAfterMiss)).toEqual(['round-lost', 'over']);
  });

  it('skips a word at the cost of its attempts, and counts those never reached as missed', () => {
    const game = exercise([{ ...theme('sky', 'sol', 'luna', 'mar'), clues: { mar: 'sea' } }], {
      rng: firstRng,
    });
    const { session } = table(game);
    expect(session.send({ type: 'skip' })).toEqual([{ type: 'round-lost', cause: 'skipped' }]);
    expect(session.send({ type: 'skip' })).toEqual(rejected('round-over'));
    expect([session.view.word, session.result.errors, game.outcomes(session.view).length]).toEqual([
      'sol',
      8,
      1,
    ]);
    [{ type: 'continue' }, solve('luna'), { type: 'give-up' }].forEach(session.send);
    expect(game.outcomes(session.view)).toEqual([
      { word: 'sol', clue: null, won: false },
      { word: 'luna', clue: null, won: true },
      { word: 'mar', clue: 'sea', won: false },
    ]);
    expect(game.outcomes(game.concealedView(session.state)).map(({ word }) => word)).toEqual([
      null,
      'luna',
      null,
    ]);
  });

  it('asks each once, with its theme, and then the run is won', () => {
    const firsts = new Set();
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(null, 10), (seed, rounds) => {
        const { session } = table(exercise(themes, { rounds }), { seed });
        const { word, theme: name } = session.state.round;
        expect([session.view.rounds, name]).toEqual([10, word === 'pera' ? 'fruit' : 'animals']);
        expect(finish(session).sort()).toEqual(all);
        expect(session.result).toMatchObject({ won: true, cleared: 10 });
        firsts.add(word);
      }),
    );
    expect(firsts.size).toBeGreaterThan(5);
  });

  it('starts over in a longer run, and never with the word that it ended on', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const game = exercise([theme('a', 'sol', 'mar'), theme('b', 'pan')], { rounds: 6 });
        const words = finish(table(game, { seed }).session);
        for (const pass of [words.slice(0, 3), words.slice(3)])
          expect(pass.sort()).toEqual(['mar', 'pan', 'sol']);
        expect(words[3]).not.toBe(words[2]);
      }),
    );
    expect(finish(table(exercise([theme('a', 'sol')], { rounds: 2 })).session)).toEqual([
      'sol',
      'sol',
    ]);
  });

  it('counts once a word that several themes have', () => {
    const game = exercise([theme('a', 'Sol', 'papa'), theme('b', 'sol', 'papá')]);
    expect(
      finish(table(game).session)
        .map((word) => word.toLowerCase())
        .sort(),
    ).toEqual(['papa', 'papá', 'sol']);
  });

  it('takes more words than `rounds` could name', () => {
    const game = exercise([theme('a', ...Array.from({ length: 1500 }, (_, n) => `a${n}`))]);
    expect(game.view(game.parseState(json(game.start('')))).rounds).toBe(1500);
  });

  it.each([
    [
      ['sol', 'mar', 'pan', 'luz'],
      ['sol', 'mar', 'pan', 'luz'],
    ],
    [['pan'], ['sol', 'pan']],
    [['sol'], ['sol', 'sol']],
  ])('follows a list that becomes %j under a saved run', (words, played) => {
    const game = (list) => exercise([theme('a', ...list)], { rng: firstRng });
    const { session } = table(game(['sol', 'mar', 'pan']));
    const restored = table(game(words), { save: json(session.save()) }).session;
    expect([finish(restored), restored.result.won]).toEqual([played, true]);
    expect(game(words).start('').rules).toEqual(session.state.rules);
  });

  it('refuses a state whose last round is missing, past or out of place', () => {
    const game = exercise(themes);
    for (const changes of [
      { 'round.last': undefined },
      { 'round.last': 0 },
      { 'rules.draw': undefined },
    ]) {
      expectError(
        () => game.parseState(edited(game.start(''), changes)),
        'invalid-state',
        'round.last',
      );
    }
  });
});

describe('trying the whole word', () => {
  const game = (options) =>
    hangman({ themes: [theme('a', 'Guinea-Bisáu')], solve: true, roundMs: null, ...options });

  it.each(['Guinea-Bisáu', 'guinea bisau', ' GUINEABISA\u0301U! '])(
    'wins with %j, and gives the points of the letters not yet found',
    (word) => {
      const { session } = table(game());
      session.send({ type: 'guess', letter: 'a' });
      expect(session.send(solve(word)).map(({ type }) => type)).toEqual(['solved', 'round-won']);
      expect([session.view.score, session.view.slots.join('')]).toEqual([80, 'Guinea-Bisáu']);
    },
  );

  it('gives no points for a letter that a joker showed', () => {
    const { session } = table(game({ rng: firstRng }));
    session.send({ type: 'joker', joker: 'reveal' });
    session.send(solve('guineabisau'));
    expect(session.view.score).toBe(70);
  });

  it('costs what a wrong letter does, once, and can lose the round', () => {
    const { session } = table(game({ attempts: 3 }));
    expect(session.send(solve('Guinea  Ecuatorial'))).toEqual([
      { type: 'wrong-word', word: 'guinea ecuatorial' },
    ]);
    expect(session.send(solve('guineaecuatorial'))).toEqual(rejected('already-tried'));
    expect(session.send(solve(' ¿? '))).toEqual(rejected('not-a-letter'));
    expect(session.view).toMatchObject({
      score: -5,
      attemptsLeft: 2,
      canSolve: true,
      wrongWords: ['guinea ecuatorial'],
    });
    expect(session.view.letters).toEqual({});
    session.send({ type: 'guess', letter: 'z' });
    session.send(solve('ghana'));
    expect([session.view.outcome, session.result.errors]).toEqual(['attempts', 3]);
  });

  it('is off by default, when the state has no trace of either option', () => {
    const { session } = table(game({ solve: false, draw: 'by-theme' }));
    expect(session.send(solve('guineabisau'))).toEqual(rejected('solve-unavailable'));
    expect(session.view).toMatchObject({ canSolve: false, wrongWords: [] });
    expect(JSON.stringify(session.state)).not.toMatch(/solve|draw|wrongWords|last/i);
  });

  it.each([
    { wrongWords: ['guineabisau'] },
    { wrongWords: ['a b', 'ab'] },
    { wrongWords: ['Ghana'] },
    { wrongWords: ['a', 'b', 'c'] },
    { wrongWords: ['ghana'], 'rules.solve': undefined },
  ])('refuses the impossible state %j', (changes) => {
    const short = game({ attempts: 2 });
    expectError(
      () => short.parseState(edited(short.start(''), changes)),
      'invalid-state',
      'wrongWords',
    );
  });
});
