import { html, type TemplateResult } from 'lit';
import type { OwnClass } from '../../class-protocol.js';
import { GAMES, type GameName, type OpenRoom, type Streaks } from '../../protocol.js';
import { language, t } from '../language/language.js';
import { codeForm } from './code-form.js';
import { cover } from './covers.js';
import { dailiesCard } from './dailies.js';
import { wordsLanguageField } from './words-language.js';

type Enter = (message: 'match:quick' | 'match:create', game: GameName) => void;

const card = (game: GameName, openRoom: Enter): TemplateResult => html`
  <section class="card game" aria-labelledby="game-${game}">
    ${cover(game)}
    <h2 id="game-${game}">${t(game)}</h2>
    <p class="muted">${t(`about-${game}`)}</p>
    <a class="button primary" href="/play/${game}">${t('play-alone')}</a>
    <div class="row even">
      <button @click=${() => openRoom('match:quick', game)}>${t('quick-match')}</button>
      <button @click=${() => openRoom('match:create', game)}>${t('private-room')}</button>
    </div>
  </section>
`;

const resumeCard = (text: string, href: string): TemplateResult => html`
  <p class="card row centred">${text} <a class="button primary" href=${href}>${t('go-back')}</a></p>
`;

/** The matches and the class races in which the player has a seat, and a member's streaks. */
export interface Seats {
  readonly rooms: readonly OpenRoom[];
  readonly races: readonly OwnClass[];
  readonly streaks: Streaks | null;
}

export const menuScreen = (
  { rooms, races, streaks }: Seats,
  openRoom: Enter,
): TemplateResult => html`
  <div class="centre">
    <h1>${t('menu')}</h1>
    <p class="muted">${t('menu-lead')}</p>
  </div>
  ${rooms.map(({ code, game }) => resumeCard(t('still-seated', { game: t(game), code }), `/rooms/${code}`))}
  ${races.map(({ code, game }) => resumeCard(t('still-racing', { game: t(game), code }), `/class/${code}`))}
  ${wordsLanguageField()} ${dailiesCard(streaks)}
  <div class="games">${GAMES.map((game) => card(game, openRoom))}</div>
  ${codeForm('card row centred', html`<h2>${t('have-code')}</h2>`)}
  <section class="card stack centre" aria-labelledby="for-teachers">
    <h2 id="for-teachers">${t('for-teachers')}</h2>
    <p class="muted">${t('about-teachers')}</p>
    <div class="row centred">
      <a class="button" href="/builder/?lang=${language()}">${t('builder')}</a>
      <a class="button" href="/class">${t('class')}</a>
    </div>
  </section>
`;
