import { hangmanControllerMessages } from '@recreo/core/controllers';
import { clueMessages } from '../authoring/index.js';

/** What a hangman board says, in Spanish, Catalan and English. */
export const hangmanBoardMessages = {
  ...hangmanControllerMessages,
  ...clueMessages,
  'seconds-left': ['Quedan {n} segundos', 'Queden {n} segons', '{n} seconds left'],
  letter: ['Letra', 'Lletra', 'Letter'],
  'try-letter': ['Probar', 'Prova', 'Try'],
  solve: ['Resolver', 'Resol', 'Solve'],
  'whole-word': ['La palabra entera', 'La paraula sencera', 'The whole word'],
  'erase-letter': ['Borrar', 'Esborra', 'Erase'],
  'back-to-letters': ['Volver a las letras', 'Torna a les lletres', 'Back to letters'],
  'extra-time-rule': ['Alarga esta ronda', 'Allarga aquesta ronda', 'Makes this round longer'],
  'reveal-rule': ['Descubre una casilla', 'Descobreix una casella', 'Shows one hidden letter'],
  'double-time-rule': [
    'Al empezar la ronda: los segundos que sobren valen el doble',
    'En començar la ronda: els segons que sobrin valen el doble',
    'As a round starts: the seconds left count twice',
  ],
  'this-round': ['Esta ronda', 'Aquesta ronda', 'This round'],
  total: ['Total', 'Total', 'Total'],
  'words-cleared': ['{n} palabra|{n} palabras', '{n} paraula|{n} paraules', '{n} word|{n} words'],
  'time-per-round': ['Por ronda', 'Per ronda', 'Per round'],
} as const;

export type HangmanBoardKey = keyof typeof hangmanBoardMessages;
