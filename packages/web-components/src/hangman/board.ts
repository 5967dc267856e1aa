import type { HangmanAction, HangmanEvent, HangmanView, SessionEvent } from '@recreo/core';
import type { TemplateResult } from 'lit';
import { checkChoice } from '../element/attributes.js';
import type { Board, Ui, BoardGame } from '../element/board.js';
import { upperCase } from '../input/keyboard.js';
import { letterOf } from '../input/typing.js';
import { hangmanBoardMessages, type HangmanBoardKey } from './board-messages.js';
import type { Drawing } from './figure.js';
import { gameScreen, HURRY_SECONDS, roundName } from './game-screen.js';
import { roundEndScreen, verdict } from './round-end-screen.js';
import { describeWord } from './word.js';

export type Heard = SessionEvent<HangmanEvent>;

export interface HangmanBoardOptions {
  readonly drawing?: Drawing | undefined;
  /** Where any key leads once the run is over, if anywhere. */
  readonly afterRun?: (() => void) | undefined;
}

export const checkDrawing = ({ drawing }: { drawing: string | undefined }): void =>
  checkChoice('drawing', drawing, ['gallows', 'snowman']);

/** A round in play and the screens between rounds. The letter in the box is here. */
export class HangmanBoard implements Board<HangmanView, Heard> {
  private typed = '';
  /** The end of the round for which the player was last told to hurry. */
  private hurriedFor: number | null = null;

  constructor(
    private readonly ui: Ui<HangmanBoardKey>,
    private readonly game: BoardGame<HangmanAction, HangmanView>,
    private readonly options: () => HangmanBoardOptions,
  ) {}

  introduce(): void {
    const { ui } = this;
    const { view } = this.game;
    ui.announcer.say(
      [roundName(ui, view), view.theme, describeWord(ui, view.slots)].filter(Boolean).join('. '),
    );
  }

  hear(view: HangmanView, events: readonly Heard[]): void {
    const { ui } = this;
    const { t, announcer } = ui;
    for (const event of events) {
      switch (event.type) {
        case 'hit':
        case 'revealed':
          announcer.say(`${upperCase(event.letter)}, ${t('hit')}. ${describeWord(ui, view.slots)}`);
          break;
        case 'miss':
          announcer.say(
            `${upperCase(event.letter)}, ${t('miss')}. ${t('attempts-left', { n: view.attemptsLeft })}`,
          );
          break;
        case 'joker-used':
          announcer.say(`${t(event.joker)}, ${t(`joker-${view.jokers[event.joker] ?? 'used'}`)}`);
          break;
        case 'round-won':
        case 'round-lost':
        case 'gave-up':
          this.typed = '';
          announcer.notify('');
          announcer.say(
            `${verdict(ui, view)} ${view.word ?? ''}. ${t('score')}: ${view.score}. ${this.onward ? t('any-key') : ''}`,
          );
          break;
        case 'round-started':
          this.introduce();
          break;
        case 'rejected':
          // A second key or tap can overtake the answer to the first.
          if (event.reason.startsWith('round-')) break;
          announcer.notify(
            t(
              event.reason in hangmanBoardMessages
                ? (event.reason as HangmanBoardKey)
                : 'move-failed',
            ),
          );
      }
    }
  }

  press(key: string): boolean {
    const { phase, alphabet } = this.game.view;
    if (phase !== 'playing' || this.game.result.over) {
      const { onward } = this;
      // Arrows scroll a long list of words.
      if (!onward || /^(Arrow|Page)/.test(key)) return false;
      onward();
      return true;
    }
    const letter = letterOf(key, alphabet);
    if (key === 'Enter') this.guess(this.typed);
    else if (letter || key === 'Backspace' || key === 'Delete') this.type(letter);
    else return false;
    return true;
  }

  render(ending: unknown, controls?: unknown): TemplateResult {
    const { view } = this.game;
    const { drawing = 'gallows' } = this.options();
    // A match can end a run that the game itself has not ended.
    const shown: HangmanView = this.game.result.over ? { ...view, phase: 'over' } : view;
    if (shown.phase !== 'playing')
      return roundEndScreen(
        this.ui,
        shown,
        drawing,
        this.onward,
        shown.phase === 'over' ? ending : controls,
      );
    return gameScreen(this.ui, view, this.secondsLeft(view), drawing, {
      typed: this.typed,
      pending: this.game.pending,
      controls,
      confirm: () => this.guess(this.typed),
      guess: (letter) => this.guess(letter),
      useJoker: (joker) => this.game.send({ type: 'joker', joker }),
    });
  }

  /** What any key or tap does between rounds. */
  private get onward(): (() => void) | null {
    if (this.game.result.over) return this.options().afterRun ?? null;
    return () => this.game.send({ type: 'continue' });
  }

  private secondsLeft({ endsAt }: HangmanView): number | null {
    if (endsAt === null) return null;
    const { ticker, announcer, t } = this.ui;
    const seconds = ticker.seconds(endsAt - this.game.now());
    if (seconds === HURRY_SECONDS && this.hurriedFor !== endsAt) {
      this.hurriedFor = endsAt;
      announcer.say(t('seconds-left', { n: seconds }));
    }
    return seconds;
  }

  private type(letter: string): void {
    this.typed = letter;
    this.ui.announcer.notify('');
  }

  private guess(letter: string): void {
    // Enter again, while the letter is on its way, is no second move.
    if (!letter && this.game.pending.length > 0) return;
    this.type('');
    this.game.send({ type: 'guess', letter });
  }
}
