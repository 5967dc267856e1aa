// The laws mean little unless the generated players get somewhere, and also do wrong.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { firstRng } from '../../test/table.js';
import { hangman, match, memory, series, wordle } from '../index.js';
import {
  hangmanActions,
  matchActions,
  memoryActions,
  seriesActions,
  wordleActions,
} from './index.js';
import { choose } from './script.js';

const sample = (plays) => fc.sample(plays, 1000);
const fixed = (plays) => sample(plays).filter((play) => typeof play !== 'function');
const skilled = (plays, name) =>
  sample(plays).filter((play) => typeof play === 'function' && name.test(fc.stringify(play)));
/** The different things that some plays do in a state. */
const chosen = (plays, state) =>
  [
    ...new Set(plays.map((play) => Object.values(choose(play, state) ?? ['wait']).join(' '))),
  ].sort();
const after = (game, ...actions) =>
  actions.reduce((state, action) => game.step(state, action, 5000).state, game.start('seed'));

describe('hangman players', () => {
  it('know every hidden letter, and go on after a round', () => {
    const game = hangman({ themes: [{ id: '', name: '', words: ['sol'] }], attempts: 1 });
    const plays = skilled(hangmanActions(), /^right letter \d, or continue$/);
    expect(chosen(plays, after(game, { type: 'guess', letter: 's' }))).toEqual([
      'guess l',
      'guess o',
    ]);
    expect(chosen(plays, after(game, { type: 'guess', letter: 'z' }))).toEqual(['continue']);
  });

  it('know the whole word', () => {
    const game = hangman({ themes: [{ id: '', name: '', words: ['sol'] }] });
    expect(chosen(skilled(hangmanActions(), /^the whole word$/), after(game))).toEqual([
      'solve SOL',
    ]);
  });

  it('also try every joker, letters in any form, and nonsense', () => {
    const tried = chosen(fixed(hangmanActions()));
    const letters = ['a', 'ñ', 'z', 'Á', 'Ñ', 'ü', 'n\u0303', 'e\u0301'].map(
      (letter) => `guess ${letter}`,
    );
    const jokers = ['joker extra-time', 'joker reveal', 'joker double-time'];
    expect(tried).toEqual(
      expect.arrayContaining([
        'continue',
        ...jokers,
        ...letters,
        expect.stringMatching(/^guess \P{L}/u),
      ]),
    );
  });
});

describe('Wordle players', () => {
  const words = { answers: ['cañón'], guesses: ['carta', 'cosas', 'luces'] };
  const game = wordle({ words, mode: 'hard' });
  const guess = (word) => ({ type: 'guess', word });

  it('know the answer, and the words that the clues still allow', () => {
    const allowed = skilled(wordleActions(words), /^allowed word \d+$/);
    expect(chosen(skilled(wordleActions(words), /^the answer$/), after(game))).toEqual([
      'guess cañón',
    ]);
    expect(chosen(allowed, after(game))).toEqual([
      'guess carta',
      'guess cañon',
      'guess cosas',
      'guess luces',
    ]);
    expect(chosen(allowed, after(game, guess('carta')))).toEqual(['guess cañon']);
    expect(chosen(allowed, after(game, guess('cañon')))).toEqual(['guess cañón']);
  });

  it('also try any word, in any form, and nonsense', () => {
    expect(chosen(fixed(wordleActions(words)))).toEqual(
      expect.arrayContaining([
        'guess luces',
        'guess CAN\u0303O\u0301N',
        expect.stringMatching(/^guess \P{L}/u),
      ]),
    );
  });
});

describe('memory players', () => {
  const plays = () => skilled(memoryActions(), /^right cell \d, or wait$/);
  const first = { type: 'pick', cell: 0 };

  it('wait for their turn, and then pick the cells that are left, or the next in a sequence', () => {
    const [pattern, sequence] = ['pattern', 'sequence'].map((mode) =>
      memory({ mode, rng: firstRng }),
    );
    expect(chosen(plays(), after(pattern))).toEqual(['wait']);
    expect(chosen(plays(), after(pattern, first))).toEqual(['pick 1', 'pick 2']);
    expect(chosen(plays(), after(sequence, first))).toEqual(['pick 1']);
  });

  it('also pick at random, off the largest grid too', () => {
    const cells = fixed(memoryActions()).map(({ cell }) => cell);
    expect([cells.some((cell) => cell < 16), cells.some((cell) => cell >= 64)]).toEqual([
      true,
      true,
    ]);
  });
});

describe('match players', () => {
  const plays = () => matchActions(fc.constantFrom('jump', () => null));
  const by = (type, ...numbers) => numbers.map((number) => ({ type, player: `player-${number}` }));

  it('fill the room to the size that they want, get ready, and then move or wait', () => {
    const game = match(memory(), { minPlayers: 3, maxPlayers: 4, countdownMs: 0 });
    const gather = (size) => skilled(plays(), new RegExp(`^gather ${size}, or seat \\d+: `));
    expect(chosen(gather(2), after(game, ...by('join', 0, 2)))).toEqual(['join player-1']);
    const three = by('join', 0, 1, 2);
    expect(chosen(gather(3), after(game, ...three, ...by('ready', 0)))).toEqual(['ready player-1']);
    expect(chosen(gather(5), after(game, ...three))).toEqual(['join player-3']);
    expect(chosen(gather(16), after(game, ...three, ...by('join', 3)))).toEqual(['ready player-0']);

    const ready = [...three, ...by('ready', 0, 1, 2)];
    expect(chosen(gather(3), after(game, ...ready))).toEqual([
      'move player-0 jump',
      'move player-1 jump',
      'move player-2 jump',
      'wait',
    ]);
    expect(chosen(gather(3), after(match(memory()), ...ready))).toEqual(['wait']);
  });

  it('have a moderator open the room again, start, and try every command', () => {
    const game = match(memory(), { moderator: 'teacher' });
    const gather = skilled(plays(), /^gather 2,/);
    const two = by('join', 0, 1);
    const order = (type, more?) => ({ type, player: 'teacher', ...more });
    expect(chosen(gather, after(game, ...two))).toEqual(['start teacher']);
    expect(chosen(gather, after(game, ...two, order('lock')))).toEqual(['unlock teacher']);
    const removal = order('remove', { target: 'player-0' });
    expect(chosen(gather, after(game, ...two, removal))).toEqual(['readmit teacher']);

    const commands = skilled(plays(), /^moderator: /);
    const usual = ['start', 'end', 'lock', 'unlock', 'readmit', 'remove player-0'];
    for (const [rules, who] of [
      [game, 'teacher'],
      [match(memory()), 'player-0'],
    ])
      expect(chosen(commands, after(rules))).toEqual(
        expect.arrayContaining(usual.map((command) => `${command} ${who}`)),
      );
  });

  it('also join, leave and change their minds at any time', () => {
    expect(chosen(fixed(plays()))).toEqual(
      expect.arrayContaining([
        'join player-0',
        'leave player-0',
        'ready player-0 true',
        'ready player-0 false',
      ]),
    );
  });
});

it('series players play the current item, go on and skip', () => {
  const game = series([3], (startLevel) => memory({ startLevel }));
  const plays = seriesActions(
    fc.constant(({ board }) => ({ type: 'pick', cell: board.targets.length })),
  );
  expect(chosen(sample(plays), after(game))).toEqual(['continue', 'pick 5', 'skip']);
});
