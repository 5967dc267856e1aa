import type { WordleAction, WordleEvent, WordleMode, WordleView } from '@recreo/core';
import { createRemote, type Remote } from '@recreo/core/remote';
import type { WordleUpdate } from '@recreo/core/server';
import type { OpenPuzzle, StatisticsKind } from '../source.js';
import { ask, isRefusal, Refusal, retryMs } from './client.js';
import type { ServerDays } from './server-days.js';

/** A choice of mode goes in line with the guesses, so that none overtakes it. */
type Move = WordleAction | { readonly type: 'mode'; readonly mode: WordleMode };

interface Listeners {
  /** Called with each answer, before the board hears of it. */
  onUpdate(update: WordleUpdate): void;
  onRefusal(refusal: Refusal, wasMove: boolean): void;
  onStatus(): void;
}

/** `null` in free play. */
export const dayIn = ({ puzzle }: WordleUpdate): number | null =>
  typeof puzzle === 'number' ? puzzle : null;

/** One player's game on the server, from opening it to opening another. */
export class ServedPuzzle implements OpenPuzzle {
  readonly remote: Remote<Move, WordleView, WordleEvent>;
  readonly day: number | null;
  readonly wasToday: boolean;
  readonly isHosted = false;
  readonly isHinted = false;
  statisticsKind: StatisticsKind;
  private listeners: Listeners | undefined;

  /** @param latest - The newest answer about it. */
  constructor(
    address: string,
    public latest: WordleUpdate,
    private readonly days: Pick<ServerDays, 'today'>,
    isFixed: boolean,
    listeners: Listeners,
  ) {
    const { player, puzzle, today } = latest;
    this.listeners = listeners;
    this.day = dayIn(latest);
    this.wasToday = !isFixed && puzzle === today;
    this.statisticsKind = this.day === null ? 'free' : 'daily';
    const send = (move: Move, id: string): Promise<WordleUpdate> => {
      const what = move.type === 'mode' ? { mode: move.mode } : { action: move, id };
      return this.take(ask(address, {}, { post: { player, puzzle, ...what } }), true);
    };
    this.remote = createRemote(
      { open: () => this.take(ask(address, { puzzle }), false), send, isRefusal, retryMs },
      latest,
      { onStatus: () => this.listeners?.onStatus() },
    );
  }

  /** The board takes a refusal, as any rejection that it does not know, for a move that failed. */
  get session(): OpenPuzzle['session'] {
    return this.remote as OpenPuzzle['session'];
  }

  get isYesterdays(): boolean {
    return this.wasToday && this.day !== this.days.today;
  }

  /** The player's mode, with a choice that is still on its way. */
  get mode(): WordleMode {
    return this.remote.pending.findLast((move) => move.type === 'mode')?.mode ?? this.latest.mode;
  }

  get isUntouched(): boolean {
    const { view, pending } = this.remote;
    return view.phase === 'playing' && view.rows.length + pending.length === 0;
  }

  /** An editor may put a word of another length in place of one that nobody has guessed at. */
  isAbout({ player, puzzle, view }: WordleUpdate): boolean {
    const { latest } = this;
    return (
      player === latest.player && puzzle === latest.puzzle && view.length === latest.view.length
    );
  }

  /** The moves that are still on their way are delivered first. */
  close(): void {
    const { remote } = this;
    const closeIfDone = (): void => {
      if (remote.pending.length === 0) remote.close();
    };
    this.listeners = undefined;
    remote.subscribe(closeIfDone);
    closeIfDone();
  }

  private async take(answer: Promise<WordleUpdate>, isMove: boolean): Promise<WordleUpdate> {
    try {
      const update = await answer;
      if (!this.isAbout(update)) throw new Refusal({ code: 'game-replaced' });
      if (update.seq >= this.latest.seq) this.latest = update;
      this.listeners?.onUpdate(update);
      return update;
    } catch (error) {
      if (isRefusal(error)) this.listeners?.onRefusal(error, isMove);
      throw error;
    }
  }
}
