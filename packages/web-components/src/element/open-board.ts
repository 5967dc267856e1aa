import { fieldsOf } from '@recreo/core/local';
import type { Translate } from '@recreo/core/text';
import type { CommonKey } from '../language/messages.js';
import type { Board, BoardGame, Ui } from './board.js';
import { aFunction, aKeyOf, checkPart, optional } from './check-description.js';
import type { GameDescription } from './description.js';

/** A move that comes just too late needs no message: the screen shows why. */
const SELF_EVIDENT = ['game-over', 'paused'];

/** Makes the board of a description that may be a page's: checks it, and explains its rejections. */
export function openBoard<Action, View, Event, Key extends string, Options>(
  description: GameDescription<Action, View, Event, Key, Options>,
  ui: Ui<Key>,
  game: BoardGame<Action, View, Event>,
  options: () => Options,
): Board<View, Event> {
  const { messages, explainsRejections } = description;
  const aKey = aKeyOf(messages);
  const t: Translate<Key | CommonKey> = (key, values) => {
    checkPart('description.board: t(key)', key, aKey);
    return ui.t(key, values);
  };
  const board = description.board({ ...ui, t }, game, options);
  checkPart('description.board().render', fieldsOf(board).render, aFunction);
  for (const part of ['introduce', 'hear', 'press'])
    checkPart(`description.board().${part}`, fieldsOf(board)[part], optional(aFunction));
  if (explainsRejections) return board;

  function explain(event: Event): void {
    const { type, reason } = fieldsOf(event);
    if (type !== 'rejected') return;
    if (Object.hasOwn(messages, String(reason))) ui.announcer.notify(t(reason as Key));
    else if (!SELF_EVIDENT.includes(String(reason))) ui.announcer.notify(t('move-failed'));
  }
  return {
    introduce: () => board.introduce?.(),
    hear(view, events) {
      events.forEach(explain);
      board.hear?.(view, events);
    },
    press: (key) => board.press?.(key) ?? false,
    render: (ending, controls) => board.render(ending, controls),
    get hasDraft() {
      return board.hasDraft ?? false;
    },
  };
}
