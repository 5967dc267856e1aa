// The rules written once more, plainly and with their checks, for the peers to run. Each game has
// `allows` and `apply`, and `apply` returns only the fields that change.
const ALPHABET = 'abcdefghijklmnñopqrstuvwxyz';

function fold(text) {
  if (/^[a-zñ]*$/.test(text)) return text;
  return text.toLowerCase().normalize('NFD').replaceAll('n\u0303', 'ñ').replace(/\p{M}/gu, '');
}

export function colours(guess, answer) {
  const marks = [];
  const spare = [];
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

export const plainWordle = (dictionary) => ({
  first: ({ target }) => ({ answer: target, rows: [], at: 0 }),
  allows({ answer, rows }, action) {
    const word = fold(action.word);
    return (
      word.length === answer.length &&
      dictionary.has(word) &&
      !rows.some((row) => row.word === word)
    );
  },
  apply({ answer, rows }, action, at) {
    const word = fold(action.word);
    return { rows: [...rows, { word, marks: colours(word, answer) }], at };
  },
  isOver: ({ answer, rows }) => rows.length === 6 || rows.at(-1)?.word === answer,
  outcome: ({ rows }) => rows.map(({ marks }) => marks.join()).join(';'),
});

export const plainHangman = {
  first: ({ hidden }) => ({ hidden, tried: '', errors: 0, score: 0, endsAt: 60_000 }),
  allows({ tried, endsAt }, action, at) {
    const letter = fold(action.letter);
    return (
      at < endsAt && letter.length === 1 && ALPHABET.includes(letter) && !tried.includes(letter)
    );
  },
  apply({ hidden, tried, errors, score, endsAt }, action, at) {
    const letter = fold(action.letter);
    if (!hidden.includes(letter))
      return { tried: tried + letter, errors: errors + 1, score: score - 5 };
    const left = hidden.replaceAll(letter, ' ');
    const bonus = left.trim() === '' ? Math.floor((endsAt - at) / 1000) : 0;
    return { hidden: left, tried: tried + letter, score: score + 10 + bonus };
  },
  isOver: ({ hidden, errors }) => errors === 8 || hidden.trim() === '',
  outcome: ({ hidden, errors, score }) => `${hidden};${errors};${score}`,
};

export const plainMemory = {
  first: ({ board, at }) => ({
    targets: board.targets,
    cells: board.rows * board.cols,
    found: [],
    missed: [],
    timeMs: 0,
    at,
  }),
  allows: ({ cells, found, missed }, { cell }) =>
    Number.isInteger(cell) &&
    cell >= 0 &&
    cell < cells &&
    !found.includes(cell) &&
    !missed.includes(cell),
  apply(state, { cell }, at) {
    const timeMs = state.timeMs + at - state.at;
    return state.targets.includes(cell)
      ? { found: [...state.found, cell], timeMs, at }
      : { missed: [...state.missed, cell], timeMs, at };
  },
  isOver: ({ targets, found, missed }) => found.length === targets.length || missed.length === 5,
  outcome: ({ found, missed, timeMs }) => `${found};${missed};${timeMs}`,
};
