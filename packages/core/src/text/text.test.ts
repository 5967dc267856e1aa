import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectError, firstRng, table } from '../../test/table.js';
import { hangman, wordle } from '../index.js';
import { hangmanActions, playScript, scripts, wordleActions } from '../testing/index.js';
import { createTranslator, hangmanText, wordleText } from './index.js';
import * as own from './messages.js';
import * as shared from './shared-messages.js';

const LANGUAGES = ['es', 'ca', 'en'];
const themes = [
  { id: 'a', name: 'Animales', words: ['oso pardo', 'ñandú'], clues: { 'oso pardo': 'Hiberna' } },
];
const words = {
  answers: ['cañón'],
  guesses: ['gatos', 'canas', 'coche', 'nacen', 'ratos', 'acido', 'acabo'],
  clues: { cañón: 'Valle hondo' },
};

/** Plays the actions, where a number is a wait, and gives the text for the last. */
function textAfter(toText, game, actions, options) {
  const { clock, session } = table(game);
  let events = [];
  session.subscribe((_, latest) => (events = latest));
  for (const action of actions) {
    if (typeof action === 'number') clock.advance(action);
    else session.send(action);
  }
  return toText(session.view, events, options);
}
const giveUp = { type: 'give-up' };

describe('hangmanText', () => {
  const letter = (letter) => ({ type: 'guess', letter });
  const solve = (word) => ({ type: 'solve', word });
  const after = (actions, options, rules) => {
    const game = hangman({ themes, rng: firstRng, solve: true, rounds: 2, ...rules });
    return textAfter(hangmanText, game, actions, options);
  };

  it('draws a round', () => {
    expect(
      after([letter('e'), solve('oso panda'), letter('Ó')], { now: 4500 }).split('\n'),
    ).toEqual([
      '✅ La O está',
      '',
      'Ronda 1 de 2 · Animales',
      'O ⬜ O / ⬜ ⬜ ⬜ ⬜ O',
      'Pista: Hiberna',
      'Fallos: E, OSO PANDA',
      'Quedan 6 intentos · Puntos: 0 · Tiempo: 0:56',
      'Comodines: Más tiempo, Una letra, Tiempo ×2',
    ]);
  });

  it('closes a run with its words', () => {
    const actions = [solve('osopardo'), { type: 'continue' }, 60_000];
    expect(after(actions, { lang: 'en' }).split('\n')).toEqual([
      'Time is up',
      'Game over',
      '',
      'Round 2 of 2 · Animales',
      'The word was ÑANDÚ',
      'Final score: 120',
      '',
      '✅ oso pardo · Hiberna',
      '❌ ñandú',
    ]);
  });

  it('shows the word and a clue that was held back only at the end', () => {
    const rules = { rounds: 1, clueAt: 'end', jokers: [] };
    expect(after([], { lang: 'ca' }, rules)).toBe(
      'Animales\n⬜ ⬜ ⬜ / ⬜ ⬜ ⬜ ⬜ ⬜\nQueden 8 intents · Punts: 0',
    );
    expect(after([giveUp], { lang: 'ca' }, rules)).toMatch(
      /^Has abandonat\n[^]*La paraula era OSO PARDO\n💡 Hiberna\n/,
    );
  });

  it('does not call a repeated word a letter', () => {
    expect(after([letter('e'), letter('e')])).toMatch(/^Ya has probado esa letra\n/);
    expect(after([solve('gato'), solve('gato')])).toMatch(/^Eso ya lo has probado\n/);
  });

  it('repeats only the letters of what a player typed', () => {
    expect(after([solve('@todos *hola*')])).toMatch(/^❌ No es TODOS HOLA\n/);
  });
});

