import { readFileSync } from 'node:fs';
import { wordleHandler } from '@recreo/core/server';
import { parseCalendar } from '@recreo/core/word-list';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { subscriber } from '@/site/accounts';
import { store } from '@/site/store';

const { days, warnings } = parseCalendar(readFileSync('calendar.csv'));
for (const warning of warnings) console.warn('calendar.csv', warning);
const handler = wordleHandler({
  words: fiveLetters,
  calendar: days,
  store,
  secret: process.env.WORDLE_SECRET,
  timeZone: 'Europe/Madrid',
  player: subscriber,
  mayOpen: (player) => player !== null,
});
export { handler as GET, handler as POST, handler as OPTIONS };
