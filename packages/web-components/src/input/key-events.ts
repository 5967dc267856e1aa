// What a browser's events say that a player has typed.

/** Keys that are not yet a character, and keys that belong to the browser. */
const NOT_OURS = /^(Dead|Unidentified|Process|Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;

export const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr on Windows, and Option on a Mac, make letters such as ñ.
  const makesLetter =
    event.getModifierState('AltGraph') || (event.altKey && /^[^\0-~]$/.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !makesLetter);
}

/** Whether a key is one that a game may have. */
export const isPlayable = (event: KeyboardEvent): boolean =>
  !(event.defaultPrevented || event.isComposing || !event.key || NOT_OURS.test(event.key)) &&
  !isShortcut(event);

/** A key that is held down erases or moves again, and does nothing else twice. */
export const mayPress = ({ repeat, key }: KeyboardEvent): boolean =>
  !repeat || /^(Backspace|Arrow)/.test(key);

/** Whether the focused control has a use of its own for the key. */
export function belongsTo(target: HTMLElement, key: string): boolean {
  if (!('matches' in target) || target.matches('[data-typing]')) return false;
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, [role=button]');
}

/**
 * Dead keys and Android's keyboards give their letters only to a text field. These are the keys of
 * one of its `input` events, or `null` while an accent is waiting for its letter.
 */
export function keysOfInput(event: Event, field: HTMLInputElement): string[] | null {
  const { data, inputType, isComposing } = event as Partial<InputEvent>;
  const letters = (data ?? field.value).normalize('NFC').match(/\p{L}/gu) ?? [];
  if (isComposing && letters.length === 0) return null;
  return inputType?.startsWith('delete') ? ['Backspace'] : letters;
}