describe('wordleText', () => {
  const guess = (word) => ({ type: 'guess', word });
  const after = (actions, options, rules) =>
    textAfter(wordleText, wordle({ words, ...rules }), actions, options);

  it('opens with the rules', () => {
    expect(after([], { lang: 'en' }, { mode: 'hard' }).split('\n')).toEqual([
      'Guess the word of 5 letters. Tries: 6.',
      'Hard mode: use the letters that you find.',
      'Clue: Valle hondo',
    ]);
  });

  it('draws the rows, and the answer as it is spelled', () => {
    expect(after([guess('gatos'), guess('nacen')], {}, { clueAt: 'end' }).split('\n')).toEqual([
      'Intento 2: NACEN',
      '',
      '⬜🟩⬜🟩⬜ GATOS',
      '⬜🟩🟨⬜🟩 NACEN',
      'No están: E G S T',
      'Quedan 4 intentos.',
    ]);
    expect(after([guess('cañon')])).toBe(
      'Intento 1: CAÑON\n¡A la primera!\n\n🟩🟩🟩🟩🟩 CAÑON\nLa palabra era CAÑÓN\n💡 Valle hondo',
    );
  });

  it('tells giving up from running out of tries', () => {
    expect(after([giveUp])).toMatch(/^Has abandonado\nFin de la partida\n\nLa palabra era CAÑÓN/);
    expect(after([guess('gatos')], {}, { attempts: 1 })).toContain('Se acabaron los intentos');
  });

  it.each([
    [{ reason: 'must-stay', letter: 'a', position: 1 }, 'La A debe ir en la casilla 2'],
    [{ reason: 'must-move', letter: 'ñ', position: 0 }, 'La Ñ no va en la casilla 1'],
    [{ reason: 'too-few', letter: 'o', count: 2 }, 'Debe llevar la O 2 veces'],
    [{ reason: 'too-many', letter: 'o', count: 1 }, 'Solo lleva una O'],
    [{ reason: 'too-many', letter: 'o', count: 0 }, 'No lleva la O'],
    [{ reason: 'wrong-length' }, 'La palabra tiene 5 letras'],
    [{ reason: 'paused' }, 'En pausa'],
    [{ reason: 'disposed' }, 'La partida ya ha terminado'],
    [{ reason: 'constructor' }, 'No se ha podido enviar la jugada. Prueba otra vez.'],
  ])('explains %j', (details, line) => {
    const { view } = table(wordle({ words })).session;
    expect(wordleText(view, [{ type: 'rejected', ...details }]).split('\n')[0]).toBe(line);
  });

  it('takes a region, replaced messages and a new language, and falls back on Spanish', () => {
    const messages = {
      en: { 'square-absent': '⬛' },
      fr: { 'tries-left': '{n} essai|{n} essais' },
    };
    const text = (lang) => after([guess('gatos')], { lang, messages });
    expect(text('EN-gb')).toMatch(/⬛🟩⬛🟩⬛ GATOS[^]*5 tries left/);
    expect(text('fr-CA')).toMatch(/^Intento 1[^]*5 essais$/m);
    expect(text('de')).toBe(text('es'));
  });

  it.each([
    [{ language: 'en' }, 'options.language'],
    [{ lang: 3 }, 'options.lang'],
    [{ messages: { solved: '¡Bien!' } }, 'options.messages.solved: expected messages under a'],
  ])('refuses %j', (options, message) => {
    expectError(() => after([], options), 'invalid-options', message);
  });
});

// The types demand a line for every event and reason. This shows that play reaches them all.
describe.each([
  [
    'hangman',
    hangmanText,
    [{ solve: true, rounds: 2 }, { jokers: [] }].map((rules) => hangman({ themes, ...rules })),
    hangmanActions(),
    { kinds: 12 + 9, numRuns: 60 },
  ],
  [
    'Wordle',
    wordleText,
    [wordle({ words, mode: 'ultra' })],
    wordleActions(words),
    { kinds: 4 + 8, numRuns: 600 },
  ],
])('in generated games of %s', (_, toText, games, actions, { kinds, numRuns }) => {
  const turns = games.flatMap((game) =>
    fc
      .sample(scripts(actions), { seed: 1, numRuns })
      .flatMap((script) => playScript(game, script))
      .map(({ state, events }) => ({ view: game.view(state), events })),
  );
  const samples = new Map(
    turns.flatMap(({ view, events }) =>
      events.map((event) => [`${event.type} ${event.reason}`, { view, event }]),
    ),
  );

  it('every event and rejection has a line of its own in each language', () => {
    expect(samples.size, [...samples.keys()].join()).toBe(kinds);
    const lines = [...samples.values()].flatMap(({ view, event }) =>
      LANGUAGES.map((lang) => {
        const [line, board] = toText(view, [event], { lang }).split('\n\n');
        expect(toText(view, [], { lang })).toContain(board);
        expect(line).not.toMatch(/jugada|go through/);
        return line;
      }),
    );
    expect(new Set(lines).size).toBe(lines.length);
  });

  it('no text has a gap, a run of spaces or a sign that chats read as markup', () => {
    turns.forEach(({ view, events }, index) => {
      const text = toText(view, events, { lang: LANGUAGES[index % 3] });
      expect(text).not.toMatch(/undefined|null|false|NaN|[{}|_*~`]| {2}|^ | $/m);
    });
  });
});

it('every message has the same values in all three languages, and no key has two meanings', () => {
  const entries = Object.values({ ...own, ...shared }).flatMap(Object.entries);
  const fields = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  for (const [key, texts] of entries) {
    expect(texts.map(fields), key).toEqual(Array(3).fill(fields(texts[0])));
  }
  expect(new Set(entries.map(([key]) => key)).size).toBe(entries.length);
});

it('names an argument that is not the view or the events', () => {
  const { view } = table(wordle({ words })).session;
  expectError(() => hangmanText(view), 'invalid-argument', 'view: expected a view of this game');
  expectError(() => wordleText({ view }), 'invalid-argument', 'view: expected a view of this game');
  expectError(
    () => wordleText(view, { lang: 'en' }),
    'invalid-argument',
    'events: expected a list',
  );
});

it("a host's language has its own rule for the singular", () => {
  const messages = { fr: { tries: '{n} essai|{n} essais' } };
  const noneIn = (lang) =>
    createTranslator({ tries: '{n} intento|{n} intentos' }, { lang, messages }).translate('tries', {
      n: 0,
    });
  expect([noneIn('fr'), noneIn('es')]).toEqual(['0 essai', '0 intentos']);
});
