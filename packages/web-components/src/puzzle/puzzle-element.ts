import { PuzzlePreferences, type Plan } from '@recreo/core/local';
import { sharedText } from '@recreo/core/puzzles';
import type { Catalogue } from '@recreo/core/text';
import type { Calendar } from '@recreo/core/word-list';
import { nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ClueOptions } from '../clues/clue.js';
import { asList, asNumber, asText, differs } from '../element/attributes.js';
import { checkOption } from '../element/check-option.js';
import { waitingScreen } from '../element/common-screens.js';
import type { GameDescription } from '../element/description.js';
import { GameElement } from '../element/game-element.js';
import { Lifecycle, type Hooks } from '../element/lifecycle.js';
import { describeExercise } from '../exercise/end-screen.js';
import { isOtherStorage, type StorageOption } from '../storage/element-storage.js';
import { Challenges } from './challenges.js';
import { playFanfare } from './fanfare.js';
import { checkFeatures, type PuzzleFeature } from './features.js';
import { warnOfIgnored } from './ignored.js';
import type { PuzzleKey } from './messages.js';
import { Midnight } from './midnight.js';
import { share } from './sharing.js';
import type {
  PageSetup,
  PuzzleContext,
  PuzzleLook,
  PuzzleScreen,
  PuzzleSource,
  PuzzleSources,
  Shell,
} from './source.js';

const OPTIONS = [
  'daily',
  'puzzle',
  'calendar',
  'timeZone',
  'epoch',
  'server',
  'without',
  'challenges',
];

/**
 * An element whose game is also a daily puzzle, with past days, free play, statistics and sharing, in
 * the page or on a server.
 *
 * @fires recreo-play - The player asks for another game. Of a puzzle, `options` has its `mode` and `puzzle`. Cancelable.
 * @fires recreo-leave - The player goes from a page's session to a game or a menu of the element's own.
 * @fires recreo-locked - The player asks for a day that the `server` keeps locked.
 * @fires recreo-share - The player shares a result or a challenge. Cancelable.
 *
 * @slot header - Your masthead, over a puzzle's title and buttons.
 * @slot help - Takes the place of the text of "How to play".
 * @slot result - Shows under the buttons of a finished puzzle.
 *
 * @csspart header - The bar over a puzzle's board.
 * @csspart games-button - The header's button for past days and the mode.
 * @csspart help-button - The header's button for the help.
 * @csspart give-up-button - The header's button to give up.
 * @csspart statistics-button - The header's button for the statistics.
 * @csspart free-play-button - Every button that starts free play.
 * @csspart date - A past day's date, under its title.
 * @csspart countdown - The time until the next daily puzzle.
 * @csspart day - A past day's button. It is also `won`, `lost`, `unfinished` or `locked`.
 * @csspart chart - The bar chart of the statistics, or of the memory grid's past runs.
 */
export abstract class PuzzleElement<Action, View, Event, Key extends string> extends GameElement<
  Action,
  View,
  Event,
  Key | PuzzleKey
