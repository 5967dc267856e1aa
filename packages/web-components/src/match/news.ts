import type { MatchEvent } from '@recreo/core';
import type { Ui } from '../element/board.js';
import type { CommonKey } from '../language/messages.js';
import { matchMessages, type MatchKey } from './messages.js';
import { profileOf, type Room } from './players.js';
import { placeText } from './race-screen.js';

/** What a screen reader is told of an event of the match itself, if anything. */
export function newsOf(ui: Ui<MatchKey>, room: Room, event: MatchEvent<unknown>): string | null {
  const { t } = ui;
  const { view } = room;
  const about = (player: string, news: MatchKey): string =>
    `${profileOf(room, player).name}: ${t(news)}`;
  switch (event.type) {
    case 'joined':
    case 'left':
      return about(event.player, `has-${event.type}`);
    case 'ready':
      return about(event.player, event.ready ? 'is-ready' : 'is-waiting');
    case 'out':
      return event.player === view.player ? placeText(ui, room) : about(event.player, 'is-out');
    case 'countdown':
      return `${t('starts-in')} ${Math.ceil(view.rules.countdownMs / 1000)}`;
    case 'waiting':
      return t('need-ready');
    case 'over':
      return `${t('final-places')}. ${placeText(ui, room)}`;
    default:
      return null;
  }
}

/** The message for a rejected action. A second press that overtook the first's answer needs none. */
export function refusalKey(reason: string): MatchKey | CommonKey | null {
  if (['no-change', 'already-joined', 'already-out', 'game-over'].includes(reason)) return null;
  return Object.hasOwn(matchMessages, reason) ? (reason as MatchKey) : 'move-failed';
}

/** Who has gone away or come back, between two sets of profiles. */
export function absences({ t }: Ui<MatchKey>, room: Room, before: Room['profiles']): string[] {
  if (room.view.phase === 'over') return [];
  return room.view.players.flatMap(({ id, left }) => {
    const { name, away = false } = profileOf(room, id);
    const { away: wasAway = false } = profileOf({ ...room, profiles: before }, id);
    return left || away === wasAway ? [] : [`${name}: ${t(away ? 'is-away' : 'is-back')}`];
  });
}
