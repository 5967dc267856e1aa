import { upperCase } from '@recreo/core/text';
import { html, type TemplateResult } from 'lit';
import { ERASE, icon } from '../look/icon.js';

const QWERTY = ['qwertyuiop', 'asdfghjklñç', 'zxcvbnm'];
/** A small phone fits ten keys in a row, so Ç gives way to Ñ. */
const QWERTY_SPANISH = ['qwertyuiop', 'asdfghjklñ', 'zxcvbnmç'];
const ENTER = 'M20 6v8H5M9 10l-4 4 4 4';

/** The letters that QWERTY has in its rows, under rows of ten for those that it has not. */
function rowsOf(alphabet: string): string[][] {
  const others = alphabet.split('').filter((letter) => !QWERTY.join('').includes(letter));
  const extra = others.join('').match(/.{1,10}/g) ?? [];
  return [...extra, ...(alphabet.includes('ñ') ? QWERTY_SPANISH : QWERTY)]
    .map((row) => row.split('').filter((letter) => alphabet.includes(letter)))
    .filter((row) => row.length > 0);
}

/** What {@link keyboard} draws. */
export interface KeyboardOptions {
  /** What screen readers call it: `t('keyboard')`. */
  readonly name: string;
  /** Its letters, in lower case. */
  readonly alphabet: string;
  /** What is known of a letter: a class and part name, and the same in words. */
  readonly mark?: (letter: string) => readonly [name: string, label: string] | undefined;
  /** Called with a letter, `Enter` or `Backspace`. */
  readonly press: (key: string) => void;
  /** The labels of Enter and Backspace, for a keyboard that has them. */
  readonly commands?: readonly [enter: string, erase: string];
}

/**
 * A pointer leaves the focus where keys are typed. Were it to land on the key, Enter would press
 * that key again.
 */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  const { host } = (event.target as Node).getRootNode() as { host?: HTMLElement };
  host?.focus({ preventScroll: true });
}

/**
 * The on-screen keyboard, for a board that has `keyboardStyles` among its styles.
 *
 * @param options - Its letters, their marks and what a key does.
 * @example
 * ```ts
 * import { SPANISH_ALPHABET } from '@recreo/core';
 * import { keyboard } from '@recreo/web-components/authoring';
 *
 * keyboard({ name: 'Keyboard', alphabet: SPANISH_ALPHABET, press: console.log });
 * ```
 */
export function keyboard({
  name,
  alphabet,
  mark,
  press,
  commands,
}: KeyboardOptions): TemplateResult {
  const key = (value: string, face: unknown, label: string, kind = ''): TemplateResult => html`
    <button class="key ${kind}" part="key ${kind}" aria-label=${label} @click=${() => press(value)}>
      ${face}
    </button>
  `;
  const letterKey = (letter: string): TemplateResult => {
    const [kind, label] = mark?.(letter) ?? [];
    const face = upperCase(letter);
    return key(letter, face, label ? `${face}, ${label}` : face, kind);
  };
  const rows = rowsOf(alphabet).map((row) => row.map(letterKey));
  if (commands) {
    rows.at(-1)?.unshift(key('Enter', icon(ENTER), commands[0], 'command'));
    rows.at(-1)?.push(key('Backspace', icon(ERASE), commands[1], 'command'));
  }
  return html`
    <div class="keyboard" part="keyboard" role="group" aria-label=${name} @mousedown=${keepFocus}>
      ${rows.map((row) => html`<div>${row}</div>`)}
    </div>
  `;
}
