import { html, nothing, type TemplateResult } from 'lit';
import { ABSENCE_MS } from '../../limits.js';
import { nameOf, t } from '../language/language.js';
import type { RemoteSeat } from '../network/remote-seat.js';

interface Room {
  readonly seat: RemoteSeat;
  /** `failed` shows the link as text, where the browser has no clipboard to offer. */
  readonly copy: 'offered' | 'done' | 'failed';
  readonly copyLink: () => void;
  readonly rematch: () => void;
}

/** Who is away, and for how long they are waited for. */
function absence({ view: { phase, players }, profiles }: RemoteSeat): string {
  const away = players.flatMap(({ id, result }) => {
    const profile = profiles[id];
    return profile?.away && !result?.over ? nameOf(profile) : [];
  });
  if (away.length === 0 || (phase !== 'lobby' && phase !== 'playing')) return '';
  return t('away-limit', { names: away.join(', '), n: ABSENCE_MS[phase] / 1000 });
}

/** The waiting room, the match and its end, which are all one element. */
export function roomScreen({ seat, copy, copyLink, rematch }: Room): TemplateResult {
  const profiles = Object.fromEntries([
    // Without a name, the element would show a player's id.
    ...seat.view.players.map(({ id }) => [id, { name: t('player') }] as const),
    ...Object.entries(seat.profiles).map(
      ([id, profile]) => [id, { ...profile, name: nameOf(profile) }] as const,
    ),
  ]);
  const offer = seat.rematch ? t('rematch-waits', { n: ABSENCE_MS.lobby / 1000 }) : nothing;
  return html`
    <recreo-match
      class="board"
      global-keys
      .wordsLang=${seat.table.lang}
      .session=${seat}
      .profiles=${profiles}
    >
      <div slot="lobby" class="row centred invitation">
        <p>
          <small class="muted">${t(seat.table.game)} · ${t('room-code')}</small>
          <b>${seat.table.code}</b>
        </p>
        ${
          copy === 'failed'
            ? html`<input readonly aria-label=${t('copy-link')} .value=${location.href} />`
            : html`<button aria-live="polite" @click=${copyLink}>
                ${t(copy === 'done' ? 'link-copied' : 'copy-link')}
              </button>`
        }
      </div>
      <div slot="out" class="row centred"><a class="button" href="/">${t('games')}</a></div>
      <div slot="over" class="row centred">
        <p class="offer" role="status">${offer}</p>
        <button class="primary" @click=${rematch}>${t('rematch')}</button>
        <a class="button" href="/rankings/rating">${t('rankings')}</a>
      </div>
    </recreo-match>
    <p class="muted note" role="status">${absence(seat)}</p>
  `;
}
