import {
  wordle,
  type Game,
  type Result,
  type WordleAction,
  type WordleEvent,
  type WordleState,
  type WordleView,
} from '@recreo/core';
import { secureRng } from '@recreo/core/server';
import type { ClassWord, WordsProgress } from '../../class-protocol.js';
import { neverStored } from './pupil-game.js';

type Action = WordleAction | { readonly type: 'continue' };

interface Series {
  /** The boards that have been left behind, the one in play, and those to come. */
  readonly earlier: readonly WordleState[];
  readonly board: WordleState;
  readonly later: readonly WordleState[];
}

/**
 * A Wordle for each word of a list, in an order that the seed gives. `give-up` gives up one word,
 * and `continue` deals the next. There is no dictionary, since a list may hold any word.
 */
export function wordleSeries(
  words: readonly ClassWord[],
  rules: { readonly alphabet: string; readonly attempts: number },
): Game<Series, Action, WordleView & WordsProgress, WordleEvent> {
  const clues = Object.fromEntries(words.map(({ word, clue = '' }) => [word, clue]));
  const gameOn = (word: string) =>
    wordle({ words: { answers: [word], guesses: null, clues }, ...rules });
  const emptyBoards = words.map(({ word }) => gameOn(word).start(''));
  // A state carries its own answer, so a game on any word can step and draw it.
  const one = gameOn(rules.alphabet.charAt(0));

  /** A word that is given up costs all its tries, so that giving up wins no tie. */
  function resultOf(board: WordleState): Result {
    const own = one.result(board);
    return own.over && !own.won ? { ...own, errors: rules.attempts } : own;
  }

  function result({ earlier, board, later }: Series): Result {
    const results = [...earlier, board].map(resultOf);
    const sum = (name: 'score' | 'cleared' | 'errors'): number =>
      results.reduce((total, each) => total + each[name], 0);
    return {
      over: later.length === 0 && one.result(board).over,
      won: sum('cleared') === words.length,
      score: sum('score'),
      cleared: sum('cleared'),
      errors: sum('errors'),
      timeMs: board.at,
    };
  }

  const viewBy = (show: (board: WordleState) => WordleView) => (series: Series) => ({
    ...show(series.board),
    round: series.earlier.length + 1,
    rounds: words.length,
    history: [...series.earlier, series.board]
      .map(show)
      .filter(({ phase }) => phase !== 'playing')
      .map(({ answer, clue, phase }) => ({ word: answer, clue, won: phase === 'won' })),
  });

  return {
    id: one.id,
    start(seed) {
      const next = secureRng(`${seed}/order`);
      const [board, ...later] = emptyBoards
        .map((empty) => ({ empty, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ empty }) => empty);
      return { earlier: [], board: board as WordleState, later };
    },
    step(series, action, now) {
      if (action.type !== 'continue') {
        const { state: board, events } = one.step(series.board, action, now);
        return { state: board === series.board ? series : { ...series, board }, events };
      }
      const [next, ...later] = series.later;
      // A second press can overtake the answer to the first, and must not cost a word.
      if (!next || !one.result(series.board).over) return { state: series, events: [] };
      const earlier = [...series.earlier, series.board];
      return { state: { earlier, board: { ...next, at: series.board.at }, later }, events: [] };
    },
    deadline: () => null,
    view: viewBy((board) => one.view(board)),
    concealedView: viewBy((board) => one.concealedView(board)),
    result,
    parseState: neverStored,
    parseAction: (json) =>
      (json as Action).type === 'continue' ? { type: 'continue' } : one.parseAction(json),
  };
}
