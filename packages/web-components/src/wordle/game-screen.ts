import { html, nothing, type TemplateResult } from 'lit';
import { clockText } from '../element/ticker.js';
import { button, iconButton } from '../look/controls.js';
import type { WordleContext } from './screens.js';

const HELP =
  'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h0';
const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const CHART = 'M6 20v-7M12 20V4M18 20V9';
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

function ending({ ui, current, coach, show, request, share }: WordleContext): TemplateResult {
  const { t, ticker } = ui;
  const { day, own, isFixed, puzzles } = current;
  const today = day === null || isFixed ? null : puzzles.today;
  const isTodays = today !== null && today === day;
  const next = isTodays ? null : today;
  const onward = t(next !== null ? 'daily-word' : isTodays ? 'free-play' : 'play-again');
  return html`
    ${isTodays ? html`<p class="muted" part="countdown" role="timer">${t('next-word', { time: clockText(ticker.seconds(puzzles.untilTomorrowMs)) })}</p>` : nothing}
    <div class="row">
      ${button(t('share'), share, { primary: true })}
      ${coach && button(t('review'), () => show('review'))}
      ${!isFixed || !own ? button(onward, () => request(next)) : nothing}
    </div>
  `;
}

export function gameScreen(context: WordleContext): TemplateResult {
  const { ui, current, board, coach, options, statistics, show } = context;
  const { t } = ui;
  const { day, own, isFixed, session } = current;
  const { preferences } = current.puzzles.records;
  const { muted: isMuted } = preferences.current;
  const toggleSound = (): void => {
    preferences.change({ muted: !isMuted });
    ui.requestUpdate();
  };
  const title =
    day === null
      ? t(isFixed ? 'own-word' : 'free-play')
      : t('puzzle-number', { puzzle: String(day) });
  const speaker =
    SPEAKER + (isMuted ? 'M16 9l6 6M22 9l-6 6' : 'M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12');
  return html`
    <section class="screen">
      <header class="bar">
        <div class="tools">
          ${own && !(isFixed && options.mode) ? iconButton(t('games'), CALENDAR, () => show('games')) : nothing}
          ${iconButton(t('help'), HELP, () => show('help'))}
        </div>
        <h2 class="name" part="title">${title}</h2>
        <div class="tools">
          ${iconButton(t(isMuted ? 'unmute' : 'mute'), speaker, toggleSound)}
          ${(own ?? statistics) && iconButton(t('statistics'), CHART, () => show('statistics'))}
        </div>
      </header>
      ${
        session.result.over
          ? board.render(ending(context))
          : board.render(
              null,
              coach?.render(session.view.rows, () => current.noteHint()),
            )
      }
    </section>
  `;
}
