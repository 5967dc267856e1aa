import { RecreoError, type StatisticsSummary } from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import type { DayState, PuzzleArchive, PuzzlePlayer } from '@recreo/core/puzzles';
import { connectPuzzles, RetryingRequest } from '@recreo/core/remote';
import { storageFor, type RecreoStorage } from '../../storage/element-storage.js';
import type { Days } from '../dates.js';
import { RECENT_DAYS } from '../games-screen.js';
import { drawPuzzle } from '../screens.js';
import {
  remind,
  type OpenGame,
  type PuzzleScreen,
  type PuzzleSource,
  type Shell,
  type Trouble,
} from '../source.js';
import { Connection, troubleOf, type Served } from './connection.js';
import { Presence } from './presence.js';
import { ServerGame } from './server-game.js';

/** The moves that wait for the server outlast a reload, unless the page stores nothing. */
function storageOf({ host }: Shell): RecreoStorage | undefined {
  try {
    return storageFor(host.storage ?? 'local');
  } catch {
    return undefined;
  }
}

/** The puzzles of a `puzzleHandler`, which holds the words, the rules and the player's games. */
export class ServerSource implements PuzzleSource {
  readonly draw = drawPuzzle;
  readonly hasDates = true;
  current: OpenGame | null = null;
  private game: ServerGame | null = null;
  private readonly player: PuzzlePlayer<unknown, unknown, unknown>;
  private readonly connection: Connection;
  private readonly presence: Presence;
  /** What the screen in view needs of the server: the past days, or a review. */
  private readonly details: RetryingRequest;
  private archive: PuzzleArchive['days'] = [];
  /** The choices of mode that are on their way. */
  private choosing: string[] = [];
  private announced: Trouble | undefined;

  constructor(
    private readonly shell: Shell,
    address: string,
  ) {
    this.player = connectPuzzles(address, { storage: storageOf(shell) });
    this.connection = new Connection(shell, this.player, () => this.changed());
    this.details = new RetryingRequest(() => this.changed());
    this.presence = new Presence(shell.host, {
      onArrive: () => this.connection.openFirst(),
      onWake: () => this.catchUp(false),
      onLeave: () => {
        this.stop();
        shell.lifecycle.open(null);
      },
    });
  }

  get isFixed(): boolean {
    return this.shell.host.puzzle !== undefined;
  }

  get days(): Days {
    return this.connection.days;
  }

  get modes(): readonly string[] {
    return (this.latest?.modes ?? []) as readonly string[];
  }

  get mode(): string | null {
    return this.choosing.at(-1) ?? this.latest?.mode ?? null;
  }

  get canChooseMode(): boolean {
    return this.latest?.canChooseMode ?? false;
  }

  get firstGrade(): number {
    return this.latest?.firstGrade ?? 0;
  }

  get hasStatistics(): boolean {
    return this.game !== null;
  }

  get isWaiting(): boolean {
    return [this.connection.opening, this.details].some(({ state }) => state !== 'settled');
  }

  get trouble(): PuzzleSource['trouble'] {
    const { served, opening, refusal } = this.connection;
    if ([served?.status, opening.state, this.details.state].includes('offline'))
      return ['offline', ''];
    // While a game opens, a refusal of the last one is being dealt with.
    const error = served ? opening.state === 'settled' && served.error : refusal;
    if (!(error instanceof RecreoError)) return undefined;
    const isLate = error.code === 'locked' && this.game?.isYesterdays;
    return [isLate ? 'too-late' : troubleOf(error), error.message];
  }

  stateOf(day: number): DayState {
    return this.archive.find((each) => each.day === day)?.state ?? 'new';
  }

  summary(kind: 'daily' | 'free'): StatisticsSummary {
    return (this.latest as Served['latest']).statistics[kind];
  }

  request(day: number | null): void {
    const { connection, shell, mode, game } = this;
    if (!shell.lifecycle.ask({ ...(mode && { mode }), puzzle: day })) return;
    // A page's session may have been in the way of the first game.
    shell.host.addController(this.presence);
    const isOpen = game?.day === day && (day !== null || !game.session.result.over);
    if (isOpen) shell.show('game');
    else connection.request(day);
  }

