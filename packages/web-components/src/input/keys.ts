/**
 * Keys for a game that you draw yourself. It defines no element, and needs no Lit.
 *
 * @module @recreo/web-components/keys
 */
import { belongsTo, isPlayable, keysOfInput, mayPress, targetOf } from './key-events.js';

/**
 * Gives `press` what a player types, named as `KeyboardEvent.key` names it. It leaves alone shortcuts,
 * and what is typed in other people's fields. A key that `press` uses does nothing else.
 *
 * Android's keyboards type only in a text field. Make that the `target`, or mark it `data-typing`.
 *
 * @param target - `window` for a page with one game, or else the game's own element.
 * @returns The function that stops it.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { wordleController } from '@recreo/core/controllers';
 * import { listenToKeys } from '@recreo/web-components/keys';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const board = wordleController(createSession(wordle({ words: fiveLetters })));
 * const stop = listenToKeys(window, board.press);
 * ```
 */
export function listenToKeys(target: EventTarget, press: (key: string) => boolean): () => void {
  const isOwnField = (field: HTMLElement): field is HTMLInputElement =>
    'value' in field && (field === target || 'typing' in field.dataset);

  function onKey(event: KeyboardEvent): void {
    const focused = targetOf(event);
    if (!isPlayable(event) || (!isOwnField(focused) && belongsTo(focused, event.key))) return;
    // A held key must not reach the game's own field either, which would type it.
    if (mayPress(event) ? press(event.key) : isOwnField(focused)) event.preventDefault();
  }

  function onInput(event: Event): void {
    const field = targetOf(event);
    const keys = isOwnField(field) && keysOfInput(event, field);
    if (!keys) return;
    for (const key of keys) press(key);
    field.value = field.dataset.typing ?? '';
  }

  const listening = new AbortController();
  target.addEventListener('keydown', onKey as EventListener, { signal: listening.signal });
  target.addEventListener('input', onInput, { signal: listening.signal });
  return () => listening.abort();
}
