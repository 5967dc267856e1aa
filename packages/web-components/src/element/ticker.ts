import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Draws the element again whenever a countdown that it shows reaches its next second. */
export class Ticker implements ReactiveController {
  private delay = Infinity;
  private timer: number | undefined;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  /** The seconds to show for a time left. Call it while rendering. */
  seconds(msLeft: number): number {
    if (msLeft <= 0) return 0;
    this.delay = Math.min(this.delay, msLeft % 1000 || 1000);
    return Math.ceil(msLeft / 1000);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    clearTimeout(this.timer);
    if (this.delay < Infinity && this.host.isConnected) {
      this.timer = setTimeout(() => this.host.requestUpdate(), this.delay);
    }
    this.delay = Infinity;
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}

/**
 * Whole seconds as `m:ss`, or as `h:mm:ss` from an hour up.
 *
 * @example
 * ```ts
 * import { clockText } from '@recreo/web-components/authoring';
 *
 * clockText(75); // '1:15'
 * ```
 */
export function clockText(seconds: number): string {
  const pair = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${pair(seconds / 60)}`;
  return `${minutes}:${pair(seconds)}`;
}
