import { RecreoError } from '@recreo/core';
import type { PuzzleDays } from '@recreo/core/puzzles';
import type { WordleUpdate } from '@recreo/core/server';
import { emit } from '../../element/events.js';
import { isoDateOf } from '../dates.js';
import type { WordlePreferences } from '../preferences.js';
import type { ScreenKey } from '../screen-messages.js';
import type { Shell } from '../source.js';
import { hasDays, isRefusal, type Refusal } from './client.js';
import { RetryingRequest, type Read } from './retrying-request.js';
import { dayIn, ServedPuzzle } from './served-puzzle.js';
import { ServerDays } from './server-days.js';
import { troubleOf } from './trouble.js';

export interface ServerOptions {
  readonly server: string | undefined;
  readonly puzzle: number | undefined;
}

/** Decides which of the server's puzzles is on the board, and opens it. */
export class Connection {
  readonly days = new ServerDays();
  readonly opening: RetryingRequest;
  served: ServedPuzzle | null = null;
  /** Why there is no puzzle. */
  refusal: Refusal | undefined;
  /** The locked day that the player last asked for, unless they have played on since. */
  private lockedDay: number | undefined;
  /** Whether the puzzle on the board is no longer this player's to play. */
  private isOutdated = false;

  constructor(
    private readonly host: HTMLElement & ServerOptions,
    private readonly shell: Shell<ScreenKey>,
    private readonly onChange: () => void,
  ) {
    this.opening = new RetryingRequest(host, onChange);
  }

  /** Opens the host's puzzle; or today's, unless the player was after another earlier today. */
  openFirst(): void {
    const { server, puzzle } = this.host;
    if (server === undefined) return;
    if (puzzle !== undefined) {
      // The host hears of a lock once, and not each time that the tab comes back.
      this.open((read) => read({ puzzle }), this.refusal ? null : puzzle);
      return;
    }
    this.open(async (read) => {
      const todays = await read<WordleUpdate>();
      const { unfinished } = this.preferences;
      const isOffered = unfinished?.day !== null || this.shell.offers('free-play');
      if (unfinished?.on !== todays.today || !isOffered) return todays;
      return (await this.readIfOpen(read, unfinished.day)) ?? todays;
    });
  }

  /** Opens what the player asks for: a day, or with `null` free play. */
  request(day: number | null): void {
    this.remember(undefined);
    this.opening.ask(
      (read) => read<WordleUpdate>({ puzzle: day ?? 'free' }),
      (update) => this.show(update),
      (refusal) => {
        this.notOpened(refusal, day);
        this.replaceOutdated();
      },
    );
  }

  /** Gives up on the puzzle that is being opened, unless the one on the board cannot stay. */
  stopWaiting(): void {
    this.opening.drop();
    this.replaceOutdated();
  }

  /** @param isStillWanted - Asked when the answer comes, as the player may have begun to type. */
  openToday(isStillWanted: () => boolean): void {
    this.opening.ask(
      (read) => read<WordleUpdate>(),
      (update) => (isStillWanted() ? this.show(update) : this.replaceOutdated()),
      () => this.refresh(),
    );
  }

  /** Asks how the open puzzle stands, and again for whatever is still unanswered. */
  refresh(): void {
    if (this.opening.state !== 'settled') this.opening.hurry();
    else if (!this.served) this.openFirst();
    this.served?.remote.refresh();
  }

  /** Opens the locked day that was last asked for, if it is open now. */
  retryLockedDay(): void {
    const { lockedDay: puzzle, served } = this;
    if (puzzle === undefined || !served) return;
    this.opening.ask(
      (read) => read<WordleUpdate>({ puzzle }),
      (update) => this.show(update),
      () => served.remote.refresh(),
    );
  }

  setDays(days: Partial<PuzzleDays>): void {
    if (hasDays(days)) this.days.set(days);
    this.shell.watchMidnight();
  }

