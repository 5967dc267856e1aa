import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Calls back when the day changes, and when the page is seen again, as a timer may have slept. */
export class Midnight implements ReactiveController {
  private timer: number | undefined;
  private page: Document | undefined;

  /** @param untilMs - The time to the next day, or `undefined` if it is of no interest. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly untilMs: () => number | undefined,
    private readonly onDay: (hasReturned: boolean) => void,
  ) {
    host.addController(this);
  }

  /** To be called when `untilMs` has another answer. */
  watch(): void {
    clearTimeout(this.timer);
    const delay = this.host.isConnected ? this.untilMs() : undefined;
    if (delay !== undefined) this.timer = setTimeout(() => this.tell(false), delay);
  }

  hostConnected(): void {
    this.page = this.host.ownerDocument;
    this.page.addEventListener('visibilitychange', this.onVisibility);
    this.watch();
  }

  hostDisconnected(): void {
    this.page?.removeEventListener('visibilitychange', this.onVisibility);
    this.watch();
  }

  private tell(hasReturned: boolean): void {
    this.watch();
    this.onDay(hasReturned);
    this.host.requestUpdate();
  }

  private readonly onVisibility = (): void => {
    if (!this.page?.hidden) this.tell(true);
  };
}
