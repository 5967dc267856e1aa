import {
  type Statistics,
  type WordleAction,
  type WordleMode,
  type WordleView,
  type WordleWords,
} from '@recreo/core';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  asNumber,
  asText,
  checkChoice,
  checkOption,
  differs,
  isToggled,
} from '../element/attributes.js';
import { emit, type GameDetail } from '../element/events.js';
import { GameElement } from '../element/game-element.js';
import { waitingScreen } from '../element/interruptions.js';
import { keyboardStyles } from '../input/keyboard.js';
import { baseStyles } from '../look/styles.js';
import { isOtherStorage, Shelf, type StorageOption } from '../storage/shelf.js';
import { OwnWords } from '../words/own-words.js';
import { wordleBoardStyles } from './board-styles.js';
import { WordleBoard, type Heard } from './board.js';
import { Coach } from './coach.js';
import { playFanfare } from './fanfare.js';
import { wordleMessages, type WordleKey } from './messages.js';
import { Records } from './records.js';
import { shareOrCopy } from './sharing.js';
import { renderScreen, type Screen } from './screens.js';
import { Sitting } from './sitting.js';
import { wordleStyles } from './styles.js';
// Last, so that the words come at the end of a script, where gzip packs them better.
import { Puzzles, type WordleSession } from './puzzles.js';

const OPTIONS = [
  'words',
  'src',
  'dictionary',
  'answer',
  'puzzle',
  'daily',
  'timeZone',
  'epoch',
  'attempts',
  'mode',
  'accents',
  'alphabet',
  'seed',
  'storage',
  'session',
];

/**
 * Wordle in Spanish: free play, a word a day and past days, with statistics, sharing and a coach.
 *
 * @tag recreo-wordle
 *
 * @fires recreo-play - The player asks for another game: `options` has its `mode` and `puzzle`. Cancelable.
 * @fires recreo-leave - The player goes from a host's session to a game of the element's own.
 * @fires recreo-share - The player shares a result. Cancelable.
 * @fires recreo-warning - Some entries of a word list need a look.
 *
 * @csspart board - The rows of tiles.
 * @csspart tile - A tile. It is also `typed`, `correct`, `present` or `absent`.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - A key. It is also `command`, `correct`, `present` or `absent`.
 * @csspart result - What takes the keyboard's place at the end.
 * @csspart countdown - The time until the next daily word.
 * @csspart coach - The count of possible words, and the hint.
 * @csspart review - The table of guesses beside the best ones.
 * @csspart chart - The bar chart of tries.
 */
export class RecreoWordle extends GameElement<WordleAction, WordleView, Heard, WordleKey> {
  /** @internal */
  static override styles = [baseStyles, keyboardStyles, wordleBoardStyles, wordleStyles];

  /** Your own answers, as text or a list; or `{ answers, guesses }`, such as `sixLetters`. */
  @property({ converter: asText, hasChanged: differs }) words:
    string | readonly string[] | WordleWords | undefined;
  /** The address of a text or CSV file of answers. */
  @property({ converter: asText }) src: string | undefined;
  /** `none` takes any letters as a guess, for five-letter answers that are not Spanish. */
  @property({ converter: asText }) dictionary: 'none' | undefined;
  /** The one word to guess. */
  @property({ converter: asText }) answer: string | undefined;
  /** The puzzle's number: that day's word, or the number to give `answer`. */
  @property({ converter: asNumber }) puzzle: number | undefined;
  /** Opens on the word of the day, not on free play. */
  @property({ type: Boolean }) daily = false;
  /** Where the day changes at midnight, such as `Europe/Madrid`. The default is the player's zone. */
  @property({ attribute: 'time-zone', converter: asText }) timeZone: string | undefined;
  /** The date of day 0. The default is `2026-01-01`. */
  @property({ converter: asText }) epoch: string | undefined;
  /** The number of tries. The default is 6. */
  @property({ converter: asNumber }) attempts: number | undefined;
  /** `normal`, `hard` or `ultra`. Without it, the player chooses. */
  @property({ converter: asText }) mode: WordleMode | undefined;
  /** With `strict`, á is a different letter from a. */
  @property({ converter: asText }) accents: 'ignore' | 'strict' | undefined;
  /** The letters. The default is the 27 Spanish ones. */
  @property({ converter: asText }) alphabet: string | undefined;
  /** Fixes the words of free play. */
  @property({ converter: asText }) seed: string | undefined;
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;
  /** Shows how many words are still possible, and offers hints and a review. */
  @property({ type: Boolean }) coach = false;
  /** The first words of a shared result. The default is `Recreo`. */
  @property({ attribute: 'share-title', converter: asText }) shareTitle: string | undefined;
  /** The link under a shared result. */
  @property({ attribute: 'share-url', converter: asText }) shareUrl: string | undefined;
  /** The player's finished games, where you keep them. They are shown in place of this browser's. */
  @property({ attribute: false }) statistics: Statistics | null = null;

