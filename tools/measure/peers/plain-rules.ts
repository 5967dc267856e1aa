// The rules written once more, plainly and with their checks, for the peers to run.
import type {
  HangmanAction,
  HangmanState,
  MemoryAction,
  MemoryState,
  SeriesAction,
  SeriesState,
  WordleAction,
  WordleState,
} from '@recreo/core';

export interface PlainRules<State, Action, Plain> {
  /** The plain state that stands for one of Recreo's. */
  from(state: State): Plain;
  allows(state: Plain, action: Action, at: number): boolean;
  /** Returns only the fields that change. */
  apply(state: Plain, action: Action, at: number): Partial<Plain>;
  isOver(state: Plain): boolean;
  outcome(state: Plain): string;
}

const ALPHABET = 'abcdefghijklmnñopqrstuvwxyz';

function fold(text: string): string {
  if (/^[a-zñ]*$/.test(text)) return text;
  return text.toLowerCase().normalize('NFD').replaceAll('n\u0303', 'ñ').replace(/\p{M}/gu, '');
}

// The scripts hold only guesses. Any other action reads as one that the rules refuse.
export const wordOf = (action: WordleAction): string =>
  action.type === 'guess' ? action.word : '';

export const cellOf = (action: MemoryAction): number => (action.type === 'pick' ? action.cell : -1);

export const letterOf = (action: HangmanAction): string =>
  action.type === 'guess' ? action.letter : '';

function colours(guess: string, answer: string): string[] {
  const marks: string[] = [];
  const spare: (string | undefined)[] = [];
  for (let index = 0; index < guess.length; index++) {
    marks.push(guess[index] === answer[index] ? 'correct' : 'absent');
    if (guess[index] !== answer[index]) spare.push(answer[index]);
  }
  for (let index = 0; index < guess.length; index++) {
    const copy = marks[index] === 'absent' ? spare.indexOf(guess[index]) : -1;
    if (copy < 0) continue;
    spare[copy] = '';
    marks[index] = 'present';
  }
  return marks;
}

export interface PlainWordle {
  readonly answer: string;
  readonly rows: readonly { readonly word: string; readonly marks: readonly string[] }[];
  readonly at?: number;
}

export const plainWordle = (
  dictionary: ReadonlySet<string>,
): PlainRules<WordleState, WordleAction, PlainWordle> => ({
  from: ({ target, rows, at }) => ({ answer: target, rows, at }),
  allows({ answer, rows }, action) {
    const word = fold(wordOf(action));
    return (
      word.length === answer.length &&
      dictionary.has(word) &&
      !rows.some((row) => row.word === word)
    );
  },
  apply({ answer, rows }, action, at) {
    const word = fold(wordOf(action));
    return { rows: [...rows, { word, marks: colours(word, answer) }], at };
  },
  isOver: ({ answer, rows }) => rows.length === 6 || rows.at(-1)?.word === answer,
  outcome: ({ rows }) => rows.map(({ marks }) => marks.join()).join(';'),
});

interface PlainHangman {
  readonly hidden: string;
  readonly tried: string;
  readonly errors: number;
  readonly score: number;
  readonly endsAt: number;
}

export const plainHangman: PlainRules<HangmanState, HangmanAction, PlainHangman> = {
  from: ({ hidden }) => ({ hidden, tried: '', errors: 0, score: 0, endsAt: 60_000 }),
  allows({ tried, endsAt }, action, at) {
    const letter = fold(letterOf(action));
    return (
      at < endsAt && letter.length === 1 && ALPHABET.includes(letter) && !tried.includes(letter)
    );
  },
  apply({ hidden, tried, errors, score, endsAt }, action, at) {
    const letter = fold(letterOf(action));
    if (!hidden.includes(letter))
      return { tried: tried + letter, errors: errors + 1, score: score - 5 };
    const left = hidden.replaceAll(letter, ' ');
    const bonus = left.trim() === '' ? Math.floor((endsAt - at) / 1000) : 0;
    return { hidden: left, tried: tried + letter, score: score + 10 + bonus };
  },
  isOver: ({ hidden, errors }) => errors === 8 || hidden.trim() === '',
  outcome: ({ hidden, errors, score }) => `${hidden};${errors};${score}`,
};

interface PlainMemory extends Pick<MemoryState, 'found' | 'missed' | 'timeMs' | 'at'> {
  readonly targets: readonly number[];
  readonly cells: number;
}

export const plainMemory: PlainRules<MemoryState, MemoryAction, PlainMemory> = {
  from: ({ board, found, missed, timeMs, at }) => ({
    targets: board.targets,
    cells: board.rows * board.cols,
    found,
    missed,
    timeMs,
    at,
  }),
  allows({ cells, found, missed }, action) {
    const cell = cellOf(action);
    const isOnGrid = Number.isInteger(cell) && cell >= 0 && cell < cells;
    return isOnGrid && !found.includes(cell) && !missed.includes(cell);
  },
  apply(state, action, at) {
    const cell = cellOf(action);
    const timeMs = state.timeMs + at - state.at;
    return state.targets.includes(cell)
      ? { found: [...state.found, cell], timeMs, at }
      : { missed: [...state.missed, cell], timeMs, at };
  },
  isOver: ({ targets, found, missed }) => found.length === targets.length || missed.length === 5,
  outcome: ({ found, missed, timeMs }) => `${found.join()};${missed.join()};${timeMs}`,
};

interface PlainSeries extends PlainWordle {
  /** The answers that are still to come, and a 1 or a 0 for each that has ended. */
  readonly left: readonly string[];
  readonly marks: string;
}

/** One Wordle after another, in the order given. */
export function plainSeries(
  answers: readonly string[],
  one: PlainRules<WordleState, WordleAction, PlainWordle>,
): PlainRules<SeriesState<WordleState>, SeriesAction<WordleAction>, PlainSeries> {
  const targets = answers.map(fold);
  return {
    from: ({ board, marks }) => ({
      ...one.from(board),
      left: targets.slice(marks.length + 1),
      marks,
    }),
    allows: (state, action, at) =>
      action.type === 'guess'
        ? !one.isOver(state) && one.allows(state, action, at)
        : one.isOver(state),
    apply(state, action, at) {
      if (action.type === 'guess') return one.apply(state, action, at);
      const [answer = '', ...left] = state.left;
      const marks = state.marks + (state.rows.at(-1)?.word === state.answer ? '1' : '0');
      return { answer, left, marks, rows: [], at };
    },
    isOver: (state) => state.left.length === 0 && one.isOver(state),
    outcome: (state) => `${state.marks};${one.outcome(state)}`,
  };
}
