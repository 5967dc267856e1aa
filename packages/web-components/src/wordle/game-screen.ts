import { html, nothing, type TemplateResult } from 'lit';
import { giveUpButton } from '../element/interruptions.js';
import { clockText } from '../element/ticker.js';
import { button, heading, iconButton } from '../look/controls.js';
import { progressBar, progressText, wordEnding } from './exercise-screens.js';
import type { WordleContext } from './screens.js';

const HELP =
  'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h0';
const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const CHART = 'M6 20v-7M12 20V4M18 20V9';
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

function ending({ ui, current, coach, show, request, share }: WordleContext): TemplateResult {
  const { t, ticker } = ui;
  const { day, own, puzzles } = current;
  const today = day === null || puzzles.isFixed ? null : puzzles.today;
  const isTodays = today !== null && today === day;
  const next = isTodays ? null : today;
  // After today's word, a host's session has no free play to offer.
  const goesOn = own ? !puzzles.isFixed : !isTodays;
  const onward = t(next !== null ? 'daily-word' : isTodays ? 'free-play' : 'play-again');
  return html`
    ${isTodays ? html`<p class="muted" part="countdown" role="timer">${t('next-word', { time: clockText(ticker.seconds(puzzles.untilTomorrowMs)) })}</p>` : nothing}
    <div class="row">
      ${button(t('share'), share, { primary: true })}
      ${coach && button(t('review'), () => show('review'))}
      ${goesOn ? button(onward, () => request(next)) : nothing}
    </div>
  `;
}

function body(context: WordleContext): TemplateResult {
  const { ui, current, board, coach, request } = context;
  const { t } = ui;
  const { session, earlierResult, puzzles, exercise } = current;
  if (exercise && session.view.phase !== 'playing')
    return board.render(wordEnding(context, exercise));
  if (session.result.over) return board.render(ending(context));
  if (earlierResult) {
    const replay = (): void => {
      current.isReplayed = true;
      ui.requestUpdate();
    };
    return html`
      <div class="screen centred" part="result">
        ${heading(t('already-played'))}
        <b>${earlierResult.won ? t('solved', { n: earlierResult.tries }) : t('not-solved')}</b>
        <p class="muted">${t('counts-once')}</p>
        <div class="stack">
          ${button(t('free-play'), () => request(null), { primary: true })}
          ${button(t('play-again'), replay)}
        </div>
      </div>
    `;
  }
  const newWord = html`<div class="row coach">
    <span class="muted">${t('new-word')}</span>
    ${button(t('play'), () => request(puzzles.today))}
  </div>`;
  return board.render(null, [
    current.isYesterdays ? newWord : nothing,
    coach?.render(session.view.rows, () => current.noteHint()),
  ]);
}

function titleOf({ ui, current: { exercise, day, isFixed } }: WordleContext): string {
  if (exercise) return progressText(ui, exercise.view);
  if (day !== null) return ui.t('puzzle-number', { puzzle: String(day) });
  return ui.t(isFixed ? 'own-word' : 'free-play');
}

export function gameScreen(context: WordleContext): TemplateResult {
  const { ui, current, canChooseMode, statistics, show } = context;
  const { t } = ui;
  const { own, isFixed, session, exercise } = current;
  const { preferences } = current.puzzles.records;
  const { muted: isMuted } = preferences.current;
  const toggleSound = (): void => {
    preferences.change({ muted: !isMuted });
    ui.requestUpdate();
  };
  const { mode } = session.view;
  const showsMode = mode !== 'normal' || (own !== null && mode !== current.puzzles.mode);
  const speaker =
    SPEAKER + (isMuted ? 'M16 9l6 6M22 9l-6 6' : 'M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12');
  return html`
    <section class="screen">
      <header class="bar">
        <div class="tools">
          ${own && !exercise && (!isFixed || canChooseMode) ? iconButton(t('games'), CALENDAR, () => show('games')) : nothing}
          ${iconButton(t('help'), HELP, () => show('help'))}
          ${session.result.over || current.earlierResult ? nothing : giveUpButton(ui, () => show('give-up'))}
        </div>
        <div>
          <h2 class="name" part="title">${titleOf(context)}</h2>
          ${exercise && progressBar(exercise.view)}
          ${showsMode ? html`<small class="muted" part="mode">${t(mode)}</small>` : nothing}
        </div>
        <div class="tools">
          ${iconButton(t(isMuted ? 'unmute' : 'mute'), speaker, toggleSound)}
          ${(own ?? statistics) && !exercise ? iconButton(t('statistics'), CHART, () => show('statistics')) : nothing}
        </div>
      </header>
      ${body(context)}
    </section>
  `;
}
