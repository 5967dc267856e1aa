import { describe, expect, it } from 'vitest';
import { edited, expectError, firstRng, json, rejected, table } from '../../test/table.js';
import { hangman } from '../index.js';

const theme = (id, ...words) => ({ id, name: id.toUpperCase(), words });

function play(word, options = {}) {
  const game = hangman({ themes: [theme('a', word)], ...options });
  const { session, clock } = table(game);
  return {
    game,
    session,
    clock,
    type: (letters) => [...letters].flatMap((letter) => session.send({ type: 'guess', letter })),
    joker: (joker) => session.send({ type: 'joker', joker }),
    next: () => session.send({ type: 'continue' }),
    shown: () => session.view.slots.map((slot) => slot ?? '_').join(''),
  };
}

describe('letters', () => {
  it.each([
    ['oso polar', '', '___ _____'],
    ['teórico-práctico', '', '_______-________'],
    ['pingüino', 'U', '____ü___'],
    ['camión', 'O', '____ó_'],
    ['camio\u0301n', 'ó', '____ó_'],
    ['niño', 'N', 'n___'],
    ['niño', 'Ñ', '__ñ_'],
    ['Perú', 'p', 'P___'],
    ['R2 😀 paz', 'z', '_2 😀 __z'],
  ])('%s after "%s" shows %s', (word, letters, expected) => {
    const { type, shown } = play(word);
    type(letters);
    expect(shown()).toBe(expected);
  });

  it('cost an attempt only when wrong and new', () => {
    const { type, session } = play('gato');
    expect(type('zzZ3-aA').map((event) => event.reason ?? event.type)).toEqual([
      'miss',
      'already-tried',
      'already-tried',
      'not-a-letter',
      'not-a-letter',
      'hit',
      'already-tried',
    ]);
    expect(session.send({ type: 'guess', letter: 'ab' })).toEqual(rejected('not-a-letter'));
    expect(session.send({ type: 'guess', letter: '' })).toEqual(rejected('not-a-letter'));
    expect(session.view).toMatchObject({
      attemptsLeft: 7,
      score: 5,
      letters: { z: 'miss', a: 'hit' },
    });
  });

  it('follow another alphabet', () => {
    const { type, shown } = play('col·lecció caça', { alphabet: 'abcçdefghijklmnopqrstuvwxyz' });
    type('ç');
    expect(shown()).toBe('___·______ __ç_');
  });
});

describe('the score', () => {
  it('counts a letter once, however often it occurs', () => {
    const { type, session } = play('ANANA');
    type('a');
    expect(session.view.score).toBe(10);
  });

  it.each([
    [false, 74, 39],
    [true, 113, 78],
  ])('for GATO with a miss at 20.5 s (double: %s) is %i', (double, score, timeBonus) => {
    const { type, joker, clock, session } = play('GATO');
    if (double) joker('double-time');
    type('gatz');
    clock.advance(20_500);
    expect(type('o')).toEqual([
      { type: 'hit', letter: 'o' },
      { type: 'round-won', timeBonus },
    ]);
    clock.advance(600_000);
    expect(session.view).toMatchObject({
      phase: 'round-won',
      score,
      roundScore: score,
      timeBonus,
      word: 'GATO',
      endsAt: null,
    });
    expect(session.result).toEqual({
      over: false,
      won: false,
      score,
      cleared: 1,
      errors: 1,
      timeMs: 20_500,
    });
  });

  it("follows a host's points", () => {
    const { type, session } = play('sol', { points: { miss: -1, second: 2 }, roundMs: 5000 });
    type('zsol');
    expect(session.view.score).toBe(30 - 1 + 10);
  });
});

