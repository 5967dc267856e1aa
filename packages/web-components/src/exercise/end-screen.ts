import { markOf, missedWords, type ExerciseResult } from '@recreo/core/local';
import { html, nothing, type TemplateResult } from 'lit';
import type { ClueOptions } from '../clues/clue.js';
import type { ClueKey } from '../clues/messages.js';
import { wordList } from '../clues/word-list.js';
import type { Ui } from '../element/board.js';
import { button, heading } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { ExerciseKey } from './messages.js';

/** What the buttons at the end of an exercise do. */
export interface ExerciseActions {
  /** Plays the missed words again. `null` for a page's session, which cannot be come back to. */
  readonly retry: (() => void) | null;
  /** Goes from a retry back to the exercise's mark. */
  readonly leaveRetry: () => void;
  /** Starts the exercise over. */
  readonly playAgain: () => void;
  /** The element's other buttons, which a retry does not show. */
  readonly others?: unknown;
}

const countWon = ({ words }: ExerciseResult): number => words.filter(({ won }) => won).length;

function tally({ t }: Ui<ExerciseKey>, result: ExerciseResult): string {
  const { words, total } = result;
  const right = t('words-right', { got: countWon(result), n: total });
  const unplayed = total - words.length;
  return unplayed > 0 ? `${right}, ${t('words-unplayed', { n: unplayed })}` : right;
}

/**
 * An exercise's result in words, for screen readers.
 *
 * @example
 * ```ts
 * import { type ExerciseResult } from '@recreo/core/local';
 * import { describeExercise, type ExerciseKey, type Ui } from '@recreo/web-components/authoring';
 *
 * const sayMark = (ui: Ui<ExerciseKey>, result: ExerciseResult) =>
 *   ui.announcer.say(describeExercise(ui, result));
 * ```
 */
export function describeExercise(ui: Ui<ExerciseKey>, exercise: ExerciseResult): string {
  const { t } = ui;
  const { words, total, realMark } = exercise;
  const mark =
    realMark === null
      ? `${t('your-mark')}: ${t('mark-value', { mark: markOf(words, total) })} ${t('out-of-ten')}`
      : t('mark-stays', { mark: realMark });
  return `${tally(ui, exercise)}. ${mark}`;
}

/**
 * The mark and the buttons stay in sight, while the words scroll.
 *
 * @param ui - The element's.
 * @param result - The words and their outcomes.
 * @param clues - What the element knows of its words.
 * @param actions - What the buttons do.
 * @example
 * ```ts
 * import { type ExerciseResult } from '@recreo/core/local';
 * import { type ClueKey, type ExerciseActions, type ExerciseKey, exerciseScreen, type Ui } from '@recreo/web-components/authoring';
 *
 * const draw = (ui: Ui<ClueKey | ExerciseKey>, result: ExerciseResult, actions: ExerciseActions) =>
 *   exerciseScreen(ui, result, {}, actions);
 * ```
 */
export function exerciseScreen(
  ui: Ui<ExerciseKey | ClueKey>,
  result: ExerciseResult,
  clues: ClueOptions,
  { retry, leaveRetry, playAgain, others }: ExerciseActions,
): TemplateResult {
  const { t } = ui;
  const { words, total, realMark } = result;
  const won = countWon(result);
  const title = t(realMark === null ? 'your-mark' : 'second-try');
  const canRetry = retry && missedWords(words).length > 0;
  const primary = !canRetry;
  const onward =
    realMark === null
      ? [button(t('play-again'), playAgain, { primary }), others]
      : button(t('back-to-mark'), leaveRetry, { primary });
  const dial =
    realMark === null
      ? html`<b>${t('mark-value', { mark: markOf(words, total) })}</b>
          <small>${t('out-of-ten')}</small>`
      : html`<b>${won}</b> <small>/ ${total}</small>`;

  return html`
    <section class="screen paper exercise" part="result">
      <header>
        <p class="dial" part="mark" ${variables({ share: won / total })}>${dial}</p>
        <div>
          ${heading(title)}
          <p>${tally(ui, result)}</p>
          ${realMark === null ? nothing : html`<p class="muted">${t('mark-stays', { mark: realMark })}</p>`}
        </div>
      </header>
      <div class="page" role="group" aria-label=${title} tabindex="0">
        ${wordList(ui, words, false, clues)} ${wordList(ui, words, true, clues)}
      </div>
      <div class="offers">
        ${canRetry ? button(t('retry-missed'), retry, { primary: true }) : nothing} ${onward}
      </div>
    </section>
  `;
}
