import {
  topTenPlace,
  type HangmanAction,
  type HangmanEvent,
  type HangmanPoints,
  type HangmanView,
  type Joker,
  type SessionEvent,
  type Theme,
  type TopScore,
} from '@recreo/core';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  asJson,
  asList,
  asLimit,
  asNumber,
  asText,
  checkChoice,
  differs,
  isToggled,
} from '../element/attributes.js';
import { emit, type GameDetail } from '../element/events.js';
import { GameElement } from '../element/game-element.js';
import { waitingScreen } from '../element/interruptions.js';
import { keyboardStyles } from '../input/keyboard.js';
import { button } from '../look/controls.js';
import { baseStyles } from '../look/styles.js';
import { isOtherStorage, Shelf, type StorageOption } from '../storage/shelf.js';
import { OwnWords } from '../words/own-words.js';
import { hangmanBoardStyles } from './board-styles.js';
import { HangmanBoard } from './board.js';
import type { Drawing } from './figure.js';
import { menuScreen } from './menu-screen.js';
import { hangmanMessages, type HangmanKey } from './messages.js';
import { nicknameScreen } from './nickname-screen.js';
import { Records, type TimeChoice } from './records.js';
import { scoresScreen } from './scores-screen.js';
import { hangmanStyles } from './styles.js';
import { RULES, Runs, type HangmanSession } from './runs.js';

const OPTIONS = [
  ...RULES,
  'themes',
  'words',
  'src',
  'theme',
  'drawing',
  'seed',
  'storage',
  'session',
];

/**
 * Hangman against the clock, with themes, jokers and a top ten.
 *
 * @tag recreo-hangman
 *
 * @fires recreo-play - The player asks for a new run. Cancelable.
 * @fires recreo-leave - The player goes from a host's session to the menu.
 * @fires recreo-warning - Some entries of a word list need a look.
 *
 * @csspart time - The time left.
 * @csspart score - The score.
 * @csspart joker - A joker. It is also `ready`, `active`, `expired` or `used`.
 * @csspart theme - The round and its theme.
 * @csspart figure - The drawing.
 * @csspart word - The word.
 * @csspart slot - One character of it. It is also `hidden`, `found` or `sign`.
 * @csspart letter - The box in which a letter is typed.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - A key. It is also `hit` or `miss`.
 * @csspart result - The screen after a round.
 * @csspart words - The words got, and those missed, after a finite run.
 * @csspart scores - The top ten.
 */
export class RecreoHangman extends GameElement<
  HangmanAction,
  HangmanView,
  SessionEvent<HangmanEvent>,
  HangmanKey
