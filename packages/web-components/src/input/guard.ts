import type { ReactiveController, ReactiveElement } from 'lit';

/** As long as a double tap, and too short to read a new screen and answer it. */
const GUARD_MS = 500;
/** Keys that keep coming extend the guard, up to this long. */
const LONGEST_MS = 2000;

/** The keys that can make a move. Tab, Escape and the arrows only move about, so they are never held back. */
const plays = (key: string): boolean => key.length === 1 || key === 'Enter' || key === 'Backspace';

/**
 * Keeps input that was meant for one screen from acting on the next. A screen is new when a
 * `.screen` or a `data-screen` appears, or that attribute changes. For a moment the frame then has
 * `data-guarded`: its styles let no tap through, and {@link blocks} stops keys.
 */
export class InputGuard implements ReactiveController {
  private screens: Map<Element, string | null> | undefined;
  private guard: { timer: number; animation: Animation } | undefined;
  private changedAt = 0;
  private isLastInputKey = false;
  private wasOpenedByKey = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Whether a key that is being pressed now must be dropped. */
  blocks(key: string): boolean {
    if (!plays(key)) return false;
    this.isLastInputKey = true;
    if (!this.guard) return false;
    // A board takes letters at once, since they make no move. After a tap it takes Enter too.
    if (this.host.renderRoot.querySelector('[data-typing]'))
      return key === 'Enter' && this.wasOpenedByKey;
    // Someone who is still typing has not seen the new screen yet.
    if (performance.now() - this.changedAt < LONGEST_MS - GUARD_MS) this.raise();
    return true;
  }

  hostConnected(): void {
    this.host.addEventListener('pointerdown', this.onPointer);
  }

  hostDisconnected(): void {
    this.lower();
  }

  hostUpdated(): void {
    const last = this.screens;
    const found = [...this.host.renderRoot.querySelectorAll('.screen, [data-screen]')];
    this.screens = new Map(found.map((screen) => [screen, screen.getAttribute('data-screen')]));
    if (!last || !this.host.isConnected) return;
    if ([...this.screens].every(([screen, name]) => last.get(screen) === name)) return;
    this.changedAt = performance.now();
    this.wasOpenedByKey = this.isLastInputKey;
    this.raise();
  }

  private get frame(): Element {
    return this.host.renderRoot.querySelector('.frame') as Element;
  }

  private raise(): void {
    this.lower();
    // An animation ends on time even where the page's timers are held, as by a test's clock.
    const guard = {
      timer: setTimeout(() => this.lower(), GUARD_MS),
      animation: this.frame.animate(null, GUARD_MS),
    };
    const end = (): void => {
      if (this.guard === guard) this.lower();
    };
    guard.animation.finished.then(end, end);
    this.guard = guard;
    this.frame.toggleAttribute('data-guarded', true);
  }

  private lower(): void {
    if (!this.guard) return;
    clearTimeout(this.guard.timer);
    this.guard.animation.cancel();
    this.guard = undefined;
    this.frame.removeAttribute('data-guarded');
  }

  private readonly onPointer = (): void => {
    this.isLastInputKey = false;
  };
}
