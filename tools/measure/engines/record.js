import { digest } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { hangmanPlayer, memoryPlayer, script, wordlePlayer } from '../scripts.js';
import { GAMES } from './games.js';

const GAMES_OF_EACH = 1000;
const JOKERS = ['extra-time', 'reveal', 'double-time'];
const PLAYERS = ['ana', 'bea', 'carlos'];

// Upper case and combining accents, since engines each have their own Unicode tables.
const typed = fiveLetters.answers.map((word) => word.toUpperCase().normalize('NFD'));

function matchPlayer({ phase, seats }, pick) {
  if (phase === 'lobby')
    return { type: seats.length < PLAYERS.length ? 'join' : 'ready', player: pick(PLAYERS) };
  const seat = pick(seats.filter(({ board }) => board?.phase === 'recalling'));
  return seat ? { type: 'move', player: seat.id, action: memoryPlayer(4)(seat.board, pick) } : null;
}

const CHOOSERS = {
  wordle: wordlePlayer(typed),
  hangman: (state, pick) =>
    pick([...Array(9).fill(hangmanPlayer(2)(state, pick)), { type: 'joker', joker: pick(JOKERS) }]),
  memory: memoryPlayer(9),
  match: matchPlayer,
};

export const record = () =>
  Object.fromEntries(
    Object.entries(GAMES).map(([kind, game]) => [
      kind,
      Array.from({ length: GAMES_OF_EACH }, (_, index) => {
        const { seed, moves, end } = script(game, `ñ${index}`, CHOOSERS[kind], { limit: 100 });
        return { format: 1, game: game.id, seed, now: end.at, moves, digest: digest(end) };
      }),
    ]),
  );
