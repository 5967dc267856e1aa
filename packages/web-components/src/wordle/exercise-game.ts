import {
  RecreoError,
  type Game,
  type PlayedWord,
  type Result,
  type Step,
  type WordleAction,
  type WordleEvent,
  type WordleState,
  type WordleView,
} from '@recreo/core';
import { reject } from '@recreo/core/authoring';
import { fieldsOf } from '../storage/stored-fields.js';
import type { Vocabulary } from './vocabulary.js';
import { drawWord, startWord, wordGame, type Rules } from './word-game.js';

/** `skip` gives up one word, and `give-up` the whole exercise. `continue` deals the next word. */
export type ExerciseAction =
  WordleAction | { readonly type: 'skip' } | { readonly type: 'continue' };

/** The board of the word in play, or of the last one. */
export interface ExerciseView extends WordleView {
  /** The number of that word, from 1, and how many there are. */
  readonly round: number;
  readonly rounds: number;
  /** The words that have ended. */
  readonly history: readonly PlayedWord[];
}

interface ExerciseState {
  readonly seed: string;
  readonly earlier: readonly WordleState[];
  readonly board: WordleState;
  readonly gaveUp: boolean;
}

/**
 * Goes through a list once, a Wordle for each word. It is one game, so that it is saved, shared
 * between tabs and ended as any other is.
 */
export function exerciseGame(
  vocabulary: Vocabulary,
  rules: Rules,
  words: readonly string[],
): Game<ExerciseState, ExerciseAction, ExerciseView, WordleEvent> {
  const oneWord = wordGame(vocabulary, rules);
  const boardsOf = ({ earlier, board }: ExerciseState): WordleState[] => [...earlier, board];

  function deal(state: Omit<ExerciseState, 'board'>): ExerciseState {
    const played = new Set(state.earlier.map(({ answer }) => answer));
    const left = words.filter((word) => !played.has(word));
    const word = drawWord(left, `${state.seed}/${played.size}`);
    return { ...state, board: startWord(vocabulary, rules, word) };
  }

  function result(state: ExerciseState): Result {
    const results = boardsOf(state).map((board) => oneWord.result(board));
    const sum = (name: 'score' | 'cleared' | 'errors'): number =>
      results.reduce((total, each) => total + each[name], 0);
    return {
      over: state.gaveUp || (results.length >= words.length && oneWord.result(state.board).over),
      won: sum('cleared') === words.length,
      score: sum('score'),
      cleared: sum('cleared'),
      errors: sum('errors'),
      timeMs: state.board.at,
    };
  }

  function play(
    state: ExerciseState,
    action: ExerciseAction,
    now: number,
  ): Step<ExerciseState, WordleEvent> {
    const isBetweenWords = oneWord.result(state.board).over;
    if (action.type === 'continue') {
      if (!isBetweenWords) return { state, events: [] };
      const next = deal({ ...state, earlier: boardsOf(state) });
      return { state: { ...next, board: { ...next.board, at: now } }, events: [] };
    }
    const gaveUp = action.type === 'give-up';
    if (gaveUp && isBetweenWords)
      return { state: { ...state, gaveUp }, events: [{ type: 'gave-up' }] };
    const move = oneWord.parseAction(action.type === 'skip' ? { type: 'give-up' } : action);
    const { state: board, events } = oneWord.step(state.board, move, now);
    return { state: board === state.board ? state : { ...state, board, gaveUp }, events };
  }

  function view(state: ExerciseState): ExerciseView {
    const history = boardsOf(state)
      .map((board) => oneWord.view(board))
      .filter(({ phase }) => phase !== 'playing')
      .map(({ answer, phase, clue }) => ({
        word: answer,
        won: phase === 'won',
        clue,
      }));
    const round = state.earlier.length + 1;
    return { ...oneWord.view(state.board), round, rounds: words.length, history };
  }

  function parseState(json: unknown): ExerciseState {
    const { seed, earlier, board, gaveUp } = fieldsOf(json);
    if (typeof seed !== 'string' || !Array.isArray(earlier))
      throw new RecreoError('invalid-state', 'state: expected an exercise');
    return {
      seed,
      earlier: earlier.map((each) => oneWord.parseState(each)),
      board: oneWord.parseState(board),
      gaveUp: gaveUp === true,
    };
  }

  return {
    id: 'wordle-exercise',
    start: (seed) => deal({ seed, earlier: [], gaveUp: false }),
    step(state, action, now) {
      if (action.type === 'tick') return { state, events: [] };
      if (result(state).over) return reject(state, 'game-over');
      return play(state, action, now);
    },
    deadline: () => null,
    changedAt: ({ board }) => board.at,
    view,
    result,
    isGiveUp: ({ type }) => type === 'give-up',
    parseState,
    parseAction(json) {
      const { type } = fieldsOf(json);
      return type === 'skip' || type === 'continue' ? { type } : oneWord.parseAction(json);
    },
  };
}
