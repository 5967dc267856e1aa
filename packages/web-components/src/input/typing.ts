import type { ReactiveController, ReactiveElement } from 'lit';
import { InputGuard } from './guard.js';
import { belongsTo, isPlayable, keysOfInput, mayPress, targetOf } from './key-events.js';

type Host = ReactiveElement & { globalKeys: boolean };

/** Whether `node` is `ancestor` or lies inside it, through any slots and shadow roots. */
function isWithin(node: Node | null, ancestor: Node): boolean {
  if (!node || node === ancestor) return node !== null;
  const { assignedSlot, host } = node as Partial<Element & ShadowRoot>;
  return isWithin(assignedSlot ?? node.parentNode ?? host ?? null, ancestor);
}

const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

/** Whether a player can be typing at the game: it shows, is not inert, and no modal covers it. */
function isInReach(host: Host, event: Event): boolean {
  const frame = host.renderRoot.querySelector('.frame');
  if (!frame || !isShown(frame) || host.closest('[inert], details:not([open])')) return false;
  // The event's path has the modals of shadow roots, which no query of the page finds.
  const modal = 'dialog:modal, [aria-modal=true]';
  const around = event.composedPath().filter((node) => (node as Partial<Element>).matches?.(modal));
  const modals =
    around.length > 0 ? (around as Element[]) : [...host.ownerDocument.querySelectorAll(modal)];
  return modals.filter(isShown).every((each) => isWithin(host, each));
}

/**
 * Turns what is typed into keys, named as `KeyboardEvent.key` names them, and keeps those that the
 * game uses from the page. Dead keys and Android's keyboards give their letters only to a text
 * field: the one marked `data-typing`, whose value is what the field should show.
 */
export class Typing implements ReactiveController {
  private readonly guard: InputGuard;
  /** The keys that are down and were used, by their code. The page does not hear them come up. */
  private readonly used = new Set<string>();
  private page: Window | null = null;

  constructor(
    private readonly host: Host,
    private readonly press: (key: string) => boolean,
  ) {
    this.guard = new InputGuard(host);
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    host.addEventListener('keydown', this.onKey);
    host.addEventListener('keypress', this.onKeyFollowUp);
    host.addEventListener('keyup', this.onKeyFollowUp);
    host.renderRoot.addEventListener('input', this.onInput);
    this.hostUpdated();
  }

  hostUpdated(): void {
    const { globalKeys, isConnected, ownerDocument } = this.host;
    const page = globalKeys && isConnected ? ownerDocument.defaultView : null;
    if (page === this.page) return;
    for (const capture of [true, false]) {
      this.page?.removeEventListener('keydown', this.onPageKey, capture);
      page?.addEventListener('keydown', this.onPageKey, capture);
    }
    this.page?.removeEventListener('keyup', this.onKeyFollowUp, true);
    page?.addEventListener('keyup', this.onKeyFollowUp, true);
    this.page = page;
  }

  hostDisconnected(): void {
    this.hostUpdated();
  }

  /** Whether the board takes a space as a blank, and not as any key. */
  private get hasBlanks(): boolean {
    return this.host.renderRoot.querySelector('[data-typing]') !== null;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (!isPlayable(event)) return;
    const target = targetOf(event);
    const isForControl = belongsTo(target, key);
    if (isForControl && !this.host.renderRoot.contains(target)) return;

    // A key that is held down must not run through several screens.
    const isHeld = event.repeat && (key === 'Enter' || (key.length === 1 && !isForControl));
    if (isHeld || this.guard.blocks(key)) event.preventDefault();
    else if (!isForControl || key === 'Escape') {
      if (!mayPress(event) || !this.press(key)) return;
      event.preventDefault();
    }
    // The page cannot tell a field of the game's from the element, so its keys stop here too.
    event.stopImmediatePropagation();
    this.used.add(event.code);
  };

  private readonly onKeyFollowUp = (event: KeyboardEvent): void => {
    if (this.used.has(event.code)) event.stopImmediatePropagation();
    if (event.type === 'keyup') this.used.delete(event.code);
  };

  /** The game has a key before the page's shortcuts do, but after a widget that has the focus. */
  private readonly onPageKey = (event: KeyboardEvent): void => {
    const isInGame = event.composedPath().some((node) => 'globalKeys' in node);
    // Outside the game, the space bar scrolls the page.
    if (isInGame || !('matches' in targetOf(event)) || (event.key === ' ' && this.hasBlanks))
      return;
    const isWidget = targetOf(event).matches('[role], [tabindex]:not([tabindex="-1"])');
    const isOurTurn = isWidget !== (event.eventPhase === event.CAPTURING_PHASE);
    if (isOurTurn && isInReach(this.host, event)) this.onKey(event);
  };

  private readonly onInput = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (!('typing' in field.dataset)) return;
    const keys = keysOfInput(event, field);
    if (!keys) return;
    for (const key of keys) this.press(key);
    void this.host.updateComplete.then(() => (field.value = field.dataset.typing ?? ''));
  };
}
