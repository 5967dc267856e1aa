import type { GiveUp, SeriesProgress, Skip } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { giveUpScreen } from '../element/common-screens.js';
import { exerciseScreen } from '../exercise/end-screen.js';
import { button } from '../look/controls.js';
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

/**
 * A player who is stuck may give up one word, or all that are left. A page's series, such as a
 * race, may keep the word hidden, and is the page's to end.
 */
export function skipOrEndScreen({ ui, current, game, show }: PuzzleContext): TemplateResult {
  const { t } = ui;
  const isInWord = current.exercise?.progress.stage === 'playing';
  const skip = ['skip', t(current.isExternal ? 'pass-word' : 'skip-word')] as const;
  const end = ['give-up', t('end-exercise')] as const;
  const moves = [...(isInWord ? [skip] : []), ...(current.isExternal ? [] : [end])];
  const send = (move: GiveUp | Skip): void => {
    game.send(move);
    if (move.type === 'give-up') show('mark');
  };
  const asked = { view: game.view, now: () => game.now(), send };
  return giveUpScreen<GiveUp | Skip>(ui, t('counts-as-missed'), asked, () => show('game'), moves);
}

export const markScreen = (
  { ui, source, current, clues }: PuzzleContext,
  exercise: OpenExercise,
): TemplateResult =>
  exerciseScreen(ui, exercise.result, clues, {
    retry: current.isExternal ? null : () => exercise.retry(),
    leaveRetry: () => exercise.leaveRetry(),
    playAgain: () => source.request(null),
  });
