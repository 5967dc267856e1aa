import type { ClueRejection, WordleMode, WordleRow } from './types.js';

const copiesIn = (word: string, letter: string): number => word.split(letter).length - 1;

/** How many copies of a letter a row shows the answer to have. */
const markedCopies = ({ word, marks }: WordleRow, letter: string): number =>
  marks.filter((mark, position) => mark !== 'absent' && word[position] === letter).length;

/** Holds one tile of an earlier row against a new guess. */
type Clue = (
  guess: string,
  row: WordleRow,
  position: number,
  letter: string,
) => ClueRejection | null;

const greenStays: Clue = (guess, row, position, letter) =>
  row.marks[position] === 'correct' && guess[position] !== letter
    ? { type: 'rejected', reason: 'must-stay', letter, position }
    : null;

const markedReturns: Clue = (guess, row, position, letter) => {
  if (row.marks[position] === 'absent') return null;
  const count = markedCopies(row, letter);
  return copiesIn(guess, letter) < count
    ? { type: 'rejected', reason: 'too-few', letter, count }
    : null;
};

const greyFixesCount: Clue = (guess, row, position, letter) => {
  if (row.marks[position] !== 'absent') return null;
  const count = markedCopies(row, letter);
  return copiesIn(guess, letter) > count
    ? { type: 'rejected', reason: 'too-many', letter, count }
    : null;
};

const misplacedMoves: Clue = (guess, row, position, letter) =>
  row.marks[position] !== 'correct' && guess[position] === letter
    ? { type: 'rejected', reason: 'must-move', letter, position }
    : null;

const CLUES: Record<'hard' | 'ultra', readonly Clue[]> = {
  hard: [greenStays, markedReturns],
  ultra: [greenStays, markedReturns, greyFixesCount, misplacedMoves],
};

/** The first clue of the earlier rows that a guess ignores and that the mode makes binding. */
export function brokenClue(
  guess: string,
  rows: readonly WordleRow[],
  mode: WordleMode,
): ClueRejection | null {
  if (mode === 'normal') return null;
  for (const clue of CLUES[mode]) {
    for (const row of rows) {
      for (let position = 0; position < guess.length; position++) {
        const broken = clue(guess, row, position, row.word.charAt(position));
        if (broken) return broken;
      }
    }
  }
  return null;
}
