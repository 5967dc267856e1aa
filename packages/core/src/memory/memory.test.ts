import { describe, expect, it } from 'vitest';
import { edited, expectError, firstRng, json, rejected, table } from '../../test/table.js';
import { memory, memoryLevels, memoryMatchLimits } from '../index.js';

function play(options = {}) {
  const game = memory(options);
  const { session, clock } = table(game);
  const waitFor = (phase) => {
    while (session.view.phase !== phase)
      clock.advance(game.deadline(session.state) - session.now());
    return session.view;
  };
  const pick = (...cells) => cells.flatMap((cell) => session.send({ type: 'pick', cell }));
  const clear = (ms = 0) => {
    waitFor('recalling');
    clock.advance(ms);
    return pick(...session.state.board.targets);
  };
  return { game, session, clock, waitFor, pick, clear };
}

/** Draws the cells 1, 5 and 7 of 16: each draw is among the cells that are left. */
function oneFiveSeven() {
  const draws = [1.5 / 16, 4.5 / 15, 5.5 / 14];
  return () => draws.shift() ?? 0;
}

describe('the level table', () => {
  it('grows as the rules say', () => {
    const sizes = [
      '4×4',
      '4×5',
      '5×5',
      '5×6',
      '6×5',
      '6×6',
      '6×7',
      '7×7',
      '7×8',
      ...Array(11).fill('8×8'),
    ];
    expect(memoryLevels.map(({ rows, cols }) => `${rows}×${cols}`)).toEqual(sizes);
    expect(memoryLevels.map(({ targets }) => targets)).toEqual(sizes.map((_, index) => index + 3));
  });

  it('has more and closer decoys with each level from 4', () => {
    expect(memoryLevels.slice(0, 3).filter(({ decoys }) => decoys)).toEqual([]);
    memoryLevels.slice(3).forEach(({ decoys, similarity }, index) => {
      expect(decoys).toBeGreaterThan(memoryLevels[index + 2].decoys ?? 0);
      expect(similarity).toBeGreaterThan(memoryLevels[index + 2].similarity ?? 0);
    });
  });

  it('can be replaced, and clearing its last level wins', () => {
    const { clear, session } = play({
      levels: [
        { rows: 1, cols: 2, targets: 1 },
        { rows: 2, cols: 2, targets: 4 },
      ],
    });
    clear();
    expect(clear().slice(-2)).toEqual([
      { type: 'level-done', level: 2 },
      { type: 'over', outcome: 'won' },
    ]);
    expect(session.result).toMatchObject({ over: true, won: true, cleared: 2 });
  });

  it('may shrink under a save', () => {
    const { session, clear } = play({ startLevel: 5 });
    clear();
    const restored = table(memory({ levels: [{ rows: 2, cols: 2, targets: 1 }] }), {
      save: session.save(),
    });
    restored.clock.advance(1800);
    expect(restored.session.view).toMatchObject({ level: 6, rows: 2 });
  });
});

describe('a pattern', () => {
  it('shows only for its time, and the next grid comes by itself', () => {
    const { session, waitFor, clear, pick } = play({ rng: oneFiveSeven });
    expect(session.view).toMatchObject({
      phase: 'ready',
      lit: [],
      cue: null,
      targets: 3,
      endsAt: 1500,
    });
    expect(waitFor('showing')).toMatchObject({ lit: [1, 5, 7], endsAt: 3100 });
    expect(pick(1)).toEqual(rejected('not-recalling'));
    expect(waitFor('recalling')).toMatchObject({ lit: [], endsAt: null });
    clear(2500);
    expect(session.view).toMatchObject({ phase: 'level-done', levelMs: 2500, endsAt: 7400 });
    expect(waitFor('ready')).toMatchObject({ level: 2, rows: 4, cols: 5, found: [], levelMs: 0 });
    expect(session.result.timeMs).toBe(2500);
  });

  it('takes each cell once', () => {
    const { session, waitFor, pick } = play({ rng: oneFiveSeven });
    waitFor('recalling');
    pick(1, 1, 5);
    expect(session.view).toMatchObject({ found: [1, 5], errors: 0 });
    expect(pick(2, 2, 16)).toEqual([
      { type: 'missed', cell: 2 },
      ...rejected('already-picked'),
      ...rejected('off-grid'),
    ]);
    expect(session.view).toMatchObject({ phase: 'recalling', missed: [2], errors: 1 });
  });

  it('has decoys and a cue from level 4, except in the plain look, over the same targets', () => {
    const [colors, plain] = ['colors', 'plain'].map((look) =>
      play({ startLevel: 4, look }).waitFor('showing'),
    );
    expect(colors.decoys).toHaveLength(2);
    expect(new Set([colors.cue, ...colors.decoys].map(({ variant }) => variant)).size).toBe(3);
    expect(plain).toMatchObject({ decoys: [], cue: null, lit: colors.lit });
  });
});

