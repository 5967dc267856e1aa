import type { ListKey } from '../authoring/index.js';
import { wordPuzzleMessages } from '../authoring/puzzles.js';
import { wordleBoardMessages } from './board-messages.js';

/** What `<recreo-wordle>` says, in Spanish, Catalan and English. */
export const wordleMessages = {
  ...wordPuzzleMessages,
  ...wordleBoardMessages,
  hard: ['Difícil', 'Difícil', 'Hard'],
  ultra: ['Ultra', 'Ultra', 'Ultra'],
  'normal-rule': ['Vale cualquier palabra.', 'Val qualsevol paraula.', 'Any word will do.'],
  'hard-rule': [
    'Hay que usar las letras descubiertas.',
    'Cal fer servir les lletres descobertes.',
    'You must use the letters you have found.',
  ],
  'ultra-rule': [
    'Cada palabra debe cumplir todas las pistas.',
    'Cada paraula ha de complir totes les pistes.',
    'Each word must fit every clue.',
  ],
  'help-repeat': [
    'Cada letra de la solución colorea una sola casilla. Si es {word}, en SALSA solo se marcan una S y una A.',
    'Cada lletra de la solució acoloreix una sola casella. Si és {word}, a SALSA només es marquen una S i una A.',
    'Each letter of the answer colours only one tile. If it is {word}, just one S and one A of SALSA are marked.',
  ],
  'help-accents': [
    'Las tildes no cuentan; la Ñ es otra letra.',
    'Els accents no compten; la Ñ és una altra lletra.',
    'Accents do not count; Ñ is a letter of its own.',
  ],
  'help-no-accents': ['Las tildes no cuentan.', 'Els accents no compten.', 'Accents do not count.'],
  'help-letters': [
    'Las tildes no cuentan; la {letters} es otra letra.|Las tildes no cuentan, salvo en {letters}.',
    'Els accents no compten; la {letters} és una altra lletra.|Els accents no compten, tret de {letters}.',
    'Accents do not count; {letters} is a letter of its own.|Accents do not count, except in {letters}.',
  ],
  'help-strict': [
    'Las tildes cuentan: Á no es A.',
    'Els accents compten: Á no és A.',
    'Accents count: Á is not A.',
  ],
  'help-dot': [
    'La L·L ocupa dos casillas, y se escribe sin el punto.',
    'La L·L ocupa dues caselles, i s’escriu sense el punt.',
    'L·L takes two tiles, and is typed without its dot.',
  ],
  thinking: ['Pensando…', 'Pensant…', 'Thinking…'],
  'words-left': [
    '{n} palabra posible|{n} palabras posibles',
    '{n} paraula possible|{n} paraules possibles',
    '{n} possible word|{n} possible words',
  ],
  hint: ['Pista', 'Pista', 'Hint'],
  'try-word': ['Prueba {word}', 'Prova {word}', 'Try {word}'],
  'try-probe': [
    'Prueba {word}: no es, pero descarta',
    'Prova {word}: no ho és, però descarta',
    'Try {word}: not the answer, but a help',
  ],
  'best-guess': ['La mejor', 'La millor', 'The best'],
  'as-good': ['✓ La tuya', '✓ La teva', '✓ Yours'],
  groups: ['{n} grupo|{n} grupos', '{n} grup|{n} grups', '{n} group|{n} groups'],
  'review-rule': [
    'Una buena jugada reparte las palabras posibles en muchos grupos. Tras la flecha, las que quedaron.',
    'Una bona jugada reparteix les paraules possibles en molts grups. Després de la fletxa, les que van quedar.',
    'A good guess splits the possible words into many groups. After the arrow, how many were left.',
  ],
  'review-par': [
    'Con las mejores jugadas hace falta {n} intento de media.|Con las mejores jugadas hacen falta {n} intentos de media.',
    'Amb les millors jugades cal {n} intent de mitjana.|Amb les millors jugades calen {n} intents de mitjana.',
    'The best play takes {n} guess on average.|The best play takes {n} guesses on average.',
  ],
  skill: ['Habilidad', 'Habilitat', 'Skill'],
  'skill-full': [
    'Has elegido muy bien: no has perdido nada.',
    'Has triat molt bé: no hi has perdut res.',
    'You chose very well, and lost nothing by it.',
  ],
  'skill-cost': [
    'Tus jugadas te han costado {n} intento más.|Tus jugadas te han costado {n} intentos más.',
    'Les teves jugades t’han costat {n} intent més.|Les teves jugades t’han costat {n} intents més.',
    'Your choices cost you {n} extra guess.|Your choices cost you {n} extra guesses.',
  ],
  luck: ['Suerte', 'Sort', 'Luck'],
  'luck-even': ['Ni buena ni mala.', 'Ni bona ni dolenta.', 'Neither good nor bad.'],
  'luck-good': [
    'Buena: te ha ahorrado {n} intento.|Buena: te ha ahorrado {n} intentos.',
    'Bona: t’ha estalviat {n} intent.|Bona: t’ha estalviat {n} intents.',
    'Good: it saved you {n} guess.|Good: it saved you {n} guesses.',
  ],
  'luck-bad': [
    'Mala: te ha costado {n} intento.|Mala: te ha costado {n} intentos.',
    'Dolenta: t’ha costat {n} intent.|Dolenta: t’ha costat {n} intents.',
    'Bad: it cost you {n} guess.|Bad: it cost you {n} guesses.',
  ],
  'skill-unfinished': [
    'Tus jugadas eran buenas, pero abandonaste.',
    'Les teves jugades eren bones, però vas abandonar.',
    'Your guesses were good, but you gave up.',
  ],
} as const;

/** The keys of the messages of `<recreo-wordle>`. */
export type WordleKey = keyof typeof wordleMessages | ListKey;
