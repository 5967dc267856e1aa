// Seeded games, played once by the real rules. Every move in them is accepted.
import { seededRng } from '@recreo/core';

/** @param choose - Gives the next action from the state and a function that picks from a list. */
export function script(
  game,
  seed,
  choose,
  { start = game.start(seed), limit = Infinity, until = () => false } = {},
) {
  const next = seededRng(`player/${seed}`);
  const pick = (items) => items[Math.floor(next() * items.length)];
  const moves = [];
  let state = start;
  for (let at = start.at; moves.length < limit && !game.result(state).over && !until(state);) {
    const action = choose(state, pick);
    at = action ? at + 1 + Math.floor(next() * 400) : game.deadline(state);
    const due = game.step(state, { type: 'tick' }, at).state;
    state = action ? game.step(due, action, at).state : due;
    if (state !== due) moves.push({ action, at });
  }
  return { seed, start, moves, end: state };
}

// A player of skill n is right n times for each time that they try at random. `null` waits.
export const wordlePlayer = (guesses) => (state, pick) => ({
  type: 'guess',
  word: pick([...Array(7).fill(pick(guesses)), state.target]),
});

export const hangmanPlayer = (skill) => (state, pick) => {
  if (state.outcome) return { type: 'continue' };
  const right = pick(state.hidden.replaceAll(' ', ''));
  return {
    type: 'guess',
    letter: pick([...Array(skill).fill(right), pick('abcdefghijklmnopqrstuvwxyz')]),
  };
};

export const memoryPlayer =
  (skill) =>
  ({ phase, board, found }, pick) => {
    if (phase !== 'recalling') return null;
    const right = board.targets.find((cell) => !found.includes(cell));
    return {
      type: 'pick',
      cell: pick([...Array(skill).fill(right), pick([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])]),
    };
  };
