import { html, nothing, type TemplateResult } from 'lit';
import { giveUpScreen, waitingScreen } from '../element/common-screens.js';
import { selectAll } from '../input/fields.js';
import { heading, page } from '../look/controls.js';
import { freePlayButton } from './buttons.js';
import { dateOf } from './dates.js';
import { markScreen, skipOrEndScreen } from './exercise-screens.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import type { PuzzleContext, PuzzleScreen, PuzzleSource, Shell } from './source.js';
import { statisticsScreen } from './statistics-screen.js';
import { troubleLine, troubleScreen } from './trouble.js';

/** For a browser that can neither share nor copy. */
function shareScreen({ ui, textToShare, back }: PuzzleContext): TemplateResult {
  const body = html`
    <label class="labelled">
      <textarea
        readonly
        rows="11"
        aria-label=${ui.t('copy-this')}
        .value=${textToShare()}
        @focus=${selectAll}
      ></textarea>
    </label>
  `;
  return page(ui, ui.t('copy-this'), back, body);
}

const SCREENS: Record<
  Exclude<PuzzleScreen, 'challenge'>,
  (context: PuzzleContext) => TemplateResult
> = {
  game: gameScreen,
  games: gamesScreen,
  statistics: statisticsScreen,
  share: shareScreen,
  help: ({ ui, look, game, back }) =>
    page(ui, ui.t('help'), back, html`<slot name="help">${look.help?.(ui, game.view)}</slot>`),
  review: ({ ui, look, game, current, back }) =>
    page(ui, ui.t('review'), back, look.review?.(ui, game.view, current.reviews?.() ?? null)),
  mark(context) {
    const { exercise, session } = context.current;
    return exercise && session.result.over ? markScreen(context, exercise) : gameScreen(context);
  },
  'give-up'(context) {
    const { ui, game, current, back } = context;
    if (current.exercise) return skipOrEndScreen(context);
    return giveUpScreen(ui, ui.t('counts-as-lost'), game, back);
  },
};

/** What shows while no game is open: why, or that it is on its way. */
function emptyScreen(context: Pick<PuzzleContext, 'ui' | 'source' | 'offers'>): TemplateResult {
  const { ui, source, offers } = context;
  const { trouble, isFixed, days } = source;
  const isEarly = trouble ? trouble[0] === 'future-day' && !isFixed : days.today < 0;
  if (!isEarly)
    return trouble ? troubleScreen(ui, trouble, () => source.retry?.()) : waitingScreen(ui);
  const hasOther = !isFixed && offers('free-play');
  return html`
    <section class="screen centred paper">
      ${heading(ui.t('daily-word'))}
      <p>${ui.t('first-day', { date: dateOf(days, 0) })}</p>
      ${hasOther ? html`<div class="stack">${freePlayButton(context)}</div>` : null}
    </section>
  `;
}

/** Draws the screen that the player is on. */
export function drawPuzzle(
  this: PuzzleSource,
  shell: Shell,
  context: PuzzleContext | null,
): TemplateResult {
  if (!context) return emptyScreen({ ...shell, source: this });
  return html`
    ${SCREENS[shell.screen() as keyof typeof SCREENS](context)} ${troubleLine(shell.ui, this)}
    ${this.isWaiting ? html`<div class="sending" part="sending"></div>` : nothing}
  `;
}
