import { boardOf } from '@recreo/core/remote';
import { html as staticHtml, literal } from 'lit/static-html.js';
import type { ClassSeat } from './class-seat.js';

const TAGS = {
  hangman: literal`recreo-hangman`,
  wordle: literal`recreo-wordle`,
  memory: literal`recreo-memory`,
};

/** An element starts again whenever it is given another session. */
const sessions = new WeakMap<ClassSeat, object>();

/** The game's own element. A computer is shared, so it keeps nothing in the browser. */
export function pupilBoard(seat: ClassSeat): unknown {
  const { lang, options } = seat.view;
  const tag = TAGS[seat.table.game];
  if (!sessions.has(seat)) sessions.set(seat, boardOf(seat));
  return staticHtml`<${tag} class="board" data-first global-keys storage="none"
    .wordsLang=${lang} .drawing=${options.drawing} .session=${sessions.get(seat)}></${tag}>`;
}