describe('a sequence', () => {
  it('lights one cell at a time, with its share of the decoys', () => {
    const { session, waitFor, clock } = play({
      mode: 'sequence',
      levels: [{ rows: 3, cols: 3, targets: 2, decoys: 3 }],
      rng: firstRng,
    });
    const showing = () => [session.view.lit, session.view.decoys.map(({ cell }) => cell)];
    waitFor('showing');
    clock.advance(799);
    expect(showing()).toEqual([[0], [2, 4]]);
    clock.advance(1);
    expect(showing()).toEqual([[1], [3]]);
    clock.advance(800);
    expect(showing()).toEqual([[], []]);
  });

  it('counts a cell out of turn as an error, and takes it when it is due', () => {
    const { session, waitFor, pick } = play({ mode: 'sequence', rng: oneFiveSeven });
    waitFor('recalling');
    pick(5, 5);
    expect(session.view).toMatchObject({ found: [], missed: [5], errors: 2 });
    pick(1, 5);
    expect(session.view).toMatchObject({ found: [1, 5], missed: [], errors: 2 });
  });
});

describe('a run', () => {
  it.each([
    [undefined, 'over'],
    [null, 'recalling'],
  ])('with maxErrors %s is %s after five errors', (maxErrors, phase) => {
    const { session, waitFor, pick } = play({ maxErrors, rng: firstRng });
    waitFor('recalling');
    pick(3, 4, 5, 6);
    expect(session.view.phase).toBe('recalling');
    pick(7);
    expect(session.view.phase).toBe(phase);
  });

  it('ends when the time to recall does', () => {
    const { game, session, waitFor, pick } = play(memoryMatchLimits);
    expect(waitFor('over').outcome).toBe('time');
    expect(session.result).toEqual({
      over: true,
      won: false,
      score: 0,
      cleared: 0,
      errors: 0,
      timeMs: 30_000,
    });
    expect(pick(0)).toEqual(rejected('game-over'));
    expect(game.limits).toEqual({ errors: 3, timeMs: 30_000 });
  });

  it('scores levels, then errors, then speed, and nothing for skipped levels', () => {
    const score = ({ levels, errors = 0, ms, startLevel }) => {
      const { session, waitFor, pick, clear } = play({
        mode: 'sequence',
        maxErrors: null,
        rng: firstRng,
        startLevel,
      });
      waitFor('recalling');
      pick(...Array(errors).fill(15));
      for (let count = 0; count < levels; count++) clear(ms);
      return session.result.score;
    };
    expect(score({ levels: 2, errors: 3, ms: 5000 })).toBe(200_000 - 3000 + 499);
    expect(score({ levels: 2, errors: 500, ms: 1e7 })).toBeGreaterThan(score({ levels: 1, ms: 0 }));
    expect(score({ levels: 1, ms: 1e7 })).toBeGreaterThan(score({ levels: 1, errors: 1, ms: 0 }));
    expect(score({ levels: 1, ms: 1000, startLevel: 12 })).toBe(score({ levels: 1, ms: 1000 }));
  });

  it('deals the same levels from a seed in every release', () => {
    const { session, clear } = play();
    const boards = memoryLevels.map(() => (clear(700), JSON.stringify(session.state.board)));
    expect([boards[0], boards[3], boards[19], session.recording().digest]).toMatchSnapshot();
    expect(session.result).toMatchObject({ won: true, cleared: 20, timeMs: 14_000 });
  });
});

describe('a whole run', () => {
  const levels = [
    { rows: 2, cols: 2, targets: 2 },
    { rows: 3, cols: 3, targets: 2, decoys: 1, similarity: 1 },
  ];
  /** Draws the last of everything, so the targets of a grid count down from its last cell. */
  const rng = () => () => 0.999;

  function watch(options) {
    const run = play({ levels, rng, ...options });
    const seen = { states: [run.session.state], events: [] };
    run.session.subscribe((_, events) => {
      seen.states.push(run.session.state);
      seen.events.push(...events);
    });
    const restored = () => seen.states.map((state) => run.game.parseState(json(state)));
    return { ...run, ...seen, restored };
  }

  it('in sequence tells each thing that happens, and ends when the time does', () => {
    const { session, waitFor, pick, states, events, restored } = watch({
      mode: 'sequence',
      look: 'pictures',
      recallMs: 900,
    });
    waitFor('recalling');
    pick(0, 3, 2);
    waitFor('over');
    const shown = [{ type: 'showing' }, { type: 'showing' }, { type: 'recalling' }];
    expect(events).toEqual([
      ...shown,
      { type: 'missed', cell: 0 },
      { type: 'found', cell: 3 },
      { type: 'found', cell: 2 },
      { type: 'level-done', level: 1 },
      { type: 'level-started', level: 2 },
      ...shown,
      { type: 'over', outcome: 'time' },
    ]);
    expect([session.view.outcome, session.save().game]).toEqual(['time', 'memory']);
    expect(restored()).toEqual(states);
  });

  it('in a pattern hides the order of the draw, keeps wrong cells marked, and ends on errors', () => {
    const { game, session, waitFor, pick, states, events, restored } = watch({
      look: 'shapes',
      maxErrors: 2,
    });
    expect(waitFor('showing')).toMatchObject({ lit: [2, 3], outcome: null });
    waitFor('recalling');
    pick(0, 3);
    expect([session.view.missed, session.result.over]).toEqual([[0], false]);
    pick(1);
    expect(events.at(-1)).toEqual({ type: 'over', outcome: 'errors' });
    expect(session.view).toMatchObject({ outcome: 'errors', levelErrors: 2 });
    expect([session.result.score, game.deadline(session.state)]).toEqual([0, null]);
    expect(restored()).toEqual(states);
  });
});

