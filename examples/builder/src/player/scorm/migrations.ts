// A place of format 1 held an element's one list of games, with the words played taken out of the
// state and kept as codes. Here they are put back.
import { wordle, type HangmanState, type WordleState } from '@recreo/core';
import type { GameName } from '../../design.js';
import type { Outcome, PupilResult } from '../result.js';
import type { Place } from './bookmark.js';

export interface FirstPlace {
  /** Two characters a word: twice its place in the list, and one more if it was won, in base 36. */
  readonly played: string | readonly Outcome[];
  readonly stored?: { readonly games?: { readonly games: readonly { save: { state: never } }[] } };
  readonly result?: PupilResult;
}

/** An ended board counts only for its outcome, so it comes back won at the first try, or given up. */
function endedBoard({ word, won }: Outcome, { rules }: WordleState): WordleState {
  const { alphabet, attempts } = rules;
  const game = wordle({ words: { answers: [word], guesses: null }, alphabet, attempts });
  const board = game.start('');
  const move = won
    ? ({ type: 'guess', word: board.target } as const)
    : ({ type: 'give-up' } as const);
  return game.step(board, move, 0).state;
}

const JOIN = {
  hangman(rest: HangmanState, history: readonly Outcome[]): unknown {
    const words = [...history.map(({ word }) => word), rest.round.word];
    return { ...rest, past: { ...rest.past, history, used: [{ themeId: '', words }] } };
  },
  wordle: (rest: { earlier?: unknown; board: WordleState }, played: readonly Outcome[]): unknown =>
    rest.earlier ? { ...rest, earlier: played.map((each) => endedBoard(each, rest.board)) } : rest,
  memory: (rest: unknown): unknown => rest,
};

export function fromFirstPlace(
  { played, stored = {}, result }: FirstPlace,
  game: GameName,
  words: readonly string[],
): Place {
  const outcomes =
    typeof played === 'string'
      ? (played.match(/../g) ?? [])
          .map((code) => parseInt(code, 36))
          .map((code) => ({ word: words[Math.floor(code / 2)] ?? '', won: code % 2 === 1 }))
      : played;
  if (result) return { result: { ...result, outcomes } };
  const [last] = stored.games?.games ?? [];
  if (!last) return { stored };
  const save = { ...last.save, state: JOIN[game](last.save.state, outcomes) };
  return { stored: { ...stored, games: { ...stored.games, games: [{ ...last, save }] } } };
}
