import { html, nothing, type TemplateResult } from 'lit';
import type { Board, Ui } from '../element/board.js';
import { clockText } from '../element/ticker.js';
import { button, iconButton } from '../look/controls.js';
import type { WordleKey } from './messages.js';

const HELP =
  'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h0';
const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const CHART = 'M6 20v-7M12 20V4M18 20V9';
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

type Act = (() => void) | false;

/** What the screen offers around the board. `false` leaves a thing out. */
export interface Offers {
  readonly title: string;
  readonly isMuted: boolean;
  readonly toggleSound: () => void;
  readonly help: () => void;
  readonly games: Act;
  readonly statistics: Act;
  readonly share: () => void;
  readonly review: Act;
  readonly playToday: Act;
  readonly playAgain: Act;
  /** The time until the next daily word, once today's is done. */
  readonly nextWordMs: number | false;
  readonly coach: unknown;
}

function ending({ t, ticker }: Ui<WordleKey>, offers: Offers): TemplateResult {
  const { nextWordMs, playToday, playAgain, review } = offers;
  const onward = playToday || playAgain;
  return html`
    ${nextWordMs === false ? nothing : html`<p class="muted" part="countdown" role="timer">${t('next-word', { time: clockText(ticker.seconds(nextWordMs)) })}</p>`}
    <div class="row">
      ${button(t('share'), offers.share, { primary: true })}
      ${review ? button(t('review'), review) : nothing}
      ${onward ? button(t(playToday ? 'daily-word' : nextWordMs === false ? 'play-again' : 'free-play'), onward) : nothing}
    </div>
  `;
}

export function gameScreen(
  ui: Ui<WordleKey>,
  board: Board<never, never>,
  offers: Offers,
): TemplateResult {
  const { t } = ui;
  const { isMuted, games, statistics } = offers;
  const speaker =
    SPEAKER + (isMuted ? 'M16 9l6 6M22 9l-6 6' : 'M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12');
  return html`
    <section class="screen">
      <header class="bar">
        <div class="tools">
          ${games ? iconButton(t('games'), CALENDAR, games) : nothing}
          ${iconButton(t('help'), HELP, offers.help)}
        </div>
        <h2 class="name" part="title">${offers.title}</h2>
        <div class="tools">
          ${iconButton(t(isMuted ? 'unmute' : 'mute'), speaker, offers.toggleSound)}
          ${statistics ? iconButton(t('statistics'), CHART, statistics) : nothing}
        </div>
      </header>
      ${board.render(ending(ui, offers), offers.coach)}
    </section>
  `;
}
