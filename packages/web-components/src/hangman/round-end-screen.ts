import type { HangmanView } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { clueCard, clueFor, type ClueOptions } from '../clues/clue.js';
import { wordList } from '../clues/word-list.js';
import type { Ui } from '../element/board.js';
import { figures, heading } from '../look/controls.js';
import { signed } from '../look/signed.js';
import type { HangmanBoardKey } from './board-messages.js';
import { figure, type Drawing } from './figure.js';
import { word } from './word.js';

export function verdict(
  { t }: Ui<HangmanBoardKey>,
  { outcome, phase, history, rounds, gaveUp }: HangmanView,
): string {
  if (outcome === null || gaveUp) return t('run-over');
  if (outcome !== 'won') return t(outcome === 'skipped' ? 'word-skipped' : `out-of-${outcome}`);
  if (phase !== 'over') return t('round-won');
  return t(history.filter(({ won }) => won).length === rounds ? 'run-won' : 'run-over');
}

/**
 * A round won or lost, and at the end of a finite run its words.
 *
 * @param goOn - What a tap anywhere does, if the screen leads on.
 * @param buttons - The element's: Play again and Menu after a run, and Give up between rounds.
 */
export function roundEndScreen(
  ui: Ui<HangmanBoardKey>,
  view: HangmanView,
  { drawing, ...clues }: ClueOptions & { readonly drawing: Drawing },
  goOn: (() => void) | null,
  buttons: unknown,
): TemplateResult {
  const { t } = ui;
  const { history, outcome } = view;
  const isOver = view.phase === 'over';
  const listsWords = isOver && history.length > 1;
  const picture =
    outcome === 'won'
      ? html`<svg class="figure star" viewBox="0 0 120 120" aria-hidden="true">
          <path d="M60 12l14 31 34 4-25 23 7 34-30-17-30 17 7-34-25-23 34-4z" />
        </svg>`
      : figure(drawing, 1 - view.attemptsLeft / view.attempts);

  return html`
    <section
      class="screen centred paper ended"
      part="result"
      data-screen=${view.phase}
      @click=${goOn}
    >
      ${listsWords ? nothing : picture} ${heading(verdict(ui, view))}
      ${word(ui, view.slots, view.word)}
      ${listsWords ? nothing : clueCard(ui, clueFor(view, clues))}
      ${
        isOver
          ? figures([t('final-score'), view.score])
          : figures(
              [t('this-round'), signed(view.roundScore - view.timeBonus)],
              [t('time-bonus'), signed(view.timeBonus)],
              [t('total'), view.score],
            )
      }
      ${listsWords ? [true, false].map((won) => wordList(ui, history, won, clues)) : nothing}
      ${
        goOn
          ? html`
              <button class="button primary" part="button primary">${t('continue')}</button>
              <p class="muted any-key">${t('any-key')}</p>
            `
          : buttons
      }
      ${isOver ? nothing : html`<div class="aside" @click=${(event: Event) => event.stopPropagation()}>${buttons}</div>`}
    </section>
  `;
}