  /** Notes the puzzle that a reload should come back to: a day, `null` for free play, or none. */
  remember(day: number | null | undefined): void {
    const unfinished = day === undefined ? null : { day, on: this.days.today };
    this.lockedDay = undefined;
    if (this.host.puzzle === undefined && (unfinished ?? this.preferences.unfinished))
      this.preferences.unfinished = unfinished;
  }

  close(): void {
    this.opening.drop();
    this.served?.close();
    this.served = null;
    this.isOutdated = false;
  }

  private get preferences(): WordlePreferences {
    return this.shell.preferences;
  }

  /** For a puzzle that the player has not just asked for, so that a lock on it is no news. */
  private async readIfOpen(read: Read, day: number | null): Promise<WordleUpdate | null> {
    try {
      return await read({ puzzle: day ?? 'free' });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (day !== null) this.lockedDay = day;
      return null;
    }
  }

  private open(request: (read: Read) => Promise<WordleUpdate>, day: number | null = null): void {
    this.opening.ask(
      request,
      (update) => this.show(update),
      (refusal) => this.notOpened(refusal, day),
    );
  }

  private notOpened(refusal: Refusal, day: number | null): void {
    const { announcer, t } = this.shell.ui;
    if (this.served) announcer.notify(t(troubleOf(refusal)));
    else this.refusal = refusal;
    this.report(refusal, day);
  }

  /** A puzzle that is already being opened goes first, as it replaces this one too. */
  private replaceOutdated(): void {
    const { served } = this;
    if (!served || !this.isOutdated || this.opening.state !== 'settled') return;
    this.open(async (read) => (await this.readIfOpen(read, served.day)) ?? read());
  }

  /** @param day - The day that was asked for, if the host should hear that it is locked. */
  private report(refusal: Refusal, day: number | null): void {
    const { host, days } = this;
    const trouble = troubleOf(refusal);
    this.setDays(refusal.body);
    if (trouble === 'refused') {
      const error = new RecreoError('invalid-options', `options.server: ${refusal.message}`);
      emit(host, 'recreo-error', { error });
    }
    if (trouble !== 'locked' || day === null) return;
    // A paywall may well leave the page, and come back to it.
    this.remember(day);
    this.lockedDay = day;
    emit(host, 'recreo-locked', { game: 'wordle', puzzle: day, date: isoDateOf(days, day) });
  }

  private show(update: WordleUpdate): void {
    const { host, shell, days } = this;
    const isSame = this.served?.isAbout(update);
    this.setDays(update);
    // A reload comes back only to what is half-played. A first guess has it remembered again.
    const isHalfPlayed = update.view.rows.length > 0 && !update.result.over;
    if (dayIn(update) === this.preferences.unfinished?.day && !isHalfPlayed)
      this.remember(undefined);
    if (isSame) {
      this.isOutdated = false;
      this.refresh();
      return;
    }
    this.close();
    this.refusal = undefined;
    const isFixed = host.puzzle !== undefined;
    const served: ServedPuzzle = new ServedPuzzle(host.server as string, update, days, isFixed, {
      onUpdate: (next) => this.setDays(next),
      onRefusal: (refusal, wasMove) => this.refused(served, refusal, wasMove),
      onStatus: this.onChange,
    });
    this.served = served;
    shell.lifecycle.follow(served.session, served.day);
  }

  private refused({ day }: ServedPuzzle, refusal: Refusal, wasMove: boolean): void {
    const { code } = refusal.body;
    // After a log-out, the day that is on the board may be locked.
    const isGone = code === 'locked' && !wasMove && !this.shell.lifecycle.board?.hasDraft;
    if (code !== 'other-player' && code !== 'game-replaced' && !isGone) {
      this.report(refusal, wasMove ? day : null);
    } else if (this.host.puzzle !== undefined) {
      this.close();
      this.shell.lifecycle.open(null);
      this.openFirst();
    } else {
      this.isOutdated = true;
      this.replaceOutdated();
    }
  }
}
