/** A row of a Wordle as it is being typed. A blank is `''`. */
export class TypedRow {
  readonly letters: string[] = [];
  /** The tile that the next letter goes in, or the row's length once it is past the last. */
  cursor = 0;

  wordOf(length: number): string {
    return this.letters.slice(0, length).join('');
  }

  type(letter: string, length: number): void {
    if (this.cursor < length) this.letters[this.cursor++] = letter;
  }

  /** The letter under the cursor, or else the one before it. */
  erase(): void {
    if (!this.letters[this.cursor]) this.cursor = Math.max(0, this.cursor - 1);
    this.letters[this.cursor] = '';
  }

  moveTo(place: number, length: number): void {
    this.cursor = Math.max(0, Math.min(place, length - 1));
  }
}
