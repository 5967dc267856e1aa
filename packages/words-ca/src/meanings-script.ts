// The script `recreo-meanings-ca.js`.
import { offer } from './generated/offer.js';
import { meanings } from './meanings.js';

offer('meanings', 'ca', meanings);
