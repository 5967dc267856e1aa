// What the controllers say, in Spanish, Catalan and English. Each group is made in a call, so that a
// bundler leaves a page only those of its own game.
import {
  catalogue,
  sharedHangmanMessages,
  sharedMessages,
  sharedWordleMessages,
} from '../text/shared-messages.js';

/** What {@link wordleController} says. */
export const wordleControllerMessages = /* @__PURE__ */ (() =>
  catalogue({
    ...sharedMessages,
    ...sharedWordleMessages,
    correct: ['en su sitio', 'al seu lloc', 'in place'],
    present: ['en otro sitio', 'en un altre lloc', 'elsewhere'],
    absent: ['no está', 'no hi és', 'not there'],
  }))();

/** The keys of {@link wordleControllerMessages}. */
export type WordleControllerKey = keyof typeof wordleControllerMessages;

/** What {@link hangmanController} says. */
export const hangmanControllerMessages = /* @__PURE__ */ (() =>
  catalogue({
    ...sharedMessages,
    ...sharedHangmanMessages,
    'word-so-far': [
      '{n} letra: {slots}|{n} letras: {slots}',
      '{n} lletra: {slots}|{n} lletres: {slots}',
      '{n} letter: {slots}|{n} letters: {slots}',
    ],
    blank: ['hueco', 'buit', 'blank'],
    space: ['espacio', 'espai', 'space'],
    'spell-word': ['Escribe la palabra entera', 'Escriu la paraula sencera', 'Type the whole word'],
    'word-length': [
      'La palabra tiene {n} letra|La palabra tiene {n} letras',
      'La paraula té {n} lletra|La paraula té {n} lletres',
      'The word has {n} letter|The word has {n} letters',
    ],
    'word-tried': [
      'Ya has probado esa palabra',
      'Ja has provat aquesta paraula',
      'You have tried that word',
    ],
    hit: ['acierto', 'encert', 'right'],
    miss: ['fallo', 'errada', 'wrong'],
    'joker-ready': ['disponible', 'disponible', 'ready'],
    'joker-active': ['activo', 'actiu', 'active'],
    'joker-expired': ['caducado', 'caducat', 'expired'],
    'joker-used': ['usado', 'gastat', 'used'],
    'any-key': ['Pulsa cualquier tecla', 'Prem qualsevol tecla', 'Press any key'],
  }))();

/** The keys of {@link hangmanControllerMessages}. */
export type HangmanControllerKey = keyof typeof hangmanControllerMessages;

/** What {@link memoryController} says. */
export const memoryControllerMessages = /* @__PURE__ */ (() =>
  catalogue({
    ...sharedMessages,
    'level-number': ['Nivel {level}', 'Nivell {level}', 'Level {level}'],
    levels: ['Niveles', 'Nivells', 'Levels'],
    errors: ['Errores', 'Errors', 'Errors'],
    seconds: ['{seconds} s', '{seconds} s', '{seconds} s'],
    grid: [
      'Cuadrícula de {rows} filas y {cols} columnas',
      'Graella de {rows} files i {cols} columnes',
      'Grid of {rows} rows and {cols} columns',
    ],
    cell: ['fila {row}, columna {col}', 'fila {row}, columna {col}', 'row {row}, column {col}'],
    'get-ready': ['Prepárate', 'Prepara’t', 'Get ready'],
    'remember-these': ['Recuerda solo estas', 'Recorda només aquestes', 'Remember only these'],
    watch: ['Mira', 'Mira', 'Watch'],
    'cells-left': ['Falta {n}|Faltan {n}', 'En falta {n}|En falten {n}', '{n} to go'],
    'your-turn': ['Te toca', 'Et toca', 'Your turn'],
    'cell-found': ['acierto', 'encert', 'right'],
    'cell-missed': ['fallo', 'errada', 'wrong'],
    'errors-left': [
      'Te queda {n} error|Te quedan {n} errores',
      'Et queda {n} error|Et queden {n} errors',
      '{n} error left|{n} errors left',
    ],
    'recall-limit': ['{n} s para responder', '{n} s per respondre', '{n} s to recall'],
    'level-done': ['¡Nivel {level} superado!', 'Nivell {level} superat!', 'Level {level} cleared!'],
    'levels-done': [
      '¡Niveles {from} a {level} superados!',
      'Nivells {from} a {level} superats!',
      'Levels {from} to {level} cleared!',
    ],
    'all-levels': [
      '¡Has superado todos los niveles!',
      'Has superat tots els nivells!',
      'You cleared every level!',
    ],
    'too-many-errors': ['Demasiados errores', 'Massa errors', 'Too many errors'],
  }))();

/** The keys of {@link memoryControllerMessages}. */
export type MemoryControllerKey = keyof typeof memoryControllerMessages;
