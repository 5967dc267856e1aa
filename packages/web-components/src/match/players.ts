import type { MatchPlayer } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Ui } from '../element/board.js';
import { reached } from '../element/description.js';
import { signed } from '../look/signed.js';
import { variables } from '../look/variables.js';
import type { MatchGame } from './match-games.js';
import type { MatchKey } from './messages.js';
import type { AnySeatView } from './seat-board.js';

/** What a page knows of a player, and a match does not. */
export interface Profile {
  /** Shown as text. The default is the player's id. */
  readonly name?: string | undefined;
  /** The address of a picture. */
  readonly photo?: string | null | undefined;
  /** Whether their connection is lost for now. It is shown and announced. */
  readonly away?: boolean | undefined;
  /** The points of rating won or lost, once the match is over. Leave it out to show none. */
  readonly ratingChange?: number | null | undefined;
}

/** A seat's view, and whom its ids stand for. */
export interface Room {
  readonly view: AnySeatView;
  /** None for a game that the page draws itself. */
  readonly game: MatchGame | undefined;
  readonly hasWon: boolean;
  readonly profiles: Readonly<Record<string, Profile | undefined>> | undefined;
}

export const profileOf = ({ profiles = {} }: Room, id: string): Profile & { name: string } => {
  const profile = Object.hasOwn(profiles, id) ? profiles[id] : undefined;
  return { ...profile, name: profile?.name ?? id };
};

/** The level, round or try that a player is on. */
function progress({ t }: Ui<MatchKey>, { view, game }: Room, { result }: MatchPlayer): string {
  if (!result) return '';
  return (
    game?.description.progress?.position(game.ui.t, result, view.board) ??
    t('level-number', { level: reached(result) })
  );
}

/** A match that ended with nothing cleared has no places. */
export const isDraw = ({ phase, players }: AnySeatView): boolean =>
  phase === 'over' && players.every(({ result }) => !result?.cleared);

/** What decides the places, in the order in which it does. */
function totals({ t }: Ui<MatchKey>, { game }: Room, { result }: MatchPlayer): string[] {
  if (!result) return [];
  const cleared = game?.description.progress?.cleared;
  const count = { n: result.cleared };
  return [
    cleared ? game.ui.t(cleared, count) : t('levels-cleared', count),
    t('errors-made', { n: result.errors }),
    t('seconds', { seconds: Math.round(result.timeMs / 100) / 10 }),
  ].map((total) => total.replaceAll(' ', '\u00a0'));
}

function statusOf({
  ready,
  left,
  gaveUp,
  result,
}: MatchPlayer): 'is-ready' | 'is-waiting' | 'is-playing' | 'is-out' | 'has-left' {
  if (!result) return ready ? 'is-ready' : 'is-waiting';
  return left || gaveUp ? 'has-left' : result.over ? 'is-out' : 'is-playing';
}

function line(ui: Ui<MatchKey>, room: Room, player: MatchPlayer, seat: number): TemplateResult {
  const { t } = ui;
  const { view } = room;
  const { name, photo, away, ratingChange } = profileOf(room, player.id);
  const isOver = view.phase === 'over';
  const status = away && !isOver && !player.left ? 'is-away' : statusOf(player);
  const isOwn = player.id === view.player;
  const isSettled = isOver && status !== 'has-left';
  const detail = [
    ...(isOver ? totals(ui, room, player) : [progress(ui, room, player)]),
    status !== 'is-playing' && !isSettled && t(status),
  ]
    .filter(Boolean)
    .join(' · ');
  const change = isOver ? (ratingChange ?? null) : null;

  return html`
    <li class="${status} ${isOwn ? 'own' : ''}" part="player ${isOwn ? 'own' : ''}">
      ${player.place === null || isDraw(view) ? nothing : html`<b class="match-place">${player.place}</b>`}
      <span class="match-avatar" aria-hidden="true" ${variables({ hue: 40 + seat * 137 })}>
        ${photo ? html`<img alt="" src=${photo} />` : (/[\p{L}\p{N}]/u.exec(name)?.[0] ?? '')}
      </span>
      <span class="match-who">
        <b><bdi>${name}</bdi>${isOwn ? ` (${t('you')})` : nothing}</b>
        <small class=${isOver ? 'match-totals' : ''}>${detail}</small>
      </span>
      ${
        change === null
          ? nothing
          : html`<b
              class="match-rating ${change < 0 ? 'down' : ''}"
              part="rating"
              role="img"
              aria-label=${t('rating-change', { change: signed(change) })}
              >${signed(change)}</b
            >`
      }
    </li>
  `;
}

/** The players, in the order of their places once there are any. */
export function playerList(ui: Ui<MatchKey>, room: Room): TemplateResult {
  const { players } = room.view;
  const ranked = [...players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return html`
    <ol class="match-players" part="players" tabindex="0" aria-label=${ui.t('players')}>
      ${repeat(
        ranked,
        ({ id }) => id,
        (player) => line(ui, room, player, players.indexOf(player)),
      )}
    </ol>
  `;
}
