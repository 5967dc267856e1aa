import {
  shareText,
  type SessionEvent,
  type WordleAction,
  type WordleEvent,
  type WordleMode,
  type WordleView,
  type WordleWords,
} from '@recreo/core';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { asNumber, asText, checkChoice, checkOption, differs } from '../element/attributes.js';
import { emit, type GameDetail } from '../element/events.js';
import { GameElement } from '../element/game-element.js';
import { waitingScreen } from '../element/interruptions.js';
import { keyboardStyles } from '../input/keyboard.js';
import { baseStyles } from '../look/styles.js';
import { isOtherStorage, Shelf, type StorageOption } from '../storage/shelf.js';
import { OwnWords } from '../words/own-words.js';
import { wordleBoardStyles } from './board-styles.js';
import { WordleBoard } from './board.js';
import { Coach } from './coach.js';
import { playFanfare } from './fanfare.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import { wordleMessages, type WordleKey } from './messages.js';
import { Puzzles, type WordleSession } from './puzzles.js';
import { Records } from './records.js';
import { reviewScreen } from './review-screen.js';
import { shareScreen } from './share-screen.js';
import { shareOrCopy } from './sharing.js';
import { statisticsScreen } from './statistics-screen.js';
import { wordleStyles } from './styles.js';

type Screen = 'game' | 'help' | 'games' | 'statistics' | 'review' | 'share';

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
export class RecreoWordle extends GameElement<
  WordleAction,
  WordleView,
  SessionEvent<WordleEvent>,
  WordleKey
