import { fold } from '@recreo/core';
import type { ReactiveController, ReactiveElement } from 'lit';
import { InputGuard } from './guard.js';

type Host = ReactiveElement & { globalKeys: boolean };

/** Keys that are not yet a character, and keys that belong to the browser. */
const NOT_OURS = /^(Dead|Unidentified|Process|Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;

/** The letter of the alphabet that a key stands for, or `''` if none. */
export function letterOf(key: string, alphabet: string): string {
  const letter = fold(key, alphabet);
  return letter.length === 1 && alphabet.includes(letter) ? letter : '';
}

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr on Windows, and Option on a Mac, make letters such as ñ.
  const makesLetter =
    event.getModifierState('AltGraph') || (event.altKey && /^[^\0-~]$/.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !makesLetter);
}

/** Whether the focused control has a use of its own for the key. */
function belongsTo(target: HTMLElement, key: string): boolean {
  if (target.matches('[data-typing]')) return false;
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, [role=button]');
}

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

const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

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

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.defaultPrevented || event.isComposing || !key || NOT_OURS.test(key)) return;
    const target = targetOf(event);
    const isForControl = belongsTo(target, key);
    if (isShortcut(event) || (isForControl && !this.host.renderRoot.contains(target))) return;

    // A key that is held down must not run through several screens.
    const isHeld = event.repeat && (key === 'Enter' || (key.length === 1 && !isForControl));
    const mayPress = !event.repeat || /^(Backspace|Arrow)/.test(key);
    if (isHeld || this.guard.blocks(key)) event.preventDefault();
    else if (!isForControl || key === 'Escape') {
      if (!mayPress || !this.press(key)) return;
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
    if (isInGame || !('matches' in targetOf(event))) return;
    const isWidget = targetOf(event).matches('[role], [tabindex]:not([tabindex="-1"])');
    const isOurTurn = isWidget !== (event.eventPhase === event.CAPTURING_PHASE);
    if (isOurTurn && isInReach(this.host, event)) this.onKey(event);
  };

  private readonly onInput = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (!('typing' in field.dataset)) return;
    const { data, inputType, isComposing } = event as Partial<InputEvent>;
    const letters = (data ?? field.value).normalize('NFC').match(/\p{L}/gu) ?? [];
    // An accent is waiting for its letter.
    if (isComposing && letters.length === 0) return;

    for (const key of inputType?.startsWith('delete') ? ['Backspace'] : letters) this.press(key);
    void this.host.updateComplete.then(() => (field.value = field.dataset.typing ?? ''));
  };
}