describe('a run', () => {
  it('ends when the attempts run out, even below zero', () => {
    const { game, type, session, next } = play('gato');
    expect(type('bcdefhij').slice(-2)).toEqual([
      { type: 'round-lost', cause: 'attempts' },
      { type: 'over', won: false },
    ]);
    expect(session.view).toMatchObject({
      phase: 'over',
      outcome: 'attempts',
      word: 'gato',
      score: -40,
    });
    expect(game.concealedView(session.state).word).toBeNull();
    expect(next()).toEqual(rejected('game-over'));
    expect(game.limits).toEqual({ errors: 8, timeMs: 60_000 });
  });

  it('ends when the time does', () => {
    const { clock, session } = play('gato');
    clock.advance(59_999);
    expect(session.view.phase).toBe('playing');
    clock.advance(1);
    expect(session.view).toMatchObject({ phase: 'over', outcome: 'time' });
  });

  it('takes `continue` only between rounds, and nothing else there', () => {
    const { type, next, joker } = play('sol');
    expect(next()).toEqual(rejected('round-not-over'));
    type('sol');
    expect([...type('a'), ...joker('reveal')]).toEqual([
      ...rejected('round-over'),
      ...rejected('round-over'),
    ]);
    expect(next()).toEqual([{ type: 'round-started', round: 2 }]);
  });

  it('can be finite, go on after a loss, and list its words', () => {
    const themes = [theme('a', 'sol', 'mar')];
    const { game, type, next, session } = play('', {
      themes,
      rng: firstRng,
      rounds: 2,
      continueOnLoss: true,
      attempts: 1,
    });
    type('z');
    expect(session.view.phase).toBe('round-lost');
    next();
    expect(type('mar').at(-1)).toEqual({ type: 'over', won: false });
    expect(session.view.history).toEqual([
      { word: 'sol', clue: null, won: false },
      { word: 'mar', clue: null, won: true },
    ]);
    expect(game.concealedView(session.state)).toMatchObject({
      word: 'mar',
      history: [{ word: null }, { word: 'mar' }],
    });
  });

  it('is won by winning all of its rounds', () => {
    expect(play('sol', { rounds: 1 }).type('sol').at(-1)).toEqual({ type: 'over', won: true });
  });

  it('draws the same words from a seed in every release, with or without a joker', () => {
    const themes = [
      theme('a', 'sol', 'mar', 'río'),
      theme('b', 'pan', 'sal'),
      theme('c', 'oso', 'pez', 'ave'),
    ];
    const run = (withJoker) => {
      const { session, type, next, joker } = play('', { themes });
      if (withJoker) joker('reveal');
      const words = Array.from({ length: 12 }, () => {
        const { word } = session.state.round;
        type(word);
        next();
        return word;
      });
      return { words: words.join(' '), digest: session.recording().digest };
    };
    expect(run(true).words).toBe(run(false).words);
    expect(run(true)).toMatchSnapshot();
  });
});

describe('jokers', () => {
  it('extra-time adds thirty seconds, once in a run', () => {
    const { joker, session, type, next } = play('sol');
    expect(joker('extra-time')).toEqual([{ type: 'joker-used', joker: 'extra-time' }]);
    expect(session.view.endsAt).toBe(90_000);
    type('sol');
    next();
    expect(joker('extra-time')).toEqual(rejected('joker-used'));
  });

  it('reveal shows one position, and its letter can still be guessed', () => {
    const { type, joker, shown, session } = play('KOMODO', { rng: () => () => 0.5 });
    type('kmd');
    expect(joker('reveal')[1]).toEqual({ type: 'revealed', position: 3, letter: 'o' });
    expect([shown(), session.view.score, session.view.letters.o]).toEqual([
      'K_MOD_',
      30,
      undefined,
    ]);
    type('o');
    expect(session.view.score).toBe(40 + 60);
  });

  it('reveal finds a letter that has no other copy', () => {
    const { type, joker, session } = play('gato', { rng: firstRng });
    joker('reveal');
    expect(session.view.letters).toEqual({ g: 'hit' });
    expect(type('g')).toEqual(rejected('already-tried'));
  });

  it('reveal wins the round on the last position', () => {
    const { type, joker } = play('sol');
    type('so');
    expect(joker('reveal').at(-1)).toEqual({ type: 'round-won', timeBonus: 60 });
  });

  it('double-time expires at ten seconds, whatever extra-time does, until the next round', () => {
    const { joker, clock, session, type, next } = play('sol');
    joker('extra-time');
    clock.advance(10_000);
    expect(joker('double-time')).toEqual(rejected('joker-expired'));
    type('sol');
    next();
    clock.advance(9999);
    joker('double-time');
    expect(session.view.jokers).toEqual({
      'extra-time': 'used',
      reveal: 'ready',
      'double-time': 'active',
    });
    type('sol');
    next();
    expect(session.view.jokers['double-time']).toBe('used');
  });

  it('are only those on offer', () => {
    expect(play('sol', { jokers: ['reveal'] }).joker('extra-time')).toEqual(
      rejected('joker-unavailable'),
    );
    const { session, game } = play('sol', { roundMs: null });
    expect([session.view.jokers, game.deadline(session.state)]).toEqual([
      { reveal: 'ready' },
      null,
    ]);
  });
});

