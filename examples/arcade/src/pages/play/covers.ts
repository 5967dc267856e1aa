import { html, svg, type TemplateResult } from 'lit';
import type { GameName } from '../../protocol.js';

const tile = (x: number, y: number, size: number, kind: string, letter = '') => svg`
  <g class=${kind}>
    <rect x=${x} y=${y} width=${size} height=${size} rx="5" />
    <text x=${x + size / 2} y=${y + size / 2 + 6}>${letter}</text>
  </g>`;

const word = (y: number, letters: string, marks: string[]) =>
  marks.map((mark, index) => tile(17 + index * 34, y, 30, mark, letters[index]));

const DRAWINGS: Record<GameName, unknown> = {
  memory: Array.from({ length: 15 }, (_, cell) =>
    tile(
      32 + (cell % 5) * 28,
      10 + Math.floor(cell / 5) * 28,
      24,
      [1, 5, 8, 12].includes(cell) ? 'lit' : 'blank',
    ),
  ),
  hangman: svg`
    <path class="ink" d="M14 90h40M28 90V10h36v12M28 24l14-14M64 42v22m0-16-11 9m11-9 11 9M64 64l-9 15" />
    <circle class="ink" cx="64" cy="32" r="10" />
    <path class="ink" d="M94 66h18m7 0h18m7 0h18m7 0h18" />
    <text x="103" y="58">G</text><text x="128" y="58">A</text><text x="178" y="58">O</text>`,
  wordle: [
    word(18, 'LUNES', ['absent', 'correct', 'absent', 'present', 'absent']),
    word(52, 'JUEGO', Array<string>(5).fill('correct')),
  ],
};

export const cover = (game: GameName): TemplateResult =>
  html`<svg class="cover paper" viewBox="0 0 200 100" aria-hidden="true">${DRAWINGS[game]}</svg>`;
