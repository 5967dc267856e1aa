import { clueMessages } from '../clues/messages.js';

/** What a Wordle board says, in Spanish, Catalan and English. */
export const wordleBoardMessages = {
  ...clueMessages,
  'wordle-intro': [
    'Adivina la palabra de {length} letras. Intentos: {n}.',
    'Endevina la paraula de {length} lletres. Intents: {n}.',
    'Guess the word of {length} letters. Tries: {n}.',
  ],
  'your-guess': ['Tu palabra', 'La teva paraula', 'Your guess'],
  guesses: ['Intentos', 'Intents', 'Guesses'],
  enter: ['Enviar', 'Envia', 'Enter'],
  erase: ['Borrar', 'Esborra', 'Erase'],
  correct: ['en su sitio', 'al seu lloc', 'in place'],
  present: ['en otro sitio', 'en un altre lloc', 'elsewhere'],
  absent: ['no está', 'no hi és', 'not there'],
  'tries-left': [
    'Queda {n} intento.|Quedan {n} intentos.',
    'Queda {n} intent.|Queden {n} intents.',
    '{n} try left.|{n} tries left.',
  ],
  'wrong-length': [
    'La palabra tiene {length} letras',
    'La paraula té {length} lletres',
    'The word has {length} letters',
  ],
  'unknown-word': ['No está en el diccionario', 'No és al diccionari', 'Not in the dictionary'],
  'already-guessed': [
    'Ya has probado esa palabra',
    'Ja has provat aquesta paraula',
    'You have tried that word',
  ],
  'must-stay': [
    'La {letter} debe ir en la casilla {position}',
    'La {letter} ha d’anar a la casella {position}',
    '{letter} must be in position {position}',
  ],
  'must-move': [
    'La {letter} no va en la casilla {position}',
    'La {letter} no va a la casella {position}',
    '{letter} is not in position {position}',
  ],
  'too-few': [
    'Debe llevar la {letter}|Debe llevar la {letter} {n} veces',
    'Ha de dur la {letter}|Ha de dur la {letter} {n} vegades',
    'It must have {letter}|It must have {letter} {n} times',
  ],
  'too-many': [
    'Solo lleva una {letter}|Solo lleva la {letter} {n} veces',
    'Només du una {letter}|Només du la {letter} {n} vegades',
    'It has only one {letter}|It has {letter} only {n} times',
  ],
  'ruled-out': ['No lleva la {letter}', 'No du la {letter}', 'It has no {letter}'],
  solved: [
    '¡A la primera!|¡Acertaste en {n} intentos!',
    'A la primera!|L’has encertada en {n} intents!',
    'First try!|Solved in {n} tries!',
  ],
  'answer-was': ['La palabra era {word}', 'La paraula era {word}', 'The word was {word}'],
  'try-number': ['Intento {n}', 'Intent {n}', 'Try {n}'],
  'words-solved': ['{n} acertada|{n} acertadas', '{n} encertada|{n} encertades', '{n} solved'],
  'out-of-tries': ['Se acabaron los intentos', 'S’han acabat els intents', 'No tries left'],
} as const;

export type WordleBoardKey = keyof typeof wordleBoardMessages;
