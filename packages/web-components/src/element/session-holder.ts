import type { Listener, Playable } from '@recreo/core';
import type { ReactiveControllerHost } from 'lit';

/** Listens to a session while its element is in a page, and stops its time while nobody sees it. */
export class SessionHolder<Action, View, Event> {
  /** The one that it holds. */
  session: Playable<Action, View, Event> | null = null;
  private own: { dispose(): void } | null = null;
  private unsubscribe: (() => void) | undefined;
  /** A game that someone else paused is not resumed from here. */
  private hasPaused = false;
  private page: Document | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly listener: Listener<View, Event>,
  ) {
    host.addController(this);
  }

  /**
   * Holds a session, in place of any other.
   *
   * @param own - `session`, if the element started it and must therefore dispose of it.
   */
  hold(session: typeof this.session, own: typeof this.own = null): void {
    this.stopListening();
    this.own?.dispose();
    if (this.hasPaused) this.session?.resume?.();
    Object.assign(this, { session, own, hasPaused: false });
    this.follow();
    this.host.requestUpdate();
  }

  /** @internal */
  hostConnected(): void {
    this.page = this.host.ownerDocument;
    this.page.addEventListener('visibilitychange', this.follow);
    this.follow();
  }

  /** @internal */
  hostDisconnected(): void {
    this.page?.removeEventListener('visibilitychange', this.follow);
    this.follow();
  }

  private stopListening(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
  }

  private readonly follow = (): void => {
    const { session, host } = this;
    if (!session) return;
    if (host.isConnected) this.unsubscribe ??= session.subscribe(this.listener);

    // A page's game may well go on without this element.
    const isUnseen = host.isConnected ? host.ownerDocument.hidden : this.own !== null;
    if (isUnseen && !session.paused) {
      this.hasPaused = true;
      session.pause?.();
    } else if (!isUnseen && this.hasPaused) {
      this.hasPaused = false;
      session.resume?.();
    }
    if (!host.isConnected) this.stopListening();
  };
}
