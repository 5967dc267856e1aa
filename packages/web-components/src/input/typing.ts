import { fold } from '@recreo/core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Host = ReactiveControllerHost & HTMLElement & { globalKeys: boolean };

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
function belongsTo(target: EventTarget | undefined, key: string): boolean {
  if (!(target instanceof HTMLElement) || 'typing' in target.dataset) return false;
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, [role=button]');
}

/**
 * Turns what is typed into keys, named as `KeyboardEvent.key` names them. Dead keys and Android's
 * keyboards give their letters only to a text field: the one marked `data-typing`, whose value is
 * what the field should show.
 */
export class Typing implements ReactiveController {
  constructor(
    private readonly host: Host,
    private readonly press: (key: string) => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.addEventListener('keydown', this.onKey);
    this.host.shadowRoot?.addEventListener('input', this.onInput);
    this.hostUpdated();
  }

  hostUpdated(): void {
    if (this.host.globalKeys && this.host.isConnected)
      document.addEventListener('keydown', this.onPageKey);
    else document.removeEventListener('keydown', this.onPageKey);
  }

  hostDisconnected(): void {
    this.host.removeEventListener('keydown', this.onKey);
    this.host.shadowRoot?.removeEventListener('input', this.onInput);
    document.removeEventListener('keydown', this.onPageKey);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.defaultPrevented || event.isComposing || !key || NOT_OURS.test(key)) return;
    if (isShortcut(event) || belongsTo(event.composedPath()[0], key)) return;
    // A key that is held down must not run through several screens.
    if (event.repeat && !/^(Backspace|Arrow)/.test(key)) {
      if (key === 'Enter' || key.length === 1) event.preventDefault();
    } else if (this.press(key)) event.preventDefault();
  };

  private readonly onPageKey = (event: KeyboardEvent): void => {
    const isInGame = event
      .composedPath()
      .some((node) => (node as Partial<Element>).localName?.startsWith('recreo-'));
    if (!isInGame) this.onKey(event);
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
