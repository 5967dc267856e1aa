/**
 * Import it for its effect: it gives these words to every element with `words-lang="en"`. It is the
 * script `recreo-words-en.js` too.
 *
 * @module @recreo/words-en/register
 */
import { fiveLetterBooks } from './books.js';
import { fiveLetters } from './five-letters.js';
import { offer } from './generated/offer.js';
import { themesUpTo } from './themes.js';

offer('words', 'en', { fiveLetters, themesUpTo, fiveLetterBooks });