describe('a state', () => {
  const options = { attempts: 2, rounds: 4, continueOnLoss: true };

  it('is taken back whole after every move of a run, however its rounds end', () => {
    const { game, session, clock, type, joker, next } = play('oso polar', options);
    const states = [session.state];
    session.subscribe(() => states.push(session.state));
    type('xz');
    next();
    joker('extra-time');
    clock.advance(90_000);
    next();
    joker('double-time');
    joker('reveal');
    clock.advance(500);
    type('osplar');
    next();
    type('osplar');
    expect(states.map(({ outcome }) => outcome).filter(Boolean)).toEqual([
      'attempts',
      'time',
      'won',
      'won',
    ]);
    expect(states.map((state) => game.parseState(json(state)))).toEqual(states);
    expect(session.save().game).toBe('hangman');
    expect(session.result.timeMs).toBe(90_500);
  });

  it('of an endless run is taken back too', () => {
    const { game, session, type, next } = play('sol', { roundMs: null });
    type('zsol');
    expect([session.view.timeBonus, session.view.history]).toEqual([0, []]);
    next();
    expect(game.parseState(json(session.state))).toEqual(session.state);
  });

  it('shows no history, and no space as a letter, in its first round', () => {
    const { view } = play('  oso polar ', options).session;
    expect([view.history, view.letters, view.slots.length]).toEqual([[], {}, 9]);
  });

  it('has no -0, which JSON would change', () => {
    const { session, clock, type } = play('a', { points: { second: -1 } });
    clock.advance(59_500);
    type('a');
    expect(session.view.timeBonus).toBe(0);
  });

  it('tells when the time for double-time has passed, and when the round is lost', () => {
    const { game, session } = play('sol');
    const { state, events } = game.step(session.state, { type: 'tick' }, 60_000);
    expect(events).toEqual([
      { type: 'joker-expired', joker: 'double-time' },
      { type: 'round-lost', cause: 'time' },
      { type: 'over', won: false },
    ]);
    expect(game.view(state).endsAt).toBeNull();
  });
});

describe('the words used', () => {
  function drawn(themes, count) {
    const game = hangman({ themes, continueOnLoss: true, rng: firstRng });
    const states = [game.start('')];
    while (states.length < count) {
      const last = states.at(-1);
      states.push(game.step(last, { type: 'continue' }, last.endsAt).state);
    }
    return {
      words: states.map(({ round }) => round.word).join(' '),
      used: states.at(-1).past.used,
    };
  }

  it('count in every theme that has them', () => {
    const themes = [theme('a', 'naranja', 'pera'), theme('b', 'naranja', 'rojo', 'azul')];
    expect(drawn(themes, 4).words).toBe('naranja rojo pera azul');
    expect(drawn(themes, 5).used).toEqual([
      { themeId: 'b', words: ['rojo', 'azul', 'naranja'] },
      { themeId: 'a', words: ['naranja'] },
    ]);
  });

  it('are forgotten when their theme is used up', () => {
    expect(drawn([theme('a', 'sol', 'mar', 'pan')], 7).words).toBe('sol mar pan sol mar pan sol');
  });
});

