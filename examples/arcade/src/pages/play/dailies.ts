import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { html as staticHtml, literal } from 'lit/static-html.js';
import { DAILIES, type DailyName, type Streaks } from '../../protocol.js';
import { t } from '../language/language.js';
import { read } from '../network/api.js';
import { member } from '../network/me.js';
import { playersStorage } from './preferences.js';
import { wordsLanguage } from './words-language.js';

const TAGS = { wordle: literal`recreo-wordle`, hangman: literal`recreo-hangman` };

/** The element does all the talking to the daily puzzle's handler. */
export const dailyScreen = (game: DailyName): TemplateResult => staticHtml`
  <h1 class="unseen">${t(`daily-${game}`)}</h1>
  <div class="centre">
    <${TAGS[game]} class="board" global-keys without="free-play" words-lang=${wordsLanguage()}
      server="/api/daily/${wordsLanguage()}/${game}"
      share-url=${location.origin + location.pathname} .storage=${playersStorage()} ${ref(bringIntoView)}
    ></${TAGS[game]}>
  </div>
`;

function bringIntoView(board: Element | undefined): void {
  requestAnimationFrame(() => {
    board?.scrollIntoView({ block: 'nearest' });
    (board as HTMLElement | undefined)?.focus({ preventScroll: true });
  });
}

/** A page works without them, so a failure is not reported. */
export const readStreaks = async (): Promise<Streaks | null> =>
  member() && read<Streaks>('/me/streaks').catch(() => null);

export const dailiesCard = (streaks: Streaks | null): TemplateResult => html`
  <section class="card stack centre" aria-labelledby="dailies">
    <h2 id="dailies">${t('dailies')}</h2>
    <div class="row centred">
      ${DAILIES.map((game) => {
        const { streak = 0, bestStreak = 0 } = streaks?.[wordsLanguage()][game] ?? {};
        return html`<p class="daily">
          <a class="button primary" href="/daily/${game}">${t(`daily-${game}`)}</a>
          ${streaks ? html`<small class="muted">${t('streaks', { streak, bestStreak })}</small>` : nothing}
        </p>`;
      })}
    </div>
  </section>
`;