describe('bad input', () => {
  it.each([
    [{ levels: [] }, 'options.levels: expected a list (1 to 1000)'],
    [
      { levels: [{ rows: 2, cols: 2, targets: 3, decoys: 2 }] },
      'options.levels.0: expected at most 4 targets and decoys, got 5',
    ],
    [
      { levels: [{ rows: 17, cols: 2, targets: 3 }] },
      'options.levels.0.rows: expected an integer (1 to 16), got 17',
    ],
    [{ levels: [{ rows: 2, cols: 2, targets: 1, similarity: 2 }] }, 'options.levels.0.similarity'],
    ...[-0.1, '1'].map((similarity) => [
      { levels: [{ rows: 2, cols: 2, targets: 1, similarity }] },
      'similarity: expected a number (0 to 1)',
    ]),
    [{ startLevel: 21 }, 'options.startLevel: expected 1 to 20, got 21'],
    [{ maxErrors: 0 }, 'options.maxErrors: expected an integer (1 or more), got 0'],
    [{ look: 'colours' }, 'options.look'],
    [{ pace: { stepMs: 0 } }, 'options.pace.stepMs'],
    [null, 'options: expected an object, got null'],
  ])('options %j', (options, message) => {
    expectError(() => memory(options), 'invalid-options', message);
  });

  const { game, session, waitFor, pick, clock } = play({
    startLevel: 4,
    rng: firstRng,
    recallMs: 9000,
  });
  waitFor('recalling');
  clock.advance(100);
  pick(1, 20);

  it.each([
    [
      { 'board.targets.0': 30 },
      'state.board.targets.0: expected a cell under 30 that can be here, got 30',
    ],
    [{ 'board.targets.2': 0 }, 'state.board.targets.2'],
    [{ 'board.decoys.1.cell': 0 }, 'state.board.decoys.1'],
    [{ 'board.decoys.0.variant': 0 }, 'state.board.cue'],
    [{ 'board.cue': null }, 'state.board.cue'],
    [{ 'board.cue.family': 360 }, 'state.board.cue.family'],
    [{ 'board.cue.variant': 3 }, 'state.board.cue.variant'],
    [{ 'board.level': 3 }, 'state.board.level: expected 4 or more'],
    [{ found: [21] }, 'state.found.0'],
    [{ 'rules.mode': 'sequence' }, 'state.found.0'],
    [{ 'rules.mode': 'sequence', found: [0], missed: [1] }, 'state.missed.0'],
    [{ missed: [2] }, 'state.missed.0'],
    [{ errors: 0 }, 'state.errors'],
    [{ levelErrors: 0 }, 'state.errors'],
    [{ errors: 6 }, 'state.errors'],
    [{ errors: 5 }, 'state.phase'],
    [{ found: [0, 1, 2, 3, 4, 5] }, 'state.phase'],
    [{ levelMs: 50 }, 'state.phase'],
    [{ phase: 'over' }, 'state.phase'],
    [{ phase: 'level-done' }, 'state.phase'],
    [{ phase: 'showing' }, 'state.phase'],
    [{ at: 13_700, levelMs: 10_000 }, 'state.at: expected a time in the phase'],
    [{ seed: 1 }, 'state.seed'],
    [{ phase: 'over', errors: 5, since: 9000 }, 'state.at'],
    [{ timeMs: 99 }, 'state.timeMs: expected 100 to'],
    [{ timeMs: 5000 }, 'state.timeMs'],
  ])('an impossible state: %j', (changes, message) => {
    expectError(() => game.parseState(edited(session.state, changes)), 'invalid-state', message);
  });

  it.each([-1, 1.5, '3', NaN])('the cell %j', (cell) => {
    expectError(() => game.parseAction({ type: 'pick', cell }), 'invalid-action', 'action.cell');
    expect(game.step(session.state, { type: 'pick', cell }, 0).events).toEqual(
      rejected('off-grid'),
    );
  });

  it('an unknown action, straight to step', () => {
    expectError(() => game.step(session.state, { type: 'guess' }, 0), 'invalid-action', '"guess"');
  });
});
