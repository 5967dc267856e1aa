import { html, type TemplateResult } from 'lit';
import { nameOf, t } from '../language/language.js';
import type { RemoteSeat } from '../link/remote-seat.js';

interface Room {
  readonly seat: RemoteSeat;
  /** `failed` shows the link as text, where the browser has no clipboard to offer. */
  readonly copy: 'offered' | 'done' | 'failed';
  readonly copyLink: () => void;
  readonly rematch: () => void;
}

/** The waiting room, the match and its end, which are all one element. */
export function roomScreen({ seat, copy, copyLink, rematch }: Room): TemplateResult {
  const profiles = Object.fromEntries(
    Object.entries(seat.profiles).map(([id, profile]) => [
      id,
      { ...profile, name: nameOf(profile) },
    ]),
  );
  return html`
    <recreo-match class="board" global-keys .session=${seat} .profiles=${profiles}>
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
        <button class="primary" @click=${rematch}>${t('rematch')}</button>
        <a class="button" href="/rankings/rating">${t('rankings')}</a>
      </div>
    </recreo-match>
  `;
}
