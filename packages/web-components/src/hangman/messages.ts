import type { ListKey } from '../authoring/index.js';
import { wordPuzzleMessages } from '../authoring/puzzles.js';
import { hangmanBoardMessages } from './board-messages.js';

/** What `<recreo-hangman>` says, in Spanish, Catalan and English. */
export const hangmanMessages = {
  ...wordPuzzleMessages,
  ...hangmanBoardMessages,
  misses: ['Fallos', 'Errades', 'Misses'],
  'misses-allowed': [
    'Pierdes con {n} fallo.|Pierdes con {n} fallos.',
    'Perds amb {n} errada.|Perds amb {n} errades.',
    'You lose with {n} miss.|You lose with {n} misses.',
  ],
  'top-ten-entry': [
    'Puesto {place} de la tabla',
    'Lloc {place} de la taula',
    'Place {place} in the table',
  ],
  hangman: ['El ahorcado', 'El penjat', 'Hangman'],
  snowman: ['El muñeco de nieve', 'El ninot de neu', 'Snowman'],
  'hangman-rule': [
    'Adivina la palabra, letra a letra.',
    'Endevina la paraula, lletra a lletra.',
    'Guess the word, letter by letter.',
  ],
  scores: ['Puntuaciones', 'Puntuacions', 'Scores'],
  'no-scores': [
    'Aún no hay ninguna. ¡Juega la primera!',
    'Encara no n’hi ha cap. Juga la primera!',
    'None yet. Play the first!',
  ],
  'longer-time': ['Triple', 'Triple', 'Triple'],
  'no-time': ['Sin límite', 'Sense límit', 'No limit'],
  nickname: ['Tu apodo', 'El teu sobrenom', 'Your nickname'],
  'top-ten-place': [
    '¡Puesto {place} de los diez mejores!',
    'Lloc {place} dels deu millors!',
    'Place {place} in the top ten!',
  ],
  'off-top-ten': [
    'Esta vez no entras entre los diez mejores.',
    'Aquest cop no entres entre els deu millors.',
    'Not in the top ten this time.',
  ],
  'keeps-score': [
    'La partida termina aquí, y conservas tus puntos.',
    'La partida s’acaba aquí, i conserves els punts.',
    'The game ends here, and you keep your points.',
  ],
  'ends-exercise': [
    'El ejercicio termina aquí, y las palabras que faltan no suman.',
    'L’exercici s’acaba aquí, i les paraules que falten no sumen.',
    'The exercise ends here, and the words left earn nothing.',
  ],
  'ends-retry': [
    'El repaso termina aquí, y tu nota no cambia.',
    'El repàs s’acaba aquí, i la teva nota no canvia.',
    'The practice ends here, and your mark stays as it is.',
  ],
  'save-score': ['Guardar puntos', 'Desa els punts', 'Save score'],
  'score-saved': ['Puntos guardados', 'Punts desats', 'Score saved'],
  save: ['Guardar', 'Desa', 'Save'],
  skip: ['Omitir', 'Omet', 'Skip'],
} as const;

/** The keys of the messages of `<recreo-hangman>`. */
export type HangmanKey = keyof typeof hangmanMessages | ListKey;
