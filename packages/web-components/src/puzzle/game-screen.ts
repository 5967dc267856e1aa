import type { WordleRecord } from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import { html, nothing, type TemplateResult } from 'lit';
import { clockText } from '../element/ticker.js';
import { button, heading } from '../look/controls.js';
import { challengeButton, freePlayButton, reviewButton } from './buttons.js';
import { wordEnding } from './exercise-screens.js';
import { header } from './header.js';
import type { PuzzleContext } from './source.js';
import { percent } from './statistics-screen.js';

/** From another day to today's game, from that to free play, and from there to more of it. */
function onwardButton(context: PuzzleContext, today: number | null): unknown {
  const { ui, source, current, leaveChallenge } = context;
  const isTodays = today !== null && today === current.day;
  if (leaveChallenge) return [challengeButton(context), button(ui.t('other-game'), leaveChallenge)];
  // After today's game, a page's session has no free play to offer.
  if (current.isExternal ? isTodays : source.isFixed) return nothing;
  if (today === null) return freePlayButton(context, { label: ui.t('play-again') });
  return isTodays
    ? freePlayButton(context)
    : button(ui.t('daily-word'), () => source.request(today));
}

function ending(context: PuzzleContext): TemplateResult {
  const { ui, source, current, share } = context;
  const { t, ticker } = ui;
  const { totals } = current;
  const today = current.day === null || source.isFixed ? null : source.days.today;
  const countdown = (): TemplateResult =>
    html`<p class="muted" part="countdown" role="timer">
      ${t('next-word', { time: clockText(ticker.seconds(source.days.untilTomorrowMs)) })}
    </p>`;
  return html`
    <div class="aftermath">
      ${totals ? html`<p class="muted" part="totals">${t('everyone-won', { n: totals.finished, won: percent(totals.won, totals.finished) })}</p>` : nothing}
      ${today !== null && today === current.day ? countdown() : nothing}
    </div>
    <div class="row">
      ${button(t('share'), share, { primary: true })} ${reviewButton(context)}
      ${onwardButton(context, today)}
    </div>
    <slot name="result"></slot>
  `;
}

function alreadyPlayed(context: PuzzleContext, { won, tries }: WordleRecord): TemplateResult {
  const { ui, current } = context;
  const { t } = ui;
  return html`
    <div class="screen centred" part="result">
      ${heading(t('already-played'))}
      <b>${won ? t('solved', { n: tries }) : t('not-solved')}</b>
      <p class="muted">${t('counts-once')}</p>
      <div class="stack">
        ${freePlayButton(context, { primary: true })}
        ${button(t('play-again'), () => current.replay?.())}
      </div>
      <slot name="result"></slot>
    </div>
  `;
}

const intro = ({ ui, look, game, current }: PuzzleContext): TemplateResult => html`
  <div class="screen centred paper" part="intro">
    ${look.intro?.(ui, game.view)}
    <div class="stack">
      ${button(ui.t('play'), () => current.start?.(), { primary: true, focus: true })}
    </div>
  </div>
`;

function body(context: PuzzleContext): TemplateResult {
  const { ui, source, current, game, board, advice } = context;
  const { exercise, session } = current;
  if (exercise && exercise.progress.stage !== 'playing') return board.render(wordEnding(context));
  if (session.result.over) return board.render(ending(context));
  const newGame = html`<div class="row advice">
    <span class="muted">${ui.t('new-word')}</span>
    ${button(ui.t('play'), () => source.request(source.days.today))}
  </div>`;
  const isGivingUp = game.pending.some((move) => fieldsOf(move).type === 'give-up');
  const controls = isGivingUp
    ? html`<p class="row muted" part="giving-up" role="status">${ui.t('giving-up')}</p>`
    : [current.isYesterdays ? newGame : nothing, advice()];
  return context.needsMargin
    ? board.render(null, controls)
    : html`${controls}${board.render(null)}`;
}

/** A header over whatever is being played. One template, so that the screen stays the same one. */
export function gameScreen(context: PuzzleContext): TemplateResult {
  const { earlierResult, waits } = context.current;
  const cover = earlierResult
    ? alreadyPlayed(context, earlierResult)
    : waits
      ? intro(context)
      : null;
  const drawn = cover ?? body(context);
  return html`<section class="screen ${context.needsMargin ? '' : 'framed'}">
    ${header(context, cover === null)}
    ${context.needsMargin ? drawn : html`<div class="inner">${drawn}</div>`}
  </section>`;
}
