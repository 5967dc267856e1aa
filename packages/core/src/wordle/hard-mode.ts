import type { ClueRejection, WordleMode, WordleRow } from './types.js';

function copiesIn(word: string, letter: string): number {
  let count = 0;
  for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) count++;
  return count;
}

/** How many copies of a letter a row shows the answer to have. */
const markedCopies = ({ word, marks }: WordleRow, letter: string): number =>
  marks.reduce((count, mark, at) => count + Number(mark !== 'absent' && word[at] === letter), 0);

/** What one tile of a row demands of later guesses, as the rejection of a guess that fails it. */
type Rule = (row: WordleRow, position: number, letter: string) => ClueRejection | false;

const greenStays: Rule = ({ marks }, position, letter) =>
  marks[position] === 'correct' && { type: 'rejected', reason: 'must-stay', letter, position };

const markedReturns: Rule = (row, position, letter) =>
  row.marks[position] !== 'absent' && {
    type: 'rejected',
    reason: 'too-few',
    letter,
    count: markedCopies(row, letter),
  };

const greyFixesCount: Rule = (row, position, letter) =>
  row.marks[position] === 'absent' && {
    type: 'rejected',
    reason: 'too-many',
    letter,
    count: markedCopies(row, letter),
  };

const misplacedMoves: Rule = ({ marks }, position, letter) =>
  marks[position] !== 'correct' && { type: 'rejected', reason: 'must-move', letter, position };

const RULES: Record<Exclude<WordleMode, 'normal'>, readonly Rule[]> = {
  hard: [greenStays, markedReturns],
  ultra: [greenStays, markedReturns, greyFixesCount, misplacedMoves],
};

function fails(guess: string, demand: ClueRejection): boolean {
  switch (demand.reason) {
    case 'must-stay':
      return guess[demand.position] !== demand.letter;
    case 'too-few':
      return copiesIn(guess, demand.letter) < demand.count;
    case 'too-many':
      return copiesIn(guess, demand.letter) > demand.count;
    case 'must-move':
      return guess[demand.position] === demand.letter;
  }
}

/** Reads the rows once, and gives for any later guess the first of the mode's rules that it breaks. */
export function refereeAfter(
  rows: readonly WordleRow[],
  mode: WordleMode,
): (guess: string) => ClueRejection | undefined {
  if (mode === 'normal') return () => undefined;
  const demands = RULES[mode].flatMap((rule) =>
    rows.flatMap((row) =>
      row.word.split('').flatMap((letter, position) => rule(row, position, letter) || []),
    ),
  );
  return (guess) => demands.find((demand) => fails(guess, demand));
}