it('opens a stream of its own for each round and each reveal', () => {
  const seeds = [];
  play('sol', { rng: (seed) => (seeds.push(seed), () => 0) }).joker('reveal');
  expect(seeds).toEqual(['test/round/1', 'test/reveal/1']);
});

describe('bad input', () => {
  it.each([
    [{ themes: [] }, 'options.themes: expected a list (1 to 1000000), got a list of 0'],
    [{ themes: [theme('a')] }, 'options.themes.0.words: expected a list (1 to 1000000)'],
    [
      { themes: [theme('a', 'sol', '123')] },
      'options.themes.0.words.1: expected a letter of the alphabet, got "123"',
    ],
    [
      { themes: [theme('a', 'sol'), theme('a', 'mar')] },
      'options.themes.1.id: expected an id of its own, got "a"',
    ],
    [{ attempts: 0 }, 'options.attempts: expected an integer (1 to 100), got 0'],
    [{ roundMs: '60' }, 'options.roundMs: expected an integer (1 to 86400000), got "60"'],
    [{ rounds: 1.5 }, 'options.rounds: expected an integer (1 to 1000), got 1.5'],
    [{ points: { hits: 1 } }, 'options.points.hits: expected no such field'],
    [{ jokers: ['skip'] }, 'options.jokers.0'],
  ])('options %j', (options, message) => {
    expectError(() => play('sol', options), 'invalid-options', message);
  });

  const { game, session, type, clock, next } = play('gato');
  type('gato');
  next();
  clock.advance(2000);
  type('az');

  it.each([
    [{ 'round.word': '12' }, 'state.round.word: expected a letter of the alphabet'],
    [{ hits: 'ab' }, 'state.hits: expected letters of the word, got "ab"'],
    [{ 'past.used.0.words': [] }, 'state.past.used.0.words'],
    [{ 'past.history': [{ word: 'gato' }] }, 'state.past.history.0.won'],
    [{ hits: 'aa' }, 'state.hits'],
    [{ misses: 'z3' }, 'state.misses'],
    [{ misses: 'bcdefhijk' }, 'state.misses: expected up to 8 wrong letters'],
    [{ hidden: '  to' }, 'state.hidden'],
    [{ hidden: '   o', 'jokers.reveal': 'used' }, 'state.hidden'],
    [{ endsAt: 90_000 }, "state.endsAt: expected the round's end"],
    [{ endsAt: null }, 'state.endsAt'],
    [{ at: 10_000 }, 'state.at: expected a time in the round'],
    [{ at: 60_001, outcome: 'time' }, 'state.at'],
    [{ 'round.startedAt': 3000, endsAt: 63_000 }, 'state.at'],
    [{ outcome: 'won' }, 'state.outcome: expected null, got "won"'],
    [{ 'jokers.reveal': 'active' }, 'state.jokers.reveal'],
    [{ 'round.number': 3 }, 'state.round.number'],
    [{ 'rules.rounds': 2 }, 'state.round.number'],
    [{ 'rules.rounds': 1, 'past.history': [{ word: 'gato', won: true }] }, 'state.round.number'],
    [{ 'rules.continueOnLoss': true, 'past.cleared': 2 }, 'state.round.number'],
    [{ 'past.errors': 9 }, 'state.round.number'],
    [{ 'past.timeMs': 1 }, 'state.round.number'],
    [{ 'round.number': 1, 'past.cleared': 0 }, 'state.round.number'],
  ])('an impossible state: %j', (changes, message) => {
    expectError(() => game.parseState(edited(session.state, changes)), 'invalid-state', message);
  });

  it.each([
    undefined,
    { type: 'guess', letter: 1 },
    { type: 'joker', joker: 'constructor' },
    { type: 'pass' },
  ])('the action %j', (action) => {
    expectError(() => game.parseAction(action), 'invalid-action', 'action');
  });

  it('an unchecked action, straight to step', () => {
    expectError(() => game.step(session.state, { type: 'pass' }, 0), 'invalid-action', '"pass"');
    expect(game.step(session.state, { type: 'joker', joker: 'constructor' }, 0).events).toEqual(
      rejected('joker-unavailable'),
    );
  });
});
