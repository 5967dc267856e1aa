// The browser script `recreo-meanings.js`. No game imports the meanings, so none pays for them.
import { meanings } from '@recreo/words-es/meanings';
import { offerMeanings } from './offers.js';

offerMeanings('es', meanings);
