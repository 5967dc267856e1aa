// Wordle in a terminal, with no element: `node dist/main.js [seed]`.
import { createInterface } from 'node:readline';
import { createSession, shareText, wordle, type Mark, type WordleRow } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';

const REFUSALS: Partial<Record<string, string>> = {
  'wrong-length': 'La palabra tiene 5 letras.',
  'unknown-word': 'No está en el diccionario.',
  'already-guessed': 'Ya la has probado.',
};

// The brackets say what the colours do, for a terminal without them.
const TILES: Record<Mark, readonly [open: string, close: string, color: number]> = {
  correct: ['[', ']', 42],
  present: ['(', ')', 43],
  absent: [' ', ' ', 47],
};

function draw({ word, marks }: WordleRow): string {
  const tiles = marks.map((mark, position) => {
    const [open, close, color] = TILES[mark];
    const tile = open + word.charAt(position).toUpperCase() + close;
    return process.stdout.isTTY ? `\x1b[30;${color}m${tile}\x1b[0m` : tile;
  });
  return tiles.join('');
}

const session = createSession(wordle({ words: fiveLetters }), { seed: process.argv[2] });
const lines = createInterface({ input: process.stdin });

console.log('Adivina la palabra de 5 letras: [en su sitio], (en otro sitio).');
for await (const line of lines) {
  for (const event of session.send({ type: 'guess', word: line.trim().slice(0, 100) })) {
    if (event.type === 'rejected') console.log(REFUSALS[event.reason] ?? event.reason);
    if (event.type === 'guessed') console.log(draw(event));
  }
  if (session.result.over) break;
}
lines.close();

const { view } = session;
if (view.answer) console.log(`La palabra era ${view.answer}.\n\n${shareText(view)}`);
