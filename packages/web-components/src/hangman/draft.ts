import type { HangmanView } from '@recreo/core';
import { letterOf } from '../input/typing.js';

/** The most that a `solve` action may hold. */
const MAX_LENGTH = 200;

/** Whether a slot takes a letter of the alphabet. Spaces, signs and the dot of l·l do not. */
export const takesLetter = (slot: string | null, alphabet: string): boolean =>
  slot === null || letterOf(slot, alphabet) !== '';

export const letterCount = ({ slots, alphabet }: HangmanView): number =>
  slots.filter((slot) => takesLetter(slot, alphabet)).length;

/** What the player has typed and not yet tried: a letter, or the whole word. */
export class Draft {
  text = '';
  /** Whether the player has asked to spell the whole word, so that even a first letter is part of it. */
  private isSpelling = false;

  get isWord(): boolean {
    return this.isSpelling || this.text.length > 1;
  }

  /** @param canSolve - Without it, a letter takes the place of the last. */
  add(letter: string, canSolve: boolean): void {
    this.text = canSolve ? (this.text + letter).slice(0, MAX_LENGTH) : letter;
  }

  erase(): void {
    this.text = this.text.slice(0, -1);
  }

  spell(text = this.text): void {
    this.text = text;
    this.isSpelling = true;
  }

  clear(): void {
    this.text = '';
    this.isSpelling = false;
  }
}
