import type { Clock } from '../clock.js';
import type { Update } from './types.js';

/** The newest of a game's updates, and an estimate of the server's time. */
export class LatestUpdate<View, Event> {
  private offset: number;

  constructor(
    public update: Update<View, Event>,
    private readonly clock: Clock,
  ) {
    this.offset = update.now - clock.now();
  }

  now(): number {
    return Math.floor(this.clock.now() + this.offset);
  }

  /** Forgets what earlier updates said of the time, as the game may have been paused since. */
  setTime({ now }: Update<View, Event>): void {
    this.offset = now - this.clock.now();
  }

  take(update: Update<View, Event>): void {
    const { seq, now, view, result } = this.update;
    if (update.seq < seq) return;
    const isRestarted = update.seq > seq && (update.now < now || update.now === 0);
    // Otherwise, the update that took least time to arrive tells the time best.
    if (isRestarted || update.now > this.now()) this.setTime(update);
    // A view keeps its identity until it changes. `seq` alone does not tell, since an editor may
    // correct a note between two moves.
    const isSame = update.seq === seq && JSON.stringify(update.view) === JSON.stringify(view);
    this.update = isSame ? { ...update, view, result } : update;
  }
}
