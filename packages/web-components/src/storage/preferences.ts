import type { ElementStorage } from './element-storage.js';
import type { Fields } from './stored-fields.js';

/** A player's own choices. They are read afresh each time, as another tab may have changed them. */
export class Preferences<Choices extends object> {
  constructor(
    private readonly store: ElementStorage,
    private readonly fields: Fields<Choices>,
  ) {}

  get current(): Choices {
    return this.store.readFields('preferences', this.fields);
  }

  change(changes: Partial<Choices>): void {
    this.store.writeFields('preferences', { ...this.current, ...changes });
  }
}