  chooseMode(mode: string): void {
    this.choosing.push(mode);
    void Promise.resolve(this.connection.served?.chooseMode(mode)).then(() => {
      this.choosing.shift();
      this.changed();
    });
    this.changed();
  }

  retry(): void {
    const { puzzle } = this.shell.host;
    if (puzzle === undefined || this.game) this.refresh();
    else this.connection.request(puzzle);
  }

  /** There is no game until the server has answered. */
  first(): null {
    this.shell.host.addController(this.presence);
    return null;
  }

  externalPuzzle(): number | null {
    return this.shell.host.puzzle ?? null;
  }

  opened(): void {
    const { lifecycle, ui } = this.shell;
    const { session, isExternal, detail } = lifecycle;
    const { served } = this.connection;
    const game = served && new ServerGame(served, this.days, this.isFixed);
    this.details.drop();
    this.archive = [];
    this.game = game;
    this.current =
      session && isExternal
        ? { session, day: detail.puzzle, isExternal, isYesterdays: false }
        : game;
    this.readTotals();
    if (!game || served.result.over) return;
    const isLeft = game.wasToday && game.isUntouched && served.latest.isYesterdayUnfinished;
    remind(ui, this, served.view, isLeft);
  }

  hear(events: readonly unknown[]): void {
    const { game } = this;
    // The line over the board says why, and trying again would not help.
    if (this.trouble?.[0] === 'too-late') this.shell.ui.announcer.notify('');
    if (!game?.totals) this.readTotals();
    if (!game || events.every((event) => fieldsOf(event).type === 'rejected')) return;
    this.connection.remember(game.session.result.over || game.wasToday ? undefined : game.day);
  }

  catchUp(hasReturned: boolean): void {
    const { connection, shell, game } = this;
    if (!this.presence.isInPage) return;
    const isOver = hasReturned && game?.session.result.over;
    const givesWay = (): boolean =>
      Boolean(isOver) || (game?.isUntouched === true && shell.isIdle());
    if (game?.isYesterdays && givesWay()) connection.openToday(givesWay);
    else connection.refresh();
    this.readDetails(shell.screen());
  }

  refresh(): void {
    this.catchUp(false);
    this.connection.retryLockedDay();
  }

  /** A player who goes to another screen no longer waits for the game that they asked for. */
  shown(screen: PuzzleScreen): void {
    if (screen === 'game') this.connection.forgetLockedDay();
    if (screen === 'statistics') this.readTotals();
    this.connection.stopWaiting();
    this.readDetails(screen);
  }

  close(): void {
    this.shell.host.removeController(this.presence);
    this.stop();
  }

  private get latest(): Served['latest'] | undefined {
    return this.connection.served?.latest;
  }

  private stop(): void {
    this.presence.stop();
    this.details.drop();
    this.connection.close();
  }

  private changed(): void {
    const [trouble] = this.trouble ?? [];
    const { announcer, t, requestUpdate } = this.shell.ui;
    const news = trouble ?? (this.announced === 'offline' && 'online');
    if (news && news !== this.announced) announcer.say(t(news));
    this.announced = trouble;
    requestUpdate();
  }

  /** Totals are optional, so a failure is not shown. The next update asks again. */
  private readTotals(): void {
    const { game } = this;
    if (!game?.session.result.over || game.day === null) return;
    this.player.totals(game.day).then(
      (totals) => {
        game.totals = totals.finished > 0 ? totals : null;
        this.changed();
      },
      () => undefined,
    );
  }

  private readDetails(screen: PuzzleScreen): void {
    const { details, shell, game, player } = this;
    const { today } = this.days;
    const refused = (): void => {
      if (screen === 'review') shell.show('game');
      shell.ui.announcer.notify(shell.ui.t('refused'));
    };
    if (screen === 'games' && !this.isFixed && today > 0) {
      const read = () => player.archive(Math.max(0, today - RECENT_DAYS), today - 1);
      details.ask(read, ({ days }) => (this.archive = days), refused);
    } else if (screen === 'review' && game && !game.reviewed) {
      details.ask(game.session.review, (reviews) => (game.reviewed = reviews), refused);
    } else details.drop();
  }
}
