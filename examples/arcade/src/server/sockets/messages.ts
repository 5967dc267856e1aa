import { RecreoError, type SeatAction } from '@recreo/core';
import * as v from 'valibot';
import { CLASSES } from '../../limits.js';
import { GAMES, LANGUAGES, takesWords, type GameChoice } from '../../protocol.js';
import { nickname } from '../classes/nickname.js';
import { parse, Refusal } from '../refusal.js';
import { soloChoice } from '../tables/options.js';
import { roomCode } from '../tables/room-code.js';
import type { Rules } from '../tables/rulebook.js';
import type { Seating } from '../tables/seating.js';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const text = v.pipe(v.string(), v.maxLength(64));
const ofGame = v.object({ game: v.picklist(GAMES), lang: v.optional(v.picklist(LANGUAGES), 'es') });
const ofSolo = v.object({ orResult: v.optional(v.boolean(), false) });
const ofRoom = v.object({ code: roomCode });
const ofClass = v.object({ code: roomCode, nickname: v.optional(nickname) });
export const ofTable = v.object({ table: id });

/** Players of the memory grid meet whatever their language. */
function choiceIn(message: unknown): GameChoice {
  const { game, lang } = parse(ofGame, message);
  return { game, lang: takesWords(game) ? lang : 'es' };
}

/** The messages that take a seat. */
export const ENTRIES = new Map<string, (seating: Seating, message: unknown) => Promise<string>>([
  [
    'solo:start',
    (seating, message) =>
      seating.solo.start({ ...choiceIn(message), ...parse(soloChoice, message) }),
  ],
  [
    'solo:resume',
    (seating, message) => seating.solo.resume({ ...choiceIn(message), ...parse(ofSolo, message) }),
  ],
  ['match:quick', (seating, message) => seating.quickMatch(choiceIn(message))],
  ['match:create', (seating, message) => seating.createRoom(choiceIn(message))],
  ['match:join', (seating, message) => seating.joinRoom(parse(ofRoom, message).code)],
  ['match:rematch', (seating, message) => seating.rematch(parse(ofTable, message).table)],
  ['class:join', (seating, message) => seating.classes.enter(parse(ofClass, message))],
  ['table:resume', (seating, message) => seating.resume(parse(ofTable, message).table)],
]);

/** Any other field, such as a player, a score or a time, is dropped here. */
export const moveMessage = v.object({
  table: id,
  id,
  action: v.variant('type', [
    v.object({ type: v.picklist(['join', 'leave']) }),
    v.object({ type: v.literal('ready'), ready: v.optional(v.boolean()) }),
    v.object({
      type: v.literal('move'),
      action: v.object({
        type: text,
        cell: v.optional(v.number()),
        letter: v.optional(text),
        word: v.optional(v.pipe(v.string(), v.maxLength(CLASSES.wordLength))),
        joker: v.optional(text),
        pupil: v.optional(text),
      }),
    }),
  ]),
});

/** The action as the table's own game reads it. */
export function actionFor(rules: Rules, player: string, action: object): SeatAction<unknown> {
  try {
    const { player: seat, ...checked } = rules.parseAction({ ...action, player });
    return checked;
  } catch (error) {
    throw error instanceof RecreoError ? new Refusal('invalid-input', error.message) : error;
  }
}
