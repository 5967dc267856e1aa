import type { HangmanAction, HangmanEvent, HangmanView, SessionEvent } from '@recreo/core';
import { upperCase } from '@recreo/core/text';
import type { TemplateResult } from 'lit';
import { ClueAnnouncer, clueFor, type ClueOptions } from '../clues/clue.js';
import type { BoardGame, ElementBoard, Ui } from '../element/board.js';
import { checkChoice } from '../element/check-option.js';
import { letterOf } from '../input/typing.js';
import { hangmanBoardMessages, type HangmanBoardKey } from './board-messages.js';
import { Draft, letterCount } from './draft.js';
import type { Drawing } from './figure.js';
import { gameScreen, HURRY_SECONDS, roundName } from './game-screen.js';
import { roundEndScreen, verdict } from './round-end-screen.js';
import { describeWord } from './word.js';

export type HangmanSessionEvent = SessionEvent<HangmanEvent>;

export interface HangmanBoardOptions extends ClueOptions {
  readonly drawing?: Drawing | undefined;
  /** Where any key leads once the run is over, if anywhere. */
  readonly afterRun?: (() => void) | undefined;
}

export const checkDrawing = ({ drawing }: { drawing: string | undefined }): void =>
  checkChoice('drawing', drawing, ['gallows', 'snowman']);

/** A round in play and the screens between rounds. It keeps what the player has typed. */
export class HangmanBoard implements ElementBoard<HangmanView, HangmanSessionEvent> {
  private readonly draft = new Draft();
  /** The last move, if that was a whole word and is not answered yet. */
  private sentWord: string | null = null;
  private readonly clues: ClueAnnouncer;
  /** The end of the round for which the player was last told to hurry. */
  private hurriedFor: number | null = null;

  constructor(
    private readonly ui: Ui<HangmanBoardKey>,
    private readonly game: BoardGame<HangmanAction, HangmanView>,
    private readonly options: () => HangmanBoardOptions,
  ) {
    this.clues = new ClueAnnouncer(ui);
  }

  introduce(): void {
    const { ui } = this;
    const { view } = this.game;
    ui.announcer.say(
      [roundName(ui, view), view.theme, describeWord(ui, view.slots)].filter(Boolean).join('. '),
    );
    this.clues.say(clueFor(view, this.options()));
  }

  hear(view: HangmanView, events: readonly HangmanSessionEvent[]): void {
    const { ui } = this;
    const { t, announcer } = ui;
    const sayMiss = (tried: string): void =>
      announcer.say(
        `${upperCase(tried)}, ${t('miss')}. ${t('attempts-left', { n: view.attemptsLeft })}`,
      );
    for (const event of events) {
      switch (event.type) {
        case 'hit':
        case 'revealed':
          announcer.say(`${upperCase(event.letter)}, ${t('hit')}. ${describeWord(ui, view.slots)}`);
          break;
        case 'miss':
          sayMiss(event.letter);
          break;
        case 'wrong-word':
          this.sentWord = null;
          sayMiss(event.word);
          break;
        case 'joker-used':
          announcer.say(`${t(event.joker)}, ${t(`joker-${view.jokers[event.joker] ?? 'used'}`)}`);
          break;
        case 'round-won':
        case 'round-lost':
        case 'gave-up':
          this.draft.clear();
          this.sentWord = null;
          announcer.notify('');
          announcer.say(
            `${verdict(ui, view)} ${view.word ?? ''}. ${t('score')}: ${view.score}. ${this.onward ? t('any-key') : ''}`,
          );
          this.clues.sayIfNew(clueFor(view, this.options()));
          break;
        case 'round-started':
          this.introduce();
          break;
        case 'rejected':
          // A second key or tap can overtake the answer to the first.
          if (!event.reason.startsWith('round-')) this.refuse(event.reason);
      }
    }
  }

  press(key: string): boolean {
    const { phase, alphabet, canSolve } = this.game.view;
    if (phase !== 'playing' || this.game.result.over) {
      const { onward } = this;
      // Arrows scroll a long list of words.
      if (!onward || /^(Arrow|Page)/.test(key)) return false;
      onward();
      return true;
    }
    const letter = letterOf(key, alphabet);
    if (key === 'Enter') this.confirm();
    else if (letter) this.add(letter);
    else if (key === 'Backspace' || key === 'Delete') this.erase();
    else if (key === 'Escape' && this.draft.isWord) this.toggleWord();
    // A phrase's spaces and signs are on the board already, and may be typed or left out.
    else return canSolve && this.draft.text !== '' && key.length === 1;
    return true;
  }

  render(ending: unknown, controls?: unknown): TemplateResult {
    const { view } = this.game;
    const { draft } = this;
    const { drawing = 'gallows', ...clues } = this.options();
    // A match can end a run that the game itself has not ended.
    const shown: HangmanView = this.game.result.over ? { ...view, phase: 'over' } : view;
    if (shown.phase !== 'playing')
      return roundEndScreen(
        this.ui,
        shown,
        { drawing, ...clues },
        this.onward,
        shown.phase === 'over' ? ending : controls,
      );
    const look = { drawing, clue: clueFor(view, clues) };
    return gameScreen(this.ui, view, this.secondsLeft(view), look, {
      typed: draft.text,
      isWord: draft.isWord,
      pending: this.game.pending,
      controls,
      confirm: () => this.confirm(),
      erase: () => this.erase(),
      toggleWord: () => this.toggleWord(),
      tap: (letter) => (draft.isWord ? this.add(letter) : this.send({ type: 'guess', letter })),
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

  private add(letter: string): void {
    this.draft.add(letter, this.game.view.canSolve);
    this.ui.announcer.notify('');
  }

  private erase(): void {
    this.draft.erase();
    this.ui.announcer.notify('');
  }

  private toggleWord(): void {
    const { draft, ui } = this;
    if (draft.isWord) draft.clear();
    else draft.spell();
    ui.announcer.notify(draft.isWord ? ui.t('spell-word') : '');
    ui.refocus();
  }

  private confirm(): void {
    const { text, isWord } = this.draft;
    if (isWord) this.solve(text);
    // Enter again, while the move is on its way, is no second move.
    else if (text || this.game.pending.length === 0) this.send({ type: 'guess', letter: text });
  }

  /** A word that cannot be the one is a slip of the fingers: it costs nothing, and stays. */
  private solve(word: string): void {
    const { t, announcer } = this.ui;
    const { view } = this.game;
    const n = letterCount(view);
    if (word.length !== n) announcer.notify(t('word-length', { n }));
    else if (view.wrongWords.some((tried) => tried.replaceAll(' ', '') === word))
      announcer.notify(t('word-tried'));
    else this.send({ type: 'solve', word });
  }

  private send(move: HangmanAction): void {
    this.draft.clear();
    this.sentWord = move.type === 'solve' ? move.word : null;
    this.ui.announcer.notify('');
    this.game.send(move);
  }

  /** A whole word that did not go through comes back, unless another has been begun. */
  private refuse(reason: string): void {
    const { t, announcer } = this.ui;
    const isKnown = reason in hangmanBoardMessages;
    announcer.notify(t(isKnown ? (reason as HangmanBoardKey) : 'move-failed'));
    if (!isKnown && this.sentWord && !this.draft.text) this.draft.spell(this.sentWord);
  }
}
