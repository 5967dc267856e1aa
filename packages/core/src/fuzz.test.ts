import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outcome, pathsIn } from '../test/damage.js';
import { json } from '../test/table.js';
import * as core from './index.js';
import {
  hangmanActions,
  matchActions,
  memoryActions,
  playScript,
  scripts,
  wordleActions,
} from './testing/index.js';
import { parseWordList } from './word-list/index.js';

const { digest } = core;
const numRuns = fc.readConfigureGlobal().numRuns * 15;

// Small changes get past the schemas, to the checks behind them.
const change = fc.oneof(
  fc
    .constantFrom(-1, 1, 1000, 2 ** 52)
    .map((step) => (old) => (typeof old === 'number' ? old + step : step)),
  fc
    .constantFrom(
      null,
      undefined,
      '',
      0,
      [],
      {},
      true,
      false,
      '__proto__',
      'over',
      'won',
      'playing',
    )
    .map((value) => () => value),
  fc.constant((old) => (old?.slice ? old.slice(1) : old)),
  fc.constant((old) => (old?.concat ? old.concat(old) : old)),
  fc.jsonValue({ maxDepth: 2 }).map((value) => () => value),
);

/** Valid JSON values with one to three of their parts changed, and now and then any value at all. */
const damaged = (samples) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.anything() },
    {
      weight: 12,
      arbitrary: fc
        .tuple(
          fc.constantFrom(...samples),
          fc.array(fc.tuple(fc.nat(), change), { minLength: 1, maxLength: 3 }),
        )
        .map(([sample, changes]) =>
          changes.reduce((value, [choice, alter]) => {
            const paths = pathsIn(value);
            const path = paths[choice % paths.length] ?? ['any'];
            const parent = path.slice(0, -1).reduce((inner, key) => inner[key], value);
            parent[path.at(-1)] = alter(parent[path.at(-1)]);
            return json(value);
          }, json(sample)),
        ),
    },
  );

const words = { answers: ['cañón', 'gatos'], guesses: ['canon', 'luces', 'salsa'] };
const themes = [{ id: 'a', name: 'A', words: ['oso polar', 'pingüino', 'Perú'] }];

describe.each([
  ['wordle', core.wordle({ words, mode: 'hard' }), wordleActions(words)],
  ['hangman', core.hangman({ themes, rounds: 4, continueOnLoss: true }), hangmanActions()],
  [
    'an exercise',
    core.hangman({ themes, draw: 'every-word', solve: true, continueOnLoss: true }),
    hangmanActions(),
  ],
  ['memory', core.memory({ startLevel: 3, mode: 'sequence', recallMs: 9000 }), memoryActions()],
  [
    'match',
    core.match(core.memory(core.memoryMatchLimits), { maxPlayers: 3 }),
    matchActions(memoryActions()),
  ],
])('damaged data for %s', (_, game, plays) => {
  const games = fc.sample(scripts(plays), 30).map((script, index) => {
    const turns = playScript(game, script).slice(0, 1 + index * 2);
    const { state, now } = turns.at(-1);
    const moves = turns
      .filter(({ action }) => action.type !== 'tick')
      .map(({ action, now: at }) => ({ at, action }));
    return { history: { format: 1, game: game.id, seed: script.seed, now, moves }, state, script };
  });
  const actions = games.flatMap(({ history }) => history.moves.map(({ action }) => action));

  it('a save is refused, or plays on and can be saved again', () => {
    const saves = games.map(({ history, state }) => ({ ...history, moves: [], state }));
    const outcomes = new Set();
    const property = fc.property(damaged(saves), fc.constantFrom(...games), (save, { script }) => {
      const session = outcome(() =>
        core.createSession(game, { save: save ?? null, clock: core.manualClock() }),
      );
      outcomes.add(session !== undefined);
      if (!session) return;
      const resumed = { ...game, start: () => session.state };
      for (const { state } of playScript(resumed, { ...script, lines: script.lines.slice(0, 2) })) {
        expect(game.view(state)).toEqual(json(game.view(game.parseState(json(state)))));
      }
    });
    fc.assert(property, { numRuns });
    expect(outcomes.size).toBe(2);
  });

  it('a recording is refused, or gives its recorded state', () => {
    const recordings = games.map(({ history, state }) => ({ ...history, digest: digest(state) }));
    const property = fc.property(damaged(recordings), (recording) => {
      const state = outcome(() => core.replay(game, recording));
      if (state) expect(digest(state)).toBe(recording.digest);
    });
    fc.assert(property, { numRuns });
  });

  it('an action is refused, or leads to a possible state', () => {
    const property = fc.property(
      damaged(actions),
      fc.constantFrom(...games),
      (given, { state }) => {
        const action = outcome(() => game.parseAction(given));
        const next = action && game.step(state, action, state.at).state;
        if (next) expect(game.parseState(json(next))).toEqual(next);
      },
    );
    fc.assert(property, { numRuns });
  });
});

describe('damaged records', () => {
  const statistics = {
    format: 1,
    records: [
      { puzzle: 3, won: true, tries: 2 },
      { puzzle: 'a1', won: false, tries: 6 },
    ],
  };
  const code = core.exportStatistics(statistics);

  it('statistics and top tens are refused, or can be written and read again', () => {
    fc.assert(
      fc.property(
        damaged([statistics]),
        damaged([{ format: 1, scores: [{ nickname: 'Ana', score: -5 }] }]),
        (stored, table) => {
          const parsed = outcome(() => core.parseStatistics(stored));
          if (parsed)
            expect(core.importStatistics(core.noStatistics, core.exportStatistics(parsed))).toEqual(
              parsed,
            );
          const topTen = outcome(() => core.parseTopTen(table));
          if (topTen) expect(core.parseTopTen(json(topTen))).toEqual(topTen);
        },
      ),
      { numRuns },
    );
  });

  it('a statistics code is refused, or gives valid statistics, even with a true checksum', () => {
    const edited = fc
      .tuple(
        fc.nat(code.length - 10),
        fc.nat(2),
        fc.string({ unit: fc.constantFrom(...'DFWL.-09a '), maxLength: 4 }),
      )
      .map(([at, cut, text]) => {
        const body = (code.slice(0, at) + text + code.slice(at + cut, -9)).replaceAll(' ', '');
        return `${body}.${digest(body).slice(0, 8)}`;
      });
    fc.assert(
      fc.property(fc.oneof(edited, fc.anything()), (given) => {
        const imported = outcome(() => core.importStatistics(core.noStatistics, given));
        if (imported) expect(core.parseStatistics(json(imported))).toEqual(json(imported));
      }),
      { numRuns },
    );
  });
});

it('a word list is refused, or can be played', () => {
  const pieces = fc.constantFrom(
    'Palabra',
    'Tema',
    'gato',
    'ñu',
    '7',
    ' ',
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '\r',
    '\u0301',
    '\ufeff',
    '\0',
    'sep=',
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: pieces, maxLength: 30 }), fc.uint8Array(), fc.anything()),
      (input) => {
        const list = outcome(() => parseWordList(input));
        if (list)
          expect(core.hangman({ themes: list.themes }).start('a').hidden.trim()).not.toBe('');
      },
    ),
    { numRuns },
  );
});