  @state() private screen: Screen = 'game';
  private readonly shelf = new Shelf(this, 'wordle', () => Boolean(this.statistics));
  private readonly records = new Records(this.shelf);
  private readonly ownWords = new OwnWords(this, () => this.configure());
  private readonly adviser = new Coach(this, this.stage);
  private sitting: Sitting | undefined;
  private board: WordleBoard | undefined;

  constructor() {
    super(wordleMessages);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.followCalendar);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.followCalendar);
  }

  /** @internal */
  protected get detail(): GameDetail {
    return { game: 'wordle', puzzle: this.sitting?.day ?? null };
  }

  /** Whether the host has chosen the one word to play. */
  private get isFixed(): boolean {
    return this.answer !== undefined || this.puzzle !== undefined || this.play.isHosted;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    // One list in place of another is a new game. The first, which a framework may set late, is not.
    if (OPTIONS.some((name) => changed.has(name)) || isToggled(this, changed, 'statistics'))
      this.configure(changed.get('words') !== undefined);
  }

  /** @internal */
  protected hear(view: WordleView, events: readonly Heard[]): void {
    this.board?.hear(view, events);
    this.sitting?.note(view, events);
    const isWin = events.some(({ type }) => type === 'won');
    if (isWin && !this.records.preferences.current.muted) playFanfare();
  }

  /** @internal */
  protected press(key: string): boolean {
    if (this.screen === 'game') return this.pressOn(this.board, key);
    if (key === 'Escape') this.show('game');
    return key === 'Escape';
  }

  /** @internal */
  protected renderScreen(): TemplateResult {
    const { stage, sitting, board } = this;
    if (!sitting || !board) return waitingScreen(stage);
    return renderScreen(this.screen, {
      stage,
      sitting,
      board,
      coach: this.coach ? this.adviser : null,
      options: this,
      statistics: this.statistics,
      show: (screen) => this.show(screen),
      request: (day) => this.request(sitting, day),
      chooseMode: (mode) => this.chooseMode(sitting, mode),
      share: (text) => void this.share(text),
    });
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.stage.announcer.notify('');
  }

  private configure(isOtherList = false): void {
    const { puzzle, sitting: last } = this;
    this.sitting = undefined;
    this.attempt(() => {
      this.shelf.checkOption();
      checkOption(
        puzzle === undefined || Number.isSafeInteger(puzzle),
        'puzzle',
        'a whole number',
        puzzle,
      );
      checkChoice('dictionary', this.dictionary, ['none']);
      const puzzles = Puzzles.from(this, this.ownWords, this.shelf, this.records);
      if (!puzzles) {
        if (!this.play.isHosted) this.play.run(null);
        return;
      }
      // Asked even in free play, so that a bad zone or epoch shows at once.
      const { today } = puzzles;
      const { detour } = this.records.preferences.current;
      const isOnDetour = !last?.hasMoved && !this.isFixed && detour?.on === today;
      const day = isOnDetour ? detour.day : (puzzle ?? (this.daily ? today : null));
      // A numbered puzzle is never played twice. A free game gives way to the new options.
      const givesWay =
        day === null && last?.key === puzzles.keyOf(day) && (last.hasMoved || isOtherList);
      if (this.play.isHosted) this.seat(puzzles, puzzle ?? null, null);
      else this.open(puzzles, day, !givesWay);
    });
  }

  private open(puzzles: Puzzles, day: number | null, resumes = true): void {
    const own = puzzles.open(day, resumes);
    this.play.run(own);
    this.seat(puzzles, day, own);
  }

  private seat(puzzles: Puzzles, day: number | null, own: WordleSession | null): void {
    const { session, isFixed, daily: isDaily } = this;
    if (!session) return;
    this.screen = 'game';
    this.sitting = new Sitting(puzzles, this.records, session, own, { day, isFixed, isDaily });
    this.board = new WordleBoard(this.stage, session);
    this.adviser.follow(() => puzzles.solverFor(session.view));
    this.begin(this.board, own?.isRestored);
  }

  private readonly followCalendar = (): void => {
    const { sitting } = this;
    if (!document.hidden && sitting?.isYesterdays)
      this.open(sitting.puzzles, sitting.puzzles.today);
  };

  private request(sitting: Sitting, day: number | null): void {
    const options = { mode: sitting.puzzles.mode, puzzle: day };
    if (!emit(this, 'recreo-play', { game: 'wordle', options })) return;
    sitting.leaveFor(day);
    this.leaveGame();
    this.open(sitting.puzzles, day);
  }

  private chooseMode(sitting: Sitting, mode: WordleMode): void {
    this.records.preferences.change({ mode });
    if (sitting.isUntouched) this.open(sitting.puzzles, sitting.day, false);
    this.show('games');
  }

  private async share(text: string): Promise<void> {
    if (!emit(this, 'recreo-share', { ...this.detail, text })) return;
    const outcome = await shareOrCopy(text);
    if (outcome === 'copied') this.stage.announcer.notify(this.stage.t('copied'));
    if (outcome === 'failed') this.screen = 'share';
  }
}
