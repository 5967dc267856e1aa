import type { Shelf } from './shelf.js';
import type { Fields } from './stored-fields.js';

/** A player's own choices. They are read afresh each time, as another tab may have changed them. */
export class Preferences<Choices extends object> {
  constructor(
    private readonly shelf: Shelf,
    private readonly fields: Fields<Choices>,
  ) {}

  get current(): Choices {
    return this.shelf.readFields('preferences', this.fields);
  }

  change(changes: Partial<Choices>): void {
    this.shelf.writeFields('preferences', { ...this.current, ...changes });
  }
}