> {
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

  @state() private screen: Screen = 'game';
  private readonly shelf = new Shelf(this, 'wordle');
  private readonly records = new Records(this.shelf);
  private readonly ownWords = new OwnWords(this, () => this.configure());
  private readonly adviser = new Coach(this, this.stage);
  private puzzles: Puzzles | null = null;
  private board: WordleBoard | undefined;
  /** The puzzle in use, which stays the same past midnight. `null` in free play. */
  private day: number | null = null;
  /** Where the game is saved that the player has moved in since it opened. */
  private movedIn: string | undefined;
  private wasToday = false;
  private isHinted = false;
  private canCoach = false;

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
    return { game: 'wordle', puzzle: this.day };
  }

  private get own(): WordleSession | null {
    return this.play.isHosted ? null : (this.session as WordleSession | null);
  }

  /** Whether the host has chosen the one word to play. */
  private get isFixed(): boolean {
    return this.answer !== undefined || this.puzzle !== undefined || this.play.isHosted;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!OPTIONS.some((name) => changed.has(name))) return;
    // One list in place of another is a new game. The first, which a framework may set late, is not.
    if (changed.get('words') !== undefined) this.movedIn = this.puzzles?.keyOf(this.day);
    this.configure();
  }

  /** @internal */
  protected hear(view: WordleView, events: readonly SessionEvent<WordleEvent>[]): void {
    this.board?.hear(view, events);
    if (this.own && events.some(({ type }) => type === 'guessed')) this.noteMove(view);
    if (view.phase !== 'playing' && this.own) this.puzzles?.record(this.day, this.own);
    if (events.some(({ type }) => type === 'won') && !this.records.preferences.current.muted)
      playFanfare();
  }

  /** @internal */
  protected press(key: string): boolean {
    if (this.screen === 'game') return this.pressOn(this.board, key);
    if (key === 'Escape') this.show('game')();
    return key === 'Escape';
  }

  /** @internal */
  protected renderScreen(): TemplateResult {
    const { stage, puzzles, board, session, records, day } = this;
    if (!puzzles || !board || !session) return waitingScreen(stage);
    const { view } = session;
    const back = this.show('game');
    switch (this.screen) {
      case 'help':
        return helpScreen(stage, view, back);
      case 'games':
        return this.renderGames(puzzles, view);
      case 'statistics': {
        const today = this.isFixed ? undefined : puzzles.today;
        return statisticsScreen(
          stage,
          records,
          { kind: day === null ? 'free' : 'daily', today, view },
          back,
        );
      }
      case 'review':
        return reviewScreen(stage, view.rows, this.adviser.review(view.rows), back);
      case 'share':
        return shareScreen(stage, this.textToShare(view), back);
      case 'game':
        return this.renderGame(puzzles, board, view);
    }
  }

  private renderGame(puzzles: Puzzles, board: WordleBoard, view: WordleView): TemplateResult {
    const { day, own, isFixed, records } = this;
    const { t } = this.stage;
    const { muted } = records.preferences.current;
    const today = view.phase !== 'playing' && day !== null && !isFixed ? puzzles.today : null;
    const hasCoach = this.coach && this.canCoach;
    const hinted = (): void => {
      this.isHinted = true;
      own?.raise('hinted');
    };
    return gameScreen(this.stage, board, {
      title:
        day === null
          ? t(isFixed ? 'own-word' : 'free-play')
          : t('puzzle-number', { puzzle: String(day) }),
      isMuted: muted,
      toggleSound: () => {
        records.preferences.change({ muted: !muted });
        this.requestUpdate();
      },
      help: this.show('help'),
      games: own !== null && (!isFixed || this.mode === undefined) && this.show('games'),
      statistics: own !== null && this.show('statistics'),
      share: () => void this.share(view),
      review: hasCoach && this.show('review'),
      playToday: today !== null && today !== day && (() => this.request(today)),
      playAgain: (!isFixed || !own) && (() => this.request(null)),
      nextWordMs: today !== null && today === day && puzzles.untilTomorrowMs,
      coach: hasCoach && view.phase === 'playing' ? this.adviser.render(view.rows, hinted) : null,
    });
  }

  private renderGames(puzzles: Puzzles, view: WordleView): TemplateResult {
    const { mode } = this.records.preferences.current;
    const { epoch = '2026-01-01' } = this;
    const open = (day: number | null): void => this.request(day);
    const choose = (chosen: WordleMode): void => {
      this.records.preferences.change({ mode: chosen });
      this.own?.catchUp();
      if (this.own?.view.rows.length === 0 && !this.own.has('hinted')) this.open(this.day, false);
      this.show('games')();
    };
    return gamesScreen(
      this.stage,
      this.isFixed
        ? null
        : { epoch, today: puzzles.today, statistics: this.records.statistics, open },
      this.mode === undefined ? { mode, isDeferred: mode !== view.mode, choose } : null,
      this.show('game'),
    );
  }

  private show(screen: Screen): () => void {
    return () => {
      this.screen = screen;
      this.stage.announcer.notify('');
    };
  }

  private configure(): void {
    this.attempt(() => {
      this.shelf.checkOption();
      const { puzzle } = this;
      checkOption(
        puzzle === undefined || Number.isSafeInteger(puzzle),
        'puzzle',
        'a whole number',
        puzzle,
      );
      checkChoice('dictionary', this.dictionary, ['none']);
      this.puzzles = Puzzles.from(this, this.ownWords, this.shelf, this.records);
      // Asked even in free play, so that a bad zone or epoch shows at once.
      const today = this.puzzles?.today ?? null;
      const { detour } = this.records.preferences.current;
      const isOnDetour = !this.session?.view.rows.length && !this.isFixed && detour?.on === today;
      const day = isOnDetour ? detour.day : (puzzle ?? (this.daily ? today : null));
      if (this.play.isHosted) this.seat(puzzle ?? null, false);
      else this.open(day, day !== null || this.movedIn !== this.puzzles?.keyOf(day));
    });
  }

  private open(day: number | null, resumes = true): void {
    const session = this.puzzles?.open(day, resumes) ?? null;
    this.play.run(session);
    this.seat(day, session?.isRestored ?? false);
  }

  private seat(day: number | null, isRestored: boolean): void {
    const { session, puzzles } = this;
    Object.assign(this, { day, screen: 'game', movedIn: undefined, isHinted: false });
    if (!session || !puzzles) return;
    this.wasToday = !this.isFixed && day === puzzles.today;
    this.canCoach = puzzles.canCoach(session.view);
    this.board = new WordleBoard(this.stage, session);
    this.adviser.follow(() => puzzles.solverFor(session.view));
    this.begin(this.board, isRestored);
  }

  /** A player who comes back to yesterday's word, with nothing at stake in it, gets today's. */
  private readonly followCalendar = (): void => {
    const { puzzles, own, day } = this;
    if (document.hidden || !puzzles || !own || !this.wasToday || day === puzzles.today) return;
    if (own.view.rows.length === 0 || own.result.over) this.open(puzzles.today);
  };

  /** The player asks for a day's word, or for free play. */
  private request(day: number | null): void {
    const options = { mode: this.puzzles?.mode, puzzle: day };
    if (!emit(this, 'recreo-play', { game: 'wordle', options })) return;
    if (day === null && this.day === null && this.own?.result.over) this.own.raise('closed');
    if (this.records.preferences.current.detour) this.records.preferences.change({ detour: null });
    this.open(day);
  }

  /** So that a reload comes back to a past day, say, and not to the element's own first game. */
  private noteMove({ phase }: WordleView): void {
    const { puzzles, day } = this;
    this.movedIn = puzzles?.keyOf(day);
    if (!puzzles || this.isFixed || (this.daily ? this.wasToday : day === null)) return;
    this.records.preferences.change({
      detour: phase === 'playing' ? { day, on: puzzles.today } : null,
    });
  }

  private textToShare(view: WordleView): string {
    const hinted = this.own?.has('hinted') ?? this.isHinted;
    return shareText(view, {
      title: this.shareTitle,
      url: this.shareUrl,
      puzzle: this.day,
      hinted,
    });
  }

  private async share(view: WordleView): Promise<void> {
    const text = this.textToShare(view);
    if (!emit(this, 'recreo-share', { ...this.detail, text })) return;
    const outcome = await shareOrCopy(text);
    if (outcome === 'copied') this.stage.announcer.notify(this.stage.t('copied'));
    if (outcome === 'failed') this.screen = 'share';
  }
}