> {
  /** @internal */
  static override styles = [baseStyles, keyboardStyles, hangmanBoardStyles, hangmanStyles];

  /** Your own words, as a list or as text that `parseWordList` reads. */
  @property({ converter: asText, hasChanged: differs }) words:
    string | readonly string[] | undefined;
  /** The address of a text or CSV file of words. */
  @property({ converter: asText }) src: string | undefined;
  /** The theme to show for your own words. Without those, the one built-in theme to play. */
  @property({ converter: asText }) theme: string | undefined;
  /** The ids of the built-in themes to play, or themes of your own. The default is all. */
  @property({ converter: asList, hasChanged: differs }) themes:
    readonly (Theme | string)[] | undefined;
  /** The letters. The default is the 27 Spanish ones. */
  @property({ converter: asText }) alphabet: string | undefined;
  /** The wrong letters that lose a round. The default is 8. */
  @property({ converter: asNumber }) attempts: number | undefined;
  /** The time for a round, or `none`. The default is 60000. */
  @property({ attribute: 'round-ms', converter: asLimit }) roundMs: number | null | undefined;
  /** The length of a finite run, which ends with its list of words. */
  @property({ converter: asLimit }) rounds: number | null | undefined;
  /** Goes on after a lost round. */
  @property({ attribute: 'continue-on-loss', type: Boolean }) continueOnLoss = false;
  /** `{ hit, miss, second }`. The defaults are 10, −5 and 1. */
  @property({ converter: asJson, hasChanged: differs }) points: Partial<HangmanPoints> | undefined;
  /** Any of `extra-time`, `reveal` and `double-time`, or `none`. The default is all three. */
  @property({ converter: asList, hasChanged: differs }) jokers: readonly Joker[] | undefined;
  /** What `extra-time` adds. The default is 30000. */
  @property({ attribute: 'extra-time-ms', converter: asNumber }) extraTimeMs: number | undefined;
  /** For how long into a round `double-time` can be used. The default is 10000. */
  @property({ attribute: 'double-time-window-ms', converter: asNumber }) doubleTimeWindowMs:
    number | undefined;
  /** `gallows`, the default, or `snowman`. */
  @property({ converter: asText }) drawing: Drawing | undefined;
  /** Fixes the words and their order. */
  @property({ converter: asText }) seed: string | undefined;
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;
  /** Your own ranking, best first. It is shown in place of the top ten, and no nickname is asked. */
  @property({ attribute: false }) scores: readonly TopScore[] | null = null;

  @state() private screen: 'menu' | 'scores' | 'game' | 'nickname' = 'menu';
  private readonly shelf = new Shelf(this, 'hangman', () => Boolean(this.scores));
  private readonly records = new Records(this.shelf);
  private readonly ownWords = new OwnWords(this, () => this.configure());
  private runs: Runs | null = null;
  private board: HangmanBoard | undefined;

  constructor() {
    super(hangmanMessages);
  }

  /** Starts a new run, as the menu's button does. */
  start(): void {
    this.performUpdate();
    if (
      !this.runs ||
      !emit(this, 'recreo-play', { game: 'hangman', options: { ...this.runs.options } })
    )
      return;
    this.play.run(this.runs.open(false));
    this.seat(false);
  }

  /** @internal */
  protected get detail(): GameDetail {
    return { game: 'hangman', puzzle: null };
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (OPTIONS.some((name) => changed.has(name)) || isToggled(this, changed, 'scores'))
      this.configure();
  }

  /** @internal */
  protected hear(view: HangmanView, events: readonly SessionEvent<HangmanEvent>[]): void {
    this.board?.hear(view, events);
  }

  /** @internal */
  protected press(key: string): boolean {
    if (this.screen === 'game') return this.pressOn(this.board, key);
    if (this.screen !== 'scores' || key !== 'Escape') return false;
    this.screen = 'menu';
    return true;
  }

  /** @internal */
  protected renderScreen(): TemplateResult {
    const { stage, runs, board, session, records, drawing = 'gallows' } = this;
    if (this.screen === 'game' && board && session) {
      return board.render(html`
        <div class="stack">
          ${button(stage.t('play-again'), () => this.start(), { primary: true })}
          ${button(stage.t('menu'), () => this.leave())}
        </div>
      `);
    }
    if (!runs) return waitingScreen(stage);
    if (this.screen === 'scores')
      return scoresScreen(
        stage,
        this.scores ?? records.topTen(runs.key).scores,
        () => (this.screen = 'menu'),
      );

    const { nickname, time } = records.preferences.current;
    if (this.screen === 'nickname' && session) {
      const { score } = session.result;
      const place = topTenPlace(records.topTen(runs.key), score);
      return nicknameScreen(stage, {
        score,
        place,
        nickname,
        finish: (name) => this.finish(runs, name),
      });
    }
    const choose = (chosen: TimeChoice): void => {
      records.preferences.change({ time: chosen });
      this.configure(false);
    };
    return menuScreen(stage, {
      drawing,
      play: () => this.start(),
      scores: () => (this.screen = 'scores'),
      time: this.roundMs === null ? null : { chosen: time, choose },
    });
  }

  private configure(resumes = true): void {
    this.attempt(() => {
      this.shelf.checkOption();
      checkChoice('drawing', this.drawing, ['gallows', 'snowman']);
      this.runs = Runs.from(this, this.records.preferences.current.time, this.ownWords, this.shelf);
      if (this.play.isHosted) this.seat(false);
      else this.restore(resumes ? this.runs?.open(true) : undefined);
    });
  }

  /** A run that was left comes back paused, so that its clock waits for the player. */
  private restore(session: HangmanSession | undefined): void {
    if (!session?.isRestored) {
      session?.dispose();
      this.leave();
      return;
    }
    if (session.view.endsAt !== null) session.pause();
    this.play.run(session);
    this.seat(true);
  }

  private seat(isRestored: boolean): void {
    if (!this.session) return;
    this.screen = 'game';
    this.board = new HangmanBoard(this.stage, this.session, {
      drawing: () => this.drawing ?? 'gallows',
      // The host of a session keeps its scores too.
      afterRun: this.play.isHosted || this.scores ? undefined : () => (this.screen = 'nickname'),
    });
    this.begin(this.board, isRestored);
  }

  private finish(runs: Runs, nickname: string | null): void {
    const session = this.session as HangmanSession;
    // Another tab may have entered this run already.
    if (nickname && !session.has('closed'))
      this.records.enter(runs.key, { nickname, score: session.result.score });
    session.raise('closed');
    this.leave();
  }

  private leave(): void {
    this.leaveGame();
    this.screen = 'menu';
  }
}
