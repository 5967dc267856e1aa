import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { clockText } from '../element/ticker.js';
import { button, figures } from '../look/controls.js';
import type { MatchKey } from './messages.js';
import { playerList, type Room } from './players.js';
import type { SeatGame } from './seat-board.js';

function limits({ t }: Ui<MatchKey>, { view, game }: Room): TemplateResult {
  const { limits: inner, rules } = view;
  const { errorLimit, timeLimit } = game?.description.progress ?? {};
  const name = (own: string | undefined, usual: MatchKey): string =>
    game && own ? game.ui.t(own) : t(usual);
  const clock = (ms: number | null | undefined): string | null =>
    ms ? clockText(Math.round(ms / 1000)) : null;
  const all = [
    [name(errorLimit, 'errors'), inner?.errors ?? null],
    [
      name(timeLimit, 'time-per-level'),
      inner?.timeMs ? t('seconds', { seconds: inner.timeMs / 1000 }) : null,
    ],
    [t('match-time'), clock(rules.limitMs)],
  ] as const;
  return html`<div class="card" part="limits">
    ${figures(...all.filter(([, value]) => value !== null))}
  </div>`;
}

/** The waiting room, which counts down while everyone is ready. */
export function lobbyScreen(ui: Ui<MatchKey>, room: Room, seat: SeatGame): TemplateResult {
  const { t, ticker } = ui;
  const { players, player, rules, startsAt } = room.view;
  const own = players.find(({ id }) => id === player);
  const missing = rules.minPlayers - players.length;
  const toggle = (): void =>
    void seat.send(own ? { type: 'ready', ready: !own.ready } : { type: 'join' });

  return html`
    <section class="screen centred paper match-lobby" data-screen=${String(own?.ready)}>
      <h2 part="title">${t('waiting-room')}</h2>
      ${
        startsAt === null
          ? limits(ui, room)
          : html`<p class="match-countdown" part="countdown">
              ${t('starts-in')} <b>${Math.max(1, ticker.seconds(startsAt - seat.now()))}</b>
            </p>`
      }
      <p class="muted">
        ${players.length}/${rules.maxPlayers} ·
        ${missing > 0 ? t('need-players', { n: missing }) : t('need-ready')}
      </p>
      ${playerList(ui, room)}
      <slot name="lobby"></slot>
      <div class="row">
        ${button(t(own ? (own.ready ? 'not-yet' : 'i-am-ready') : 'join'), toggle, { primary: !own?.ready, focus: true })}
        ${own && button(t('leave'), () => seat.send({ type: 'leave' }))}
      </div>
    </section>
  `;
}
