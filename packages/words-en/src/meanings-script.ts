// The script `recreo-meanings-en.js`.
import { offer } from './generated/offer.js';
import { meanings } from './meanings.js';

offer('meanings', 'en', meanings);
