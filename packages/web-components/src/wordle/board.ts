import type { SessionEvent, WordleAction, WordleEvent, WordleView } from '@recreo/core';
import { upperCase, wordleRejectionText } from '@recreo/core/text';
import { html, type TemplateResult } from 'lit';
import {
  ClueAnnouncer,
  clueCard,
  clueFor,
  describeClue,
  type Clue,
  type ClueOptions,
} from '../clues/clue.js';
import type { BoardGame, ElementBoard, Ui } from '../element/board.js';
import { keyboard } from '../input/keyboard.js';
import { letterOf } from '../input/typing.js';
import { heading } from '../look/controls.js';
import { variables } from '../look/variables.js';
import type { WordleBoardKey } from './board-messages.js';
import { Drafts } from './drafts.js';
import { describeRow, playedRow, spelling, tile } from './tiles.js';

export type WordleSessionEvent = SessionEvent<WordleEvent>;

/** The rows and the keyboard. It keeps what the player has typed, which the game does not. */
export class WordleBoard implements ElementBoard<WordleView, WordleSessionEvent> {
  private drafts = new Drafts();
  /** What the last guess led to, which is shown once with an animation. */
  private effect: 'turning' | 'refused' | '' = '';
  private readonly clues: ClueAnnouncer;
  /** How many rows had been played at the last news. A match makes its board before it has a view. */
  private rowCount: number | undefined;

  constructor(
    private readonly ui: Ui<WordleBoardKey>,
    private readonly game: BoardGame<WordleAction, WordleView>,
    private readonly options: () => ClueOptions,
  ) {
    this.clues = new ClueAnnouncer(ui);
  }

  get hasDraft(): boolean {
    return this.drafts.rows.some(Boolean);
  }

  /** An exercise goes on after a word has ended, and a match may end a word that has not. */
  private get isOver(): boolean {
    return this.game.result.over || this.game.view.phase !== 'playing';
  }

  introduce(): void {
    const { length, attempts, rows } = this.game.view;
    this.ui.announcer.say(this.ui.t('wordle-intro', { length, n: attempts - rows.length }));
    this.clues.say(this.clueOf(this.game.view));
  }

  hear(view: WordleView, events: readonly WordleSessionEvent[]): void {
    const { announcer, t } = this.ui;
    let isTaken = false;
    const untold = this.untoldGuesses(view, events);
    this.rowCount = view.rows.length;
    for (const event of [...untold, ...events]) {
      if (event.type === 'rejected' && event.reason !== 'game-over') {
        this.effect = 'refused';
        announcer.notify(wordleRejectionText(this.ui.t, view, event));
      } else if (event.type === 'guessed') {
        this.effect = 'turning';
        isTaken = this.drafts.accept(event.word) || isTaken;
        announcer.say(describeRow(this.ui, event));
        announcer.say(
          view.phase === 'playing'
            ? t('tries-left', { n: view.attempts - view.rows.length })
            : this.verdict(view),
        );
      } else if (event.type === 'gave-up') announcer.say(this.verdict(view));
    }
    const hasEnded = events.some(({ type }) => type === 'won' || type === 'lost');
    if (hasEnded || untold.length > 0) this.clues.sayIfNew(this.clueOf(view));
    if (view.phase !== 'playing') this.drafts = new Drafts();
    if (isTaken) this.send(this.drafts.first);
    if (this.game.pending.length === 0) this.drafts.refuse();
  }

  press(key: string): boolean {
    const { length, alphabet } = this.game.view;
    const letter = letterOf(key, alphabet);
    if (this.isOver || !(letter || key === 'Enter' || key === 'Backspace')) return false;

    if (this.effect === 'refused') this.effect = '';
    this.ui.announcer.notify('');
    if (key === 'Enter') this.send(this.drafts.enter(length));
    else if (letter) this.drafts.type(letter, length);
    else this.drafts.erase();
    return true;
  }

  render(ending: unknown, controls?: unknown): TemplateResult {
    const { view } = this.game;
    const { t } = this.ui;
    const clue = this.clueOf(view);
    const card = clueCard(this.ui, clue);
    this.rowCount ??= view.rows.length;
    return html`
      ${this.isOver ? null : card}
      <div
        class="rows"
        part="board"
        role="group"
        aria-label=${t('guesses')}
        ${variables({ length: view.length, rows: view.attempts })}
      >
        ${Array.from({ length: view.attempts }, (_, index) => this.row(view, index))}
      </div>
      ${
        !this.isOver
          ? html`
              <input
                class="unseen"
                data-focus
                data-typing
                data-screen
                inputmode="none"
                autocomplete="off"
                aria-label=${t('your-guess')}
                aria-description=${this.drafts.typed || describeClue(this.ui, clue)}
              />
              ${controls} ${this.keys(view)}
            `
          : html`<div class="verdict centred" part="result" data-screen>
              ${heading(this.verdict(view))} ${card} ${ending}
            </div>`
      }
    `;
  }

  /** New rows that no event tells of: another device's, or a guess whose first answer was lost. */
  private untoldGuesses(
    { rows }: WordleView,
    events: readonly WordleSessionEvent[],
  ): WordleSessionEvent[] {
    return rows
      .slice(this.rowCount ?? rows.length)
      .filter(({ word }) => !events.some((each) => each.type === 'guessed' && each.word === word))
      .map((row) => ({ type: 'guessed', ...row }));
  }

  private clueOf({ clue, answer }: WordleView): Clue | null {
    return clueFor({ clue, word: answer }, this.options());
  }

  private send(word: string | undefined): void {
    if (word !== undefined) this.game.send({ type: 'guess', word });
  }

  private row({ rows, length, phase, answer }: WordleView, index: number): TemplateResult {
    const played = rows[index];
    const isLast = index === rows.length - 1;
    if (played) {
      const isWinning = isLast && phase === 'won';
      const kind = `${isLast && this.effect === 'turning' ? 'turning' : ''} ${isWinning ? 'winning' : ''}`;
      // The winning row is spelled as the answer is, unless that would not fit the tiles.
      const faces = spelling((isWinning && answer) || '');
      return playedRow(this.ui, played, kind, faces.length === length ? faces : undefined);
    }
    const { entered } = this.drafts;
    const ahead = index - rows.length;
    const draft = phase === 'playing' ? (this.drafts.rows[ahead] ?? '') : '';
    const isCurrent = ahead === entered && phase === 'playing';
    const kind = ahead < entered ? 'typed pending' : 'typed';
    const letters = Array.from({ length }, (_, place) => draft.charAt(place));
    return html`
      <div
        class="tiles ${isCurrent ? `current ${this.effect === 'refused' ? 'refused' : ''}` : ''}"
        aria-hidden="true"
      >
        ${letters.map((letter) => tile(letter, letter ? kind : ''))}
      </div>
    `;
  }

  private keys({ alphabet, keys }: WordleView): TemplateResult {
    const { t } = this.ui;
    return keyboard({
      name: t('keyboard'),
      alphabet,
      mark: (letter) => keys[letter] && [keys[letter], t(keys[letter])],
      press: (key) => this.press(key),
      commands: [t('enter'), t('erase')],
    });
  }

  private verdict({ phase, rows, answer }: WordleView): string {
    const { t } = this.ui;
    if (phase === 'playing') return t('run-over');
    if (phase === 'won') return t('solved', { n: rows.length });
    return answer === null ? t('out-of-tries') : t('answer-was', { word: upperCase(answer) });
  }
}
