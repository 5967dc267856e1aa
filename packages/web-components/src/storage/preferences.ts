import * as v from 'valibot';
import type { Shelf } from './shelf.js';

/** A player's own choices. They are read afresh each time, as another tab may have changed them. */
export class Preferences<Choices extends object> {
  /** @param fields - A schema with a fallback for each choice. */
  constructor(
    private readonly shelf: Shelf,
    private readonly fields: { [Name in keyof Choices]: v.GenericSchema<unknown, Choices[Name]> },
  ) {}

  get current(): Choices {
    const schema = v.object({ format: v.literal(1), ...(this.fields as v.ObjectEntries) });
    return this.shelf.readFields('preferences', schema) as Choices;
  }

  change(changes: Partial<Choices>): void {
    this.shelf.write('preferences', { format: 1, ...this.current, ...changes });
  }
}