> {
  /** Opens on today's puzzle. */
  @property({ type: Boolean }) daily = false;
  /** The puzzle's number: that day's game, or in Wordle the number to give `answer`. */
  @property({ converter: asNumber }) puzzle: number | undefined;
  /** In a word game, an editor's words by date: the address of a CSV file, or the `days` of `parseCalendar`. It implies `daily`. */
  @property({ converter: asText, hasChanged: differs }) calendar:
    string | Calendar['days'] | undefined;
  /** Where the day changes at midnight, such as `Europe/Madrid`. The default is the player's zone. */
  @property({ attribute: 'time-zone', converter: asText }) timeZone: string | undefined;
  /** The date of day 0. The default is `2026-01-01`. */
  @property({ converter: asText }) epoch: string | undefined;
  /** The address of a `puzzleHandler`, which then holds the words, the rules and the games. The memory grid takes none. */
  @property({ converter: asText }) server: string | undefined;
  /** In a word game, lets a player send a link to this page with a word and a clue of their own. */
  @property({ type: Boolean }) challenges = false;
  /** What to leave out of a puzzle: any of `games`, `help`, `give-up`, `sound`, `statistics` and `free-play`. */
  @property({ converter: asList, hasChanged: differs }) without:
    readonly PuzzleFeature[] | undefined;
  /** The first words of a shared result. The default is `Recreo`. */
  @property({ attribute: 'share-title', converter: asText }) shareTitle: string | undefined;
  /** The link under a shared result. */
  @property({ attribute: 'share-url', converter: asText }) shareUrl: string | undefined;
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;

  /** The puzzles under the present options. `null` while they load, and where the element is no puzzle. */
  protected source: PuzzleSource | null = null;
  @state() private screen: PuzzleScreen = 'game';
  @state() private kind: PuzzleContext['kind'] = 'daily';
  private readonly challenger = new Challenges(
    () => this.shell,
    () => this.readPuzzle(true),
  );
  private needsMargin = false;
  /** The word that an exercise was on at the last update. */
  private round: number | undefined;
  private readonly midnight = new Midnight(
    this,
    () => (this.source?.current?.day === null ? undefined : this.source?.days.untilTomorrowMs),
    (hasReturned) => this.source?.catchUp(hasReturned),
  );

  /** @param catalogue - All that the element says, with `puzzleMessages` among it. */
  constructor(
    catalogue: Catalogue<Key | PuzzleKey>,
    private readonly extras: PuzzleLook<View, Key>,
    private readonly sources: PuzzleSources,
  ) {
    super(catalogue);
  }

  /** Whether the options ask for a puzzle. An element with no other way to play says that they always do. */
  protected get isPuzzle(): boolean {
    const { daily, puzzle, calendar, server, challenger } = this;
    return daily || challenger.current !== null || (puzzle ?? calendar ?? server) !== undefined;
  }

  /** How to show the words and clues of an exercise's mark. */
  protected get clues(): ClueOptions {
    return {};
  }

  /** The properties that set the rules, and so have no effect beside `server`. */
  protected get ruleOptions(): readonly string[] {
    return [];
  }

  /** A pause covers only the board, so that a form stays as it is while the player is in another tab. */
  protected override get isCovered(): boolean {
    return super.isCovered && this.screen === 'game' && !this.source?.current?.waits;
  }

  /**
   * Asks the `server` again, after a log-in, a log-out or a subscription. If the locked day that the
   * player last asked for is open now, it opens.
   */
  refresh(): void {
    this.source?.refresh?.();
  }

  /**
   * What the options make of the puzzle in the page, or `null` while something is loading.
   *
   * @param isChallenge - Whether its word is another player's, whose clue shows from the start.
   */
  protected abstract readPuzzle(isChallenge: boolean): PageSetup | null;

  /** Draws the element while it is no puzzle. */
  protected renderOwn(): TemplateResult {
    return waitingScreen(this.ui);
  }

  /** What a coach says during play. */
  protected renderAdvice(): unknown {
    return nothing;
  }

  /** Makes the element's lifecycle. Of the hooks in `own`, `read` and `first` serve only while it is no puzzle. */
  protected lifecycleFor<Setup>(
    description: Omit<GameDescription<Action, View, Event, string, never>, 'board' | 'progress'>,
    own: Partial<Hooks<Action, View, Event, Setup>> &
      Pick<Hooks<Action, View, Event, Setup>, 'board'>,
  ): Lifecycle<Action, View, Event, Setup> {
    this.needsMargin = description.needsMargin ?? false;
    return new Lifecycle(this, this.ui, description, {
      ...own,
      options: [...OPTIONS, ...(own.options ?? [])],
      openStored: this.sources.page?.openStored ?? null,
      read: (changed) => (this.readSource() ? null : (own.read?.(changed) ?? null)),
      first: (setup, changed) =>
        (this.source?.first(changed) as Plan<Action, View, Event> | null | undefined) ??
        own.first?.(setup, changed) ??
        null,
      externalPuzzle: () => this.source?.externalPuzzle() ?? null,
      outcomes: () => this.source?.current?.exercise?.progress.history,
      opened: () => {
        this.opened();
        own.opened?.();
      },
      hear: (view, events) => {
        this.hear(events);
        own.hear?.(view, events);
      },
    });
  }

  /** Starts the clock of a puzzle that waits for its player. */
  protected startPuzzle(): void {
    const start = (): void => {
      if (this.source?.current?.waits) this.source.current.start?.();
    };
    if (this.source) start();
    else void this.updateComplete.then(start);
  }

  /** Goes to a screen. A clock that the element runs stops while the board is out of sight. */
  protected showScreen(screen: PuzzleScreen): void {
    const { source, ui } = this;
    const { own } = this.lifecycle;
    this.screen = screen;
    this.challenger.link = undefined;
    ui.announcer.notify('');
    if (own?.hasDeadline && !source?.current?.waits) own[screen === 'game' ? 'resume' : 'pause']();
    source?.shown?.(screen);
    const exercise = source?.current?.exercise;
    if (screen === 'mark' && exercise) ui.announcer.say(describeExercise(ui, exercise.result));
  }

  /** Gives a key to the board, or with Escape goes back to it. */
  protected override press(key: string): boolean {
    const { screen, context } = this;
    if (screen !== 'game') {
      if (screen === 'mark' || key !== 'Escape') return false;
      this.showScreen('game');
      return true;
    }
    const { exercise, earlierResult, waits } = context?.current ?? {};
    if (context && key === 'Enter' && exercise && exercise.progress.stage !== 'playing') {
      context.goOn();
      return true;
    }
    return !earlierResult && !waits && super.press(key);
  }

  /** Draws the screen that the player is on. */
  protected renderScreen(): TemplateResult {
    const { ui, source, screen, context } = this;
    if (screen === 'challenge') return this.challenger.render();
    if (!source) return this.isPuzzle ? waitingScreen(ui) : this.renderOwn();
    return source.draw(this.shell, context);
  }

  private get shell(): Shell {
    return {
      host: this,
      ui: this.ui,
      lifecycle: this.lifecycle as Shell['lifecycle'],
      preferences: new PuzzlePreferences(this.lifecycle.store),
      watchMidnight: () => this.midnight.watch(),
      screen: () => this.screen,
      isIdle: () => this.screen === 'game' && !this.lifecycle.board?.hasDraft,
      show: (screen) => this.showScreen(screen),
      offers: (feature) => !this.without?.includes(feature),
    };
  }

  private get context(): PuzzleContext | null {
    const { source, extras: look, challenger, shell } = this;
    const { game, board } = this.lifecycle;
    const current = source?.current;
    if (!source || !current || !game || !board) return null;
    const textToShare = (): string => {
      const { shareTitle: title, shareUrl: url } = this;
      const options = { title, url, puzzle: current.day, hinted: current.isHinted };
      const shared = current.shared ?? { headline: '', squares: '' };
      return look.share?.(game.view, options) ?? sharedText(shared, options);
    };
    // Where nothing can share or copy, the text is shown for the player to copy.
    const shareResult = async (): Promise<void> => {
      if (!(await share(shell, textToShare()))) this.screen = 'share';
    };
    return {
      ...shell,
      look: look as PuzzleContext['look'],
      source,
      current,
      game,
      board,
      needsMargin: this.needsMargin,
      kind: this.kind,
      hasChallenges: this.challenges,
      leaveChallenge: challenger.current ? challenger.leave : undefined,
      clues: this.clues,
      advice: () => this.renderAdvice(),
      chooseKind: (kind) => (this.kind = kind),
      back: () => this.showScreen('game'),
      goOn: () =>
        game.result.over ? this.showScreen('mark') : game.send({ type: 'continue' } as Action),
      share: () => void shareResult(),
      textToShare,
    };
  }

  /** Returns whether the element is a puzzle. */
  private readSource(): boolean {
    const { server, sources, shell, challenger, source: before } = this;
    before?.close?.();
    this.source = challenger.current = null;
    this.checkOptions();
    if (this.challenges) challenger.read();
    if (!this.isPuzzle) return false;

    const { challenge = null, setup = null } = this.challenger.current ?? {};
    if (server !== undefined && !challenge) {
      this.source = sources.server?.source(shell) ?? null;
      if (this.source && !this.challenges) warnOfIgnored(this, this.ruleOptions);
      return true;
    }
    const page = challenge ? setup : this.readPuzzle(false);
    this.source = (page && sources.page?.source(shell, page, challenge, before)) ?? null;
    return true;
  }

  private checkOptions(): void {
    const { puzzle, server, challenges, sources } = this;
    checkOption(Number.isSafeInteger(puzzle ?? 0), 'puzzle', 'an integer', puzzle);
    checkOption(
      server === undefined || Boolean(sources.server),
      'server',
      'none for this game',
      server,
    );
    checkOption(!challenges || Boolean(sources.page), 'challenges', 'none in this script', true);
    checkFeatures(this.without);
  }

  private opened(): void {
    this.source?.opened();
    const { exercise, session, day } = this.source?.current ?? {};
    this.screen = exercise && session?.result.over ? 'mark' : 'game';
    this.kind = day === null ? 'free' : 'daily';
    this.round = exercise?.progress.round;
    this.midnight.watch();
  }

  private hear(events: readonly Event[]): void {
    const { source, ui, extras: look, shell } = this;
    source?.hear(events);
    const { exercise, session } = source?.current ?? {};
    const hasEnded = exercise ? exercise.progress.stage !== 'playing' : session?.result.over;
    if (hasEnded && events.length > 0 && this.screen === 'give-up') this.screen = 'game';
    if (exercise && exercise.progress.round !== this.round) {
      ui.announcer.say(
        ui.t('word-of', { round: exercise.progress.round, rounds: exercise.progress.rounds }),
      );
      this.lifecycle.board?.introduce?.();
    }
    this.round = exercise?.progress.round;
    const isCheered = events.some((event) => look.cheers?.(event));
    if (isCheered && shell.offers('sound') && !shell.preferences.current.muted) playFanfare();
  }
}
