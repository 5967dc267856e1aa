import { puzzleMessages } from '../authoring/puzzles.js';
import { memoryBoardMessages } from './board-messages.js';

/** What `<recreo-memory>` says, in Spanish, Catalan and English. */
export const memoryMessages = {
  ...puzzleMessages,
  ...memoryBoardMessages,
  memory: ['Memoria', 'Memòria', 'Memory'],
  'memory-rule': [
    'Mira qué casillas se encienden y márcalas.',
    'Mira quines caselles s’encenen i marca-les.',
    'See which cells light up, then pick them.',
  ],
  'choose-level': ['Elegir nivel', 'Tria el nivell', 'Choose a level'],
  tutorial: ['Tutorial', 'Tutorial', 'Tutorial'],
  start: ['Empezar', 'Comença', 'Start'],
  finish: ['Terminar', 'Acaba', 'Finish'],
  look: ['Aspecto', 'Aspecte', 'Look'],
  colors: ['Colores', 'Colors', 'Colours'],
  shapes: ['Formas', 'Formes', 'Shapes'],
  pictures: ['Dibujos', 'Dibuixos', 'Pictures'],
  plain: ['Simple', 'Simple', 'Plain'],
  mode: ['Modo', 'Mode', 'Mode'],
  pattern: ['A la vez', 'Alhora', 'Pattern'],
  sequence: ['En orden', 'En ordre', 'Sequence'],
  pace: ['Ritmo', 'Ritme', 'Pace'],
  slow: ['Lento', 'Lent', 'Slow'],
  practice: [
    'Práctica: sin límite de errores ni de tiempo',
    'Pràctica: sense límit d’errors ni de temps',
    'Practice: no limit on errors or time',
  ],
  best: [
    'mejor: {time}, {n} error|mejor: {time}, {n} errores',
    'millor: {time}, {n} error|millor: {time}, {n} errors',
    'best: {time}, {n} error|best: {time}, {n} errors',
  ],
  progress: [
    'Niveles superados en tus últimas partidas',
    'Nivells superats a les últimes partides',
    'Levels cleared in your last runs',
  ],
  'tutorial-done': ['¡Eso es!', 'Això mateix!', 'That’s it!'],
  'like-this': ['Así', 'Així', 'Like this'],
} as const;

/** The keys of the messages of `<recreo-memory>`. */
export type MemoryKey = keyof typeof memoryMessages;
