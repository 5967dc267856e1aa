import { hangman, wordle } from '@recreo/core';
import { secureRng as rng } from '@recreo/core/server';
import { themes } from '@recreo/words-es/themes';
import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ALPHABETS } from '../src/class-protocol.js';
import { WORDS } from '../src/server/words.js';
import { Player } from './player.js';
import { built, startServer } from './server.js';
import { createStore } from './store.js';

const secretHangman = hangman({ themes, rng });

/** Polls until `read` gives something, for steps of a test that are not its assertions. */
export async function until(read, timeoutMs = 60_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await pause(20)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Never happened: ${read}`);
}

/**
 * A server on a new database, which may start from a `backup`. `prepare` runs before the server
 * does, and may give it more variables. `close` ends all that was started through it.
 */
export async function openArcade(engine, env = {}, { backup, prepare } = {}) {
  const store = await createStore(engine, backup);
  const servers = [];
  const keep = (server) => (servers.push(server), server);
  const prepared = await prepare?.(store);
  const arcade = {
    store,
    start: async (more) => keep(await startServer({ ...store.env, ...env, ...prepared, ...more })),
    async restart(whileDown) {
      await arcade.server.stop();
      await whileDown?.();
      arcade.server = keep(await arcade.server.restart());
    },
    visitor: (server = arcade.server) => new Player(server.url, env.PUBLIC_URL),
    player: async (name, server) => (await arcade.visitor(server).enter(name)).connect(),
    /** Those whose name is `null` are guests. */
    players: (...names) => Promise.all(names.map((name) => arcade.player(name))),
    /** What only the server knows of a table. */
    async secrets(table) {
      const [{ seed, game, lang }] = await store.query(
        `select * from tables where id = '${table}'`,
      );
      if (game === 'memory') return { seed };
      if (game === 'hangman') return { seed, answer: secretHangman.start(seed).round.word };
      return {
        seed,
        answer: wordle({ words: WORDS[lang].fiveLetters, alphabet: ALPHABETS[lang], rng }).start(
          seed,
        ).answer,
      };
    },
    /** Plays a Wordle to its win, after some wrong guesses. */
    async solve(player, misses = 0) {
      const { answer } = await arcade.secrets(player.table.id);
      for (const word of WRONG.slice(0, misses)) await player.guess(word);
      return player.guess(answer);
    },
    /** The standings that the replay command prints. */
    async replay(table) {
      const command = [built('replay'), table];
      const { stdout } = await promisify(execFile)(process.execPath, command, { env: store.env });
      return JSON.parse(stdout);
    },
    /** The link that the operator's command prints. */
    async resetLink(email) {
      const command = [built('reset-link'), email];
      const { stdout } = await promisify(execFile)(process.execPath, command, { env: store.env });
      return new URL(stdout);
    },
    async close() {
      await Promise.all(servers.map((server) => server.stop()));
      await store.remove();
    },
  };
  arcade.server = await arcade.start();
  return arcade;
}

/** Valid guesses that are never an answer. */
export const WRONG = ['comes', 'rojas', 'beben', 'vivis', 'salen', 'miran'];

/** A faultless run of hangman, so that every move is accepted and no game ends by itself. */
export function* rightMoves(seed) {
  for (let state = secretHangman.start(seed); ;) {
    const action = state.outcome
      ? { type: 'continue' }
      : { type: 'guess', letter: state.hidden.trim()[0] };
    state = secretHangman.step(state, action, 0).state;
    yield action;
  }
}

export async function seatAll(game, [host, ...others]) {
  await host.ask('match:create', { game });
  for (const other of others) await other.ask('match:join', { code: host.table.code });
}

export async function startMatch(game, players) {
  if (game) await seatAll(game, players);
  await Promise.all(players.map((player) => player.act({ type: 'ready' })));
  await until(() => players.every(({ view }) => view.phase === 'playing'));
}

/** Waits for a memory board to ask for its pattern, and gives the cells that were lit. */
export async function pattern(player) {
  await until(() => player.board?.phase === 'recalling');
  return player.heard.findLast(({ update }) => update?.view.board?.lit.length).update.view.board
    .lit;
}
