import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectError, json, table } from '../test/table.js';
import { hangman, match, wordle } from './index.js';
import { hangmanActions, playScript, scripts, wordleActions } from './testing/index.js';

const GIVE_UP = { type: 'give-up' };
const GAMES = {
  hangman: [
    (words, clues, options) =>
      hangman({ themes: [{ id: 'a', name: 'A', words, clues }], rounds: 2, ...options }),
    hangmanActions(),
    'options.themes.0.clues',
  ],
  wordle: [
    (answers, clues, options) => wordle({ words: { answers, guesses: null, clues }, ...options }),
    wordleActions({ answers: ['gato', 'lobo'], guesses: null }),
    'options.words.clues',
  ],
};

describe.each(Object.entries(GAMES))('a clue in %s', (_, [make, plays, field]) => {
  const clueOf = (word, clues) => table(make([word], clues)).session.view.clue;

  it('shows from the start, as it was written, and is null where there is none', () => {
    expect(clueOf('gato', { gato: '<b>cat</b>', lobo: 'wolf' })).toBe('<b>cat</b>');
    const none = [undefined, {}, { lobo: 'wolf' }, { gato: ' ' }];
    expect(none.map((clues) => clueOf('gato', clues))).toEqual([null, null, null, null]);
  });

  it('belongs to its word in any Unicode form, and not to one with other accents', () => {
    const clues = { 'papa\u0301': 'dad', papa: 'potato' };
    expect(['papá', 'papa\u0301', 'papa'].map((word) => clueOf(word, clues))).toEqual([
      'dad',
      'dad',
      'potato',
    ]);
  });

  it.each(['constructor', 'toString', 'valueOf'])('is safe for the word %s', (word) => {
    const clues = JSON.parse(`{ "__proto__": "other", "${word}": "own" }`);
    expect([clueOf(word, {}), clueOf(word, clues)]).toEqual([null, 'own']);
  });

  it('has up to 300 characters', () => {
    for (const clue of ['a'.repeat(300), '🐈'.repeat(300)])
      expect(clueOf('gato', { gato: clue })).toBe(clue);
    for (const clue of ['a'.repeat(301), '🐈'.repeat(301), 7, null]) {
      expectError(
        () => make(['gato'], { gato: clue }),
        'invalid-options',
        `${field}.gato: expected a string of up to 300 characters`,
      );
    }
  });

  it('comes in a plain object, at the start or the end', () => {
    for (const clues of ['cat', ['cat'], new Map([['gato', 'cat']])]) {
      expectError(
        () => make(['gato'], clues),
        'invalid-options',
        `${field}: expected a plain object`,
      );
    }
    expectError(() => make(['gato'], {}, { clueAt: 'never' }), 'invalid-options', 'options.clueAt');
  });

  it('changes no state and no event', () => {
    const words = ['gato', 'lobo'];
    const withClues = make(words, { gato: 'cat', lobo: 'wolf' }, { clueAt: 'end' });
    fc.assert(
      fc.property(scripts(plays), (script) => {
        expect(playScript(withClues, script)).toEqual(playScript(make(words), script));
      }),
    );
  });

  it('can be added or edited under a saved game, and still waits for the end', () => {
    const save = json(table(make(['gato'], { gato: 'cta' })).session.save());
    expect(table(make(['gato'], { gato: 'cat' }), { save }).session.view.clue).toBe('cat');
    const { session } = table(make(['gato'], { gato: 'cat' }, { clueAt: 'end' }), { save });
    expect(session.view.clue).toBeNull();
    session.send(GIVE_UP);
    expect(session.view.clue).toBe('cat');
  });

  it.each([
    ['start', 'feline'],
    ['end', null],
  ])('at the %s is %s to a player who is out, until the match is over', (clueAt, early) => {
    const race = match(make(['gato'], { gato: 'feline' }, { clueAt }), { countdownMs: 0 });
    const { session } = table(race);
    for (const type of ['join', 'ready']) for (const player of 'ab') session.send({ type, player });
    const events = session.send({ type: 'move', player: 'a', action: GIVE_UP });
    expect(race.viewFor(session.state, 'a').board.clue).toBe(early);
    expect(
      JSON.stringify([session.view, events, race.viewFor(session.state, 'stranger')]),
    ).not.toContain('feline');
    session.send({ type: 'move', player: 'b', action: GIVE_UP });
    expect(race.viewFor(session.state, 'a').board.clue).toBe('feline');
  });
});

it('hangman takes __proto__ as a word with a clue', () => {
  const [make] = GAMES.hangman;
  const clues = [{}, JSON.parse('{ "__proto__": "own" }')];
  expect(clues.map((given) => table(make(['__proto__'], given)).session.view.clue)).toEqual([
    null,
    'own',
  ]);
});

it("a word in two themes has its own theme's clue, and both in the closing list", () => {
  const themes = ['bench', 'bank', 'bank'].map((clue, id) => ({
    id: `${id}`,
    name: clue,
    words: ['banco'],
    clues: { banco: clue },
  }));
  for (const seed of 'abcdefgh') {
    const { session } = table(hangman({ themes, rounds: 1 }), { seed });
    session.send(GIVE_UP);
    expect(session.view.clue).toBe(session.view.theme);
    expect(session.view.history).toEqual([{ word: 'banco', won: false, clue: 'bench / bank' }]);
  }
});

it("Wordle finds the clue of an editor's answer that is not in the list", () => {
  const game = wordle({
    words: { answers: ['gato'], guesses: [], clues: { lobo: 'wolf' } },
    answer: 'lobo',
  });
  expect(table(game).session.view.clue).toBe('wolf');
});
