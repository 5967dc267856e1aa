import type { SeriesProgress } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { exerciseScreen } from '../exercise/end-screen.js';
import { button, heading } from '../look/controls.js';
import { variables } from '../look/variables.js';
import { reviewButton } from './buttons.js';
import type { PuzzleKey } from './messages.js';
import type { OpenExercise, PuzzleContext } from './source.js';

export const progressText = ({ t }: Ui<PuzzleKey>, { round, rounds }: SeriesProgress): string =>
  t('word-of', { round, rounds });

/** The title above it says the same in words. */
export const progressBar = ({ history, rounds }: SeriesProgress): TemplateResult =>
  html`<div
    class="progress"
    part="progress"
    ${variables({ share: history.length / rounds })}
  ></div>`;

/** What is offered under a word that has ended. */
export function wordEnding(context: PuzzleContext): TemplateResult {
  const onward = context.ui.t(context.game.result.over ? 'see-mark' : 'following-word');
  return html`
    <div class="row">
      ${button(onward, context.goOn, { primary: true })} ${reviewButton(context)}
    </div>
  `;
}

/** A player who is stuck may give up one word, or all that are left. */
export function skipOrEndScreen(
  { ui: { t }, game, show, back }: PuzzleContext,
  { progress }: OpenExercise,
): TemplateResult {
  const skip = (): void => {
    back();
    game.send({ type: 'skip' });
  };
  const end = (): void => {
    back();
    game.send({ type: 'give-up' });
    show('mark');
  };
  return html`
    <section class="screen centred paper">
      ${heading(t('confirm-give-up'))}
      <p>${t('counts-as-missed')}</p>
      <div class="stack">
        ${button(t('keep-playing'), back, { primary: true })}
        ${progress.stage === 'playing' ? button(t('skip-word'), skip) : null}
        ${button(t('end-exercise'), end)}
      </div>
    </section>
  `;
}

export const markScreen = (
  { ui, source, clues }: PuzzleContext,
  exercise: OpenExercise,
): TemplateResult =>
  exerciseScreen(ui, exercise.result, clues, {
    retry: () => exercise.retry(),
    leaveRetry: () => exercise.leaveRetry(),
    playAgain: () => source.request(null),
  });
