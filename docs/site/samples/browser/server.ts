// A static site has no server, so a real `wordleHandler` answers the sample from inside its page.
import { wordleHandler } from '@recreo/core/server';
import { webStore } from '@recreo/core/stores';
import { fiveLetters } from '@recreo/words-es/five-letters';

const FREE_DAYS = 3;

const handler = wordleHandler({
  words: fiveLetters,
  store: webStore(localStorage),
  timeZone: 'Europe/Madrid',
  // A page cannot give a request its cookie, so the reader counts as logged in.
  player: () => 'reader',
  mayOpen: (_player, day, { today }) => today - day <= FREE_DAYS,
});

const fetchFromNetwork = window.fetch.bind(window);

window.fetch = async (input, options) => {
  const request = new Request(input, options);
  if (new URL(request.url).pathname !== '/api/wordle') return fetchFromNetwork(request);
  // The handler reads a request's body as a stream, which Firefox does not give.
  const body = (await request.clone().blob()).stream();
  return handler(Object.defineProperty(request, 'body', { value: body }));
};
