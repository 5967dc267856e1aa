import { clueMessages } from '../clues/messages.js';

/** What a hangman board says, in Spanish, Catalan and English. */
export const hangmanBoardMessages = {
  ...clueMessages,
  round: ['Ronda {round}', 'Ronda {round}', 'Round {round}'],
  'round-of': [
    'Ronda {round} de {rounds}',
    'Ronda {round} de {rounds}',
    'Round {round} of {rounds}',
  ],
  'word-so-far': [
    '{n} letra: {slots}|{n} letras: {slots}',
    '{n} lletra: {slots}|{n} lletres: {slots}',
    '{n} letter: {slots}|{n} letters: {slots}',
  ],
  blank: ['hueco', 'buit', 'blank'],
  space: ['espacio', 'espai', 'space'],
  'attempts-left': [
    'Queda {n} intento|Quedan {n} intentos',
    'Queda {n} intent|Queden {n} intents',
    '{n} attempt left|{n} attempts left',
  ],
  'seconds-left': ['Quedan {n} segundos', 'Queden {n} segons', '{n} seconds left'],
  letter: ['Letra', 'Lletra', 'Letter'],
  'try-letter': ['Probar', 'Prova', 'Try'],
  hit: ['acierto', 'encert', 'right'],
  miss: ['fallo', 'errada', 'wrong'],
  'already-tried': [
    'Ya has probado esa letra',
    'Ja has provat aquesta lletra',
    'You have tried that letter',
  ],
  'not-a-letter': ['Escribe una letra', 'Escriu una lletra', 'Type a letter'],
  jokers: ['Comodines', 'Comodins', 'Jokers'],
  'extra-time': ['Más tiempo', 'Més temps', 'More time'],
  reveal: ['Una letra', 'Una lletra', 'A letter'],
  'double-time': ['Tiempo ×2', 'Temps ×2', 'Time ×2'],
  'extra-time-rule': ['Alarga esta ronda', 'Allarga aquesta ronda', 'Makes this round longer'],
  'reveal-rule': ['Descubre una casilla', 'Descobreix una casella', 'Shows one hidden letter'],
  'double-time-rule': [
    'Al empezar la ronda: los segundos que sobren valen el doble',
    'En començar la ronda: els segons que sobrin valen el doble',
    'As a round starts: the seconds left count twice',
  ],
  'joker-ready': ['disponible', 'disponible', 'ready'],
  'joker-active': ['activo', 'actiu', 'active'],
  'joker-expired': ['caducado', 'caducat', 'expired'],
  'joker-used': ['usado', 'gastat', 'used'],
  'round-won': ['¡Muy bien!', 'Molt bé!', 'Well done!'],
  'run-won': ['¡Las has acertado todas!', 'Les has encertades totes!', 'You got them all!'],
  'out-of-attempts': ['Se acabaron los intentos', 'S’han acabat els intents', 'No attempts left'],
  'this-round': ['Esta ronda', 'Aquesta ronda', 'This round'],
  'time-bonus': ['Por tiempo', 'Per temps', 'For time'],
  total: ['Total', 'Total', 'Total'],
  'final-score': ['Puntuación final', 'Puntuació final', 'Final score'],
  'words-cleared': ['{n} palabra|{n} palabras', '{n} paraula|{n} paraules', '{n} word|{n} words'],
  'time-per-round': ['Por ronda', 'Per ronda', 'Per round'],
  'any-key': ['Pulsa cualquier tecla', 'Prem qualsevol tecla', 'Press any key'],
} as const;

export type HangmanBoardKey = keyof typeof hangmanBoardMessages;
