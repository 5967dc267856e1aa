import { dayDate, RecreoError } from '@recreo/core';
import { fieldsOf, type Unfinished } from '@recreo/core/local';
import type { OpenPuzzle, PuzzleAsked, PuzzleDays, PuzzlePlayer } from '@recreo/core/puzzles';
import { RetryingRequest } from '@recreo/core/remote';
import { emit } from '../../element/events.js';
import type { Shell, Trouble } from '../source.js';
import { ServerDays } from './server-days.js';

/** A game on the server. */
export type Served = OpenPuzzle<unknown, unknown, unknown>;
type Open = (asked?: PuzzleAsked) => Promise<Served>;

/** `null` in free play. */
export const dayIn = ({ puzzle }: Served): number | null =>
  typeof puzzle === 'number' ? puzzle : null;

const isHalfPlayed = ({ latest, pending, result }: Served): boolean =>
  (latest.isBegun || pending.length > 0) && !result.over;

/** Other refusals need the site's developer, so the player gets one message for them all. */
export const troubleOf = ({ code }: RecreoError): Trouble =>
  code === 'no-cookie' || code === 'locked' || code === 'future-day' ? code : 'refused';

/** Decides which of the server's games is on the board, and opens it. */
export class Connection {
  readonly days = new ServerDays();
  readonly opening: RetryingRequest;
  served: Served | null = null;
  /** Why there is no game. */
  refusal: RecreoError | undefined;
  /** The locked day that the player last asked for, unless they have gone back to the board since. */
  private lockedDay: number | undefined;
  /** Whether the game on the board is no longer this player's to play. */
  private isOutdated = false;

  constructor(
    private readonly shell: Shell,
    private readonly player: PuzzlePlayer<unknown, unknown, unknown>,
    private readonly onChange: () => void,
  ) {
    this.opening = new RetryingRequest(onChange);
  }

  /** Opens the page's puzzle; or today's, unless the player was after another earlier today. */
  openFirst(): void {
    const { host, preferences, offers } = this.shell;
    const { puzzle } = host;
    if (puzzle !== undefined) {
      // The page hears of a lock once, and not each time that the tab comes back.
      this.open((open) => open(puzzle), this.refusal ? null : puzzle);
      return;
    }
    this.open(async (open) => {
      const todays = await open();
      const { detour } = preferences.current;
      if (detour?.on !== todays.latest.today || (detour.day === null && !offers('free-play')))
        return todays;
      const other = await this.ifOpen(open, detour.day);
      if (!other && detour.isWanted) this.lockedDay = detour.day ?? undefined;
      return other && (detour.isWanted ?? isHalfPlayed(other)) ? other : todays;
    });
  }

  /** Opens what the player asks for: a day, or with `null` free play. */
  request(day: number | null): void {
    this.remember(undefined);
    this.ask(
      (open) => open(day ?? 'free'),
      (refusal) => {
        this.notOpened(refusal, day);
        this.replaceOutdated();
      },
    );
  }

  /** Gives up on the game that is being opened, unless the one on the board cannot stay. */
  stopWaiting(): void {
    this.opening.drop();
    this.replaceOutdated();
  }

  /** @param isStillWanted - Asked when the answer comes, as the player may have begun to type. */
  openToday(isStillWanted: () => boolean): void {
    this.ask(
      (open) => open(),
      () => this.refresh(),
      isStillWanted,
    );
  }

  /** Asks how the open game stands, and again for whatever is still unanswered. */
  refresh(): void {
    if (this.opening.state !== 'settled') this.opening.hurry();
    else if (!this.served) this.openFirst();
    this.served?.refresh();
  }

  /** Opens the locked day that was last asked for, if it is open now. */
  retryLockedDay(): void {
    const { lockedDay, served } = this;
    if (lockedDay !== undefined && served)
      this.ask(
        (open) => open(lockedDay),
        () => served.refresh(),
      );
  }

  /** For a player who has declined to unlock it. */
  forgetLockedDay(): void {
    if (this.shell.preferences.current.detour?.isWanted) this.remember(undefined);
    this.lockedDay = undefined;
  }

  /** Notes the game that a reload should come back to: a day, `null` for free play, or none. */
  remember(day: number | null | undefined, more: Partial<Unfinished> = {}): void {
    const { host, preferences } = this.shell;
    this.lockedDay = undefined;
    if (host.puzzle === undefined)
      preferences.remember(day === undefined ? null : { day, on: this.days.today, ...more });
  }

  /** The moves that are still on their way are delivered all the same. */
  close(): void {
    this.opening.drop();
    this.served?.leave();
    this.served = null;
    this.isOutdated = false;
  }

