/**
 * Import it for its effect: it gives these words to every element with `words-lang="ca"`. It is the
 * script `recreo-words-ca.js` too.
 *
 * @module @recreo/words-ca/register
 */
import { fiveLetterBooks } from './books.js';
import { fiveLetters } from './five-letters.js';
import { offer } from './generated/offer.js';
import { themesUpTo } from './themes.js';

offer('words', 'ca', { fiveLetters, themesUpTo, fiveLetterBooks });
