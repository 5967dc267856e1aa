// Moves a second through `step`, beside peers and beside itself.
import { cpus } from 'node:os';
import { digest, hangman, match, memory, replay, wordle } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';
import { plainHangman, plainMemory, plainWordle } from './peers/plain-rules.js';
import { bareWordle, boardgameIo, hangmanEngine, recreo, xstate } from './peers/sides.js';
import { race } from './race.js';
import { hangmanPlayer, memoryPlayer, script, wordlePlayer } from './scripts.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`bench-${index}`));
const rows = [];

function report(what, beside, [own, peer], target) {
  const ratio = target.faster ? peer / own : own / peer;
  const isMet = target.faster ? ratio >= target.faster : ratio <= target.cost;
  rows.push({
    what,
    beside,
    'µs a move': +own.toFixed(3),
    'its µs': +peer.toFixed(3),
    ratio: `${ratio.toFixed(2)}× ${target.faster ? 'as fast' : 'the cost'}`,
    target: `${target.faster ? `≥ ${target.faster}` : `≤ ${target.cost}`}${isMet ? '' : ' MISSED'}`,
  });
}

const wordleGame = wordle({ words: fiveLetters });
const wordleRules = plainWordle(new Set(fiveLetters.guesses));
// The other engine knows only a to z.
const plainThemes = themes.map((theme) => ({
  ...theme,
  words: theme.words.filter((word) => !/ñ/i.test(word)),
}));
const hangmanGame = hangman({ themes: plainThemes, rounds: 1, jokers: [] });
const memoryGame = memory({ startLevel: 10 });
const recalling = (seed) => memoryGame.step(memoryGame.start(seed), { type: 'tick' }, 60_000).state;

const GAMES = {
  Wordle: {
    own: recreo(wordleGame, wordleRules.outcome),
    rules: wordleRules,
    scripts: many(3000, (seed) => script(wordleGame, seed, wordlePlayer(fiveLetters.guesses))),
  },
  Hangman: {
    own: recreo(hangmanGame, (state) =>
      plainHangman.outcome({ ...hangmanGame.result(state), hidden: state.hidden }),
    ),
    rules: plainHangman,
    scripts: many(1500, (seed) => script(hangmanGame, seed, hangmanPlayer(1))),
  },
  Memory: {
    own: recreo(memoryGame, plainMemory.outcome),
    rules: plainMemory,
    scripts: many(1000, (seed) =>
      script(memoryGame, seed, memoryPlayer(5), {
        start: recalling(seed),
        until: ({ phase }) => phase !== 'recalling',
      }),
    ),
  },
};

for (const [name, { own, rules, scripts }] of Object.entries(GAMES)) {
  report(name, 'XState 5', race([own, xstate(rules)], [scripts]), { faster: 15 });
  report(
    name,
    'boardgame.io',
    race([own, boardgameIo(rules)], [scripts.slice(0, scripts.length / 4)]),
    { faster: 100 },
  );
}
report(
  'Wordle',
  'a bare reducer',
  race([GAMES.Wordle.own, bareWordle(wordleRules.outcome)], [GAMES.Wordle.scripts]),
  { cost: 2 },
);
const wonAndErrors = recreo(
  hangmanGame,
  ({ outcome, misses }) => `${outcome === 'won'};${misses.length}`,
);
report(
  'Hangman',
  'hangman-game-engine',
  race([wonAndErrors, hangmanEngine], [GAMES.Hangman.scripts]),
  { faster: 1 },
);

// `replay` throws unless it reaches the recorded state.
const endless = hangman({ themes, continueOnLoss: true });
const recordings = (count, limit) =>
  many(count, (seed) => {
    const { moves, end } = script(endless, seed, hangmanPlayer(2), { limit });
    return { format: 1, game: 'hangman', seed, now: end.at, moves, digest: digest(end) };
  });
const replaying = (recording) => () => (replay(endless, recording), () => 'replayed');
report(
  'Replaying 10,000 moves',
  '1,000 moves',
  race([replaying, replaying], [recordings(3, 10_000), recordings(30, 1000)]),
  { cost: 1.5 },
);

const raceGame = match(memory({ maxErrors: null }), { limitMs: null });
const matches = (count, size) =>
  many(count, (seed) => {
    const players = Array.from({ length: size }, (_, index) => `player-${index}`);
    const gather = ['join', 'ready'].flatMap((type) => players.map((player) => ({ type, player })));
    const start = gather.reduce(
      (state, action) => raceGame.step(state, action, 0).state,
      raceGame.start(seed),
    );
    const choose = ({ seats }, pick) => {
      const seat = pick(seats.filter(({ board }) => board?.phase === 'recalling'));
      return seat
        ? { type: 'move', player: seat.id, action: memoryPlayer(9)(seat.board, pick) }
        : null;
    };
    return script(raceGame, seed, choose, { start, limit: size * 150 });
  });
const matching = (played) =>
  recreo(raceGame, (state) => String(digest(state) === digest(played.end)))(played);
report(
  'A match of 16',
  'a match of 2',
  race([matching, matching], [matches(10, 16), matches(80, 2)]),
  { cost: 1.5 },
);

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
console.table(rows);
