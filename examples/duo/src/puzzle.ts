import { seededRng, wordle } from '@recreo/core';
import type { Game, WordleAction, WordleEvent, WordleState, WordleView } from '@recreo/core';
import { defineGame, drawOne } from '@recreo/core/authoring';
import { definePuzzle } from '@recreo/core/puzzles';
import { fiveLetters as words } from '@recreo/words-es/five-letters';
import * as v from 'valibot';

/** That of the board which takes the guesses, so that a Wordle's controller can play it, and both. */
export type DuoView = WordleView & { readonly boards: readonly WordleView[] };
export type DuoEvent = WordleEvent;

const ATTEMPTS = 7;
const rules = wordle({ words, attempts: ATTEMPTS });
const board = v.pipe(
  v.unknown(),
  v.transform((json) => rules.parseState(json)),
);
const isWon = (one: WordleState): boolean => rules.result(one).won;
/** One that is still unsolved, or else the last to be solved. */
const leadOf = ([a, b]: [WordleState, WordleState]): WordleState =>
  !isWon(a) || (isWon(b) && a.rows.length > b.rows.length) ? a : b;

function duo(word: string): Game<unknown, WordleAction, DuoView, DuoEvent> {
  const begin = (answer: string): WordleState =>
    wordle({ words, attempts: ATTEMPTS, answer }).start('');
  return defineGame({
    id: 'duo',
    state: v.object({ boards: v.tuple([board, board]), at: v.number() }),
    action: v.pipe(
      v.unknown(),
      v.transform((json) => rules.parseAction(json)),
    ),
    start(seed) {
      const other = drawOne(
        seededRng(seed),
        words.answers.filter((each) => each !== word),
      );
      return { boards: [begin(word), begin(other)], at: 0 };
    },
    act(state, action, now) {
      const { events } = rules.step(leadOf(state.boards), action, now);
      if (events[0]?.type === 'rejected') return { state, events };
      const play = (one: WordleState): WordleState => rules.step(one, action, now).state;
      return {
        state: { ...state, boards: [play(state.boards[0]), play(state.boards[1])] },
        events,
      };
    },
    view: ({ boards }) => ({
      ...rules.view(leadOf(boards)),
      boards: boards.map((one) => rules.view(one)),
    }),
    result: ({ boards }) => ({
      ...rules.result(leadOf(boards)),
      cleared: boards.filter(isWon).length,
    }),
    secrets: ({ boards }) => boards.flatMap((one) => rules.secrets?.(one) ?? []),
  });
}

export const duoPuzzle = definePuzzle({
  id: 'duo',
  words: words.answers,
  game: ({ word }) => duo(word),
  firstGrade: 2,
  grade: ({ rows }, { won }) => (won ? rows.length : null),
  headline: ({ rows }, { won }) => `${won ? rows.length : 'X'}/${ATTEMPTS}`,
  squares: ({ boards }) =>
    boards
      .map(({ phase, rows }) => (phase === 'won' ? `${rows.length}\ufe0f\u20e3` : '🟥'))
      .join(''),
});