  /** A request may open several games. All but the one that it returns are closed. */
  private ask(
    request: (open: Open) => Promise<Served>,
    onRefusal: (refusal: RecreoError) => void,
    isWanted = (): boolean => true,
  ): void {
    const opened: Served[] = [];
    const leaveOthers = (): void => {
      for (const game of opened.splice(0)) if (game !== this.served) game.leave();
    };
    const openWith = (signal: AbortSignal): Open => {
      signal.addEventListener('abort', leaveOthers);
      return async (asked) => {
        const game: Served = await this.player.open(asked, {
          signal,
          onStatus: this.onChange,
          onRefusal: (error, wasMove) => this.refused(game, error as RecreoError, wasMove),
        });
        opened.push(game);
        return game;
      };
    };
    this.opening.ask(
      (signal) => request(openWith(signal)),
      (game) => {
        if (isWanted()) this.show(game);
        else this.replaceOutdated();
        leaveOthers();
      },
      onRefusal,
    );
  }

  private open(request: (open: Open) => Promise<Served>, day: number | null = null): void {
    this.ask(request, (refusal) => this.notOpened(refusal, day));
  }

  /** For a game that the player has not just asked for, so a lock on it is not reported. */
  private async ifOpen(open: Open, day: number | null): Promise<Served | null> {
    try {
      return await open(day ?? 'free');
    } catch (error) {
      if (error instanceof RecreoError && troubleOf(error) !== 'refused') return null;
      throw error;
    }
  }

  private setDays(days: Partial<PuzzleDays>): void {
    if (days.today !== undefined) this.days.set(days as PuzzleDays);
    this.shell.watchMidnight();
  }

  private notOpened(refusal: RecreoError, day: number | null): void {
    const { announcer, t } = this.shell.ui;
    if (this.served) announcer.notify(t(troubleOf(refusal)));
    else this.refusal = refusal;
    this.report(refusal, day);
    this.onChange();
  }

  /**
   * Whoever has logged in gets this same game only if they have begun it, as a guest. A game that is
   * already being opened goes first, as it replaces this one too.
   */
  private replaceOutdated(): void {
    const { served } = this;
    if (!served || !this.isOutdated || this.opening.state !== 'settled') return;
    this.open(async (open) => {
      const same = await this.ifOpen(open, dayIn(served));
      const stays = same && (same.latest.isBegun || same.latest.player === served.latest.player);
      return stays || (same && dayIn(same) === same.latest.today) ? same : open();
    });
  }

  /** @param day - The day that was asked for, if the page should hear that it is locked. */
  private report(refusal: RecreoError, day: number | null): void {
    const { host, lifecycle } = this.shell;
    const trouble = troubleOf(refusal);
    this.setDays(fieldsOf(fieldsOf(refusal).body));
    if (trouble === 'refused') {
      const error = new RecreoError('invalid-options', `options.server: ${refusal.message}`);
      emit(host, 'recreo-error', { error });
    }
    if (trouble !== 'locked' || day === null) return;
    // A paywall may well leave the page, and come back to it.
    this.remember(day, { isWanted: true });
    this.lockedDay = day;
    const date = dayDate(day, this.days);
    emit(host, 'recreo-locked', { game: lifecycle.detail.game, puzzle: day, date });
  }

  private show(game: Served): void {
    const { served, shell } = this;
    const day = dayIn(game);
    let { latest } = game;
    this.setDays(latest);
    // A reload comes back only to what is half-played.
    if (isHalfPlayed(game) && day !== latest.today) this.remember(day);
    else if (day === shell.preferences.current.detour?.day) this.remember(undefined);
    if (served?.puzzle === game.puzzle && served.latest.player === latest.player) {
      this.isOutdated = false;
      this.refresh();
      return;
    }
    this.close();
    this.refusal = undefined;
    this.served = game;
    game.subscribe(() => {
      if (game === this.served && game.latest !== latest) this.setDays((latest = game.latest));
    });
    shell.lifecycle.follow(game, day);
  }

  private refused(game: Served, refusal: RecreoError, wasMove: boolean): void {
    const { code } = refusal;
    const { host, lifecycle } = this.shell;
    if (game !== this.served) return;
    // After a log-out, the day that is on the board may be locked.
    const isGone = code === 'locked' && !wasMove && !lifecycle.board?.hasDraft;
    if (code !== 'other-player' && code !== 'game-replaced' && !isGone) {
      this.report(refusal, wasMove ? dayIn(game) : null);
    } else if (host.puzzle !== undefined) {
      this.close();
      lifecycle.open(null);
      this.openFirst();
    } else {
      this.isOutdated = true;
      this.replaceOutdated();
    }
  }
}
