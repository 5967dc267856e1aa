import type { ReactiveController } from 'lit';

/** A computer's window stays visible while its player moves on their phone, so `focus` counts too. */
const WAKING = ['online', 'focus'];

interface Listeners {
  onArrive(): void;
  /** Called when the network is back, or the player is. */
  onWake(): void;
  onLeave(): void;
}

/** Tells when an element needs its server: from entering a page until it leaves it. */
export class Presence implements ReactiveController {
  private listening: AbortController | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly listeners: Listeners,
  ) {}

  get isInPage(): boolean {
    return this.listening !== undefined;
  }

  hostConnected(): void {
    if (this.listening) return;
    const { signal } = (this.listening = new AbortController());
    const page = this.host.ownerDocument.defaultView;
    for (const name of WAKING)
      page?.addEventListener(name, () => this.listeners.onWake(), { signal });
    this.listeners.onArrive();
  }

  /** An element that is only moved is back at once, and keeps what was typed in it. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.listening && !this.host.isConnected) this.listeners.onLeave();
    });
  }

  stop(): void {
    this.listening?.abort();
    this.listening = undefined;
  }
}
