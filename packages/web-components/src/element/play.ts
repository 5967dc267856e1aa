import type { Listener, Playable } from '@recreo/core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A game that an element started, and must therefore stop. */
export interface OwnPlayable<Action, View, Event> extends Playable<Action, View, Event> {
  dispose(): void;
}

/**
 * Holds the game that an element draws. It listens while the element is in a page, and stops the
 * game's time while nobody can see it.
 */
export class Play<Action, View, Event> implements ReactiveController {
  session: Playable<Action, View, Event> | null = null;
  private own: OwnPlayable<Action, View, Event> | null = null;
  private unsubscribe: (() => void) | undefined;
  /** A game that someone else paused is not resumed from here. */
  private isHolding = false;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly listener: Listener<View, Event>,
  ) {
    host.addController(this);
  }

  /** Whether the game is one that the host page gave. */
  get isHosted(): boolean {
    return this.session !== null && this.own === null;
  }

  run(own: OwnPlayable<Action, View, Event> | null): void {
    this.use(own, own);
  }

  show(hosted: Playable<Action, View, Event> | null): void {
    this.use(hosted, null);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.follow);
    this.follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.follow);
    this.follow();
  }

  private use(session: typeof this.session, own: typeof this.own): void {
    this.unsubscribe?.();
    this.own?.dispose();
    if (this.isHolding) this.session?.resume?.();
    Object.assign(this, {
      session,
      own,
      unsubscribe: undefined,
      isHolding: false,
    });
    this.follow();
    this.host.requestUpdate();
  }

  private readonly follow = (): void => {
    const { session, host } = this;
    if (!session) return;
    if (host.isConnected) this.unsubscribe ??= session.subscribe(this.listener);

    // A host's game may well go on without this element.
    const shouldHold = host.isConnected ? document.hidden : this.own !== null;
    if (shouldHold && !session.paused) {
      this.isHolding = true;
      session.pause?.();
    } else if (!shouldHold && this.isHolding) {
      this.isHolding = false;
      session.resume?.();
    }

    if (host.isConnected) return;
    this.unsubscribe?.();
    this.unsubscribe = undefined;
  };
}
