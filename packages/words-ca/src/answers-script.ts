// The script `recreo-words-ca-answers.js`, for a page that must hold all of its scripts inline.
import { answers } from './answers.js';
import { fiveLetterBooks } from './books.js';
import { offer } from './generated/offer.js';
import { themesUpTo } from './themes.js';

offer('words', 'ca', { fiveLetters: { answers, guesses: null }, themesUpTo, fiveLetterBooks });
