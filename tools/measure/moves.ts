// The time of a move through `step`, a session and a controller, beside peers and beside itself.
import { digest, hangman, match, memory, replay, series, wordle, type Game } from '@recreo/core';
import { hangmanController, memoryController, wordleController } from '@recreo/core/controllers';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';
import { bareHangman, bareMemory, bareWordle } from './peers/bare.js';
import { recreoController, typed, xstateKeys, type Keys } from './peers/keys.js';
import {
  plainHangman,
  plainMemory,
  plainSeries,
  plainWordle,
  type PlainRules,
} from './peers/plain-rules.js';
import {
  boardgameIo,
  hangmanEngine,
  recreo,
  recreoSession,
  xstateActor,
  xstateTransition,
} from './peers/sides.js';
import { hangmanKeys, memoryKeys, wordleKeys } from './peers/typing.js';
import { race } from './race.js';
import {
  hangmanPlayer,
  memoryMatchPlayer,
  memoryPlayer,
  recordingOf,
  script,
  wordlePlayer,
  type Script,
} from './scripts.js';

const many = <Item>(count: number, make: (seed: string) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(`bench-${index}`));

const row = (what: string, beside: string, [own, peer]: [number, number]): object => ({
  what,
  'µs a move': +own.toFixed(3),
  beside,
  'its µs': +peer.toFixed(3),
  ratio:
    own < peer ? `${(peer / own).toFixed(2)}× as fast` : `${(own / peer).toFixed(2)}× the cost`,
});

/** @param plainOf - Reads a final state of Recreo's as one of the plain rules. */
function besideFrameworks<
  State extends { readonly at: number },
  Action,
  View,
  Event,
  Plain extends object,
>(
  name: string,
  game: Game<State, Action, View, Event>,
  [controller, keys]: [
    Parameters<typeof recreoController<State, Action, View, Event>>[1],
    Keys<State, Action>,
  ],
  rules: PlainRules<State, Action, Plain>,
  scripts: readonly Script<State, Action>[],
  plainOf = (state: State): Plain => rules.from(state),
): object[] {
  const outcome = (state: State): string => rules.outcome(plainOf(state));
  const [step, session] = [recreo(game, outcome), recreoSession(game, outcome)];
  const quarter = scripts.slice(0, scripts.length / 4);
  return [
    row(`${name}: step`, "XState's transition", race(step, xstateTransition(rules), quarter)),
    row(`${name}: step`, "boardgame.io's reducer", race(step, boardgameIo(rules), quarter)),
    row(`${name}: session`, "XState's actor", race(session, xstateActor(rules), scripts)),
    row(
      `${name}: a controller's key`,
      "XState's actor",
      race(
        recreoController(game, controller, outcome),
        xstateKeys(rules, keys),
        quarter.map((each) => typed(keys, each)),
      ),
    ),
  ];
}

function wordleRows(): object[] {
  const game = wordle({ words: fiveLetters });
  const rules = plainWordle(new Set(fiveLetters.guesses));
  const scripts = many(3000, (seed) => script(game, seed, wordlePlayer(fiveLetters.guesses)));
  const own = recreo(game, (state) => rules.outcome(rules.from(state)));
  const bare = bareWordle((state) => rules.outcome(state));
  return [
    ...besideFrameworks('Wordle', game, [wordleController, wordleKeys], rules, scripts),
    row('Wordle: step', 'a bare reducer', race(own, bare, scripts)),
  ];
}

function hangmanRows(): object[] {
  // The other engine knows only a to z.
  const plainThemes = themes.map(({ id, name, words }) => ({
    id,
    name,
    words: words.filter((word) => !/ñ/i.test(word)),
  }));
  const game = hangman({ themes: plainThemes, rounds: 1, jokers: [] });
  const scripts = many(1500, (seed) => script(game, seed, hangmanPlayer(1)));
  const own = recreo(game, ({ outcome, misses }) => [outcome === 'won', misses.length].join());
  return [
    ...besideFrameworks(
      'Hangman',
      game,
      [hangmanController, hangmanKeys],
      plainHangman,
      scripts,
      (state) => ({
        ...plainHangman.from(state),
        ...game.result(state),
      }),
    ),
    row('Hangman: step', 'hangman-game-engine', race(own, hangmanEngine, scripts)),
    row('Hangman: step', 'a bare reducer', race(own, bareHangman, scripts)),
  ];
}

function memoryRows(): object[] {
  const game = memory({ startLevel: 10 });
  const scripts = many(1000, (seed) =>
    script(game, seed, memoryPlayer(5), {
      start: game.step(game.start(seed), { type: 'tick' }, 60_000).state,
      until: ({ phase }) => phase !== 'recalling',
    }),
  );
  const own = recreo(game, ({ found, missed }) => [found.length, missed.length].join());
  return [
    ...besideFrameworks('Memory', game, [memoryController, memoryKeys], plainMemory, scripts),
    row('Memory: step', 'a bare reducer', race(own, bareMemory, scripts)),
  ];
}

function seriesRow(): object {
  const answers = fiveLetters.answers.slice(0, 500);
  const game = series(answers, (answer) => wordle({ words: fiveLetters, answer }), {
    shuffle: false,
  });
  const rules = plainSeries(answers, plainWordle(new Set(fiveLetters.guesses)));
  const guess = wordlePlayer(fiveLetters.guesses);
  const scripts = many(4, (seed) =>
    script(game, seed, (state, pick) =>
      game.view(state).stage === 'playing'
        ? guess(state.board, pick)
        : { type: 'continue' as const },
    ),
  );
  const own = recreoSession(game, (state) => rules.outcome(rules.from(state)));
  return row('A series of 500: session', "XState's actor", race(own, xstateActor(rules), scripts));
}

function replayRow(): object {
  const game = hangman({ themes, continueOnLoss: true });
  const recordings = (count: number, limit: number) =>
    many(count, (seed) => recordingOf(game, script(game, seed, hangmanPlayer(2), { limit })));
  const replaying = (recording: unknown) => () => {
    replay(game, recording);
    return () => 'replayed';
  };
  const times = race(replaying, replaying, recordings(3, 10_000), recordings(30, 1000));
  return row('Replaying 10,000 moves', '1,000 moves', times);
}

function matchRow(): object {
  const game = match(memory({ maxErrors: null }), { limitMs: null });
  const matches = (count: number, size: number) =>
    many(count, (seed) => {
      const players = Array.from({ length: size }, (_, index) => `player-${index}`);
      const start = (['join', 'ready'] as const)
        .flatMap((type) => players.map((player) => ({ type, player })))
        .reduce((state, action) => game.step(state, action, 0).state, game.start(seed));
      return script(game, seed, memoryMatchPlayer(9), { start, limit: size * 150 });
    });
  const side = recreo(game, (state, { end }) => String(digest(state) === digest(end)));
  return row('A match of 16', 'a match of 2', race(side, side, matches(10, 16), matches(80, 2)));
}

console.table([
  ...wordleRows(),
  ...hangmanRows(),
  ...memoryRows(),
  seriesRow(),
  replayRow(),
  matchRow(),
]);
