import { fieldsOf } from '@recreo/core/local';
import type { PropertyValues } from 'lit';
import { checkOption } from './check-option.js';

/** The property in which a page may give its player's records, such as hangman's `scores`. */
export interface RecordsProperty {
  /** The property's name. */
  readonly name: string;
  /** Their shape, in words. */
  readonly expected: string;
  /** Whether they have that shape. */
  fits(records: Readonly<Record<string, unknown>>): boolean;
}

/** The records that a page keeps for its player. While it gives them, the browser stores nothing. */
export class ExternalRecords {
  constructor(
    private readonly host: HTMLElement,
    private readonly property: RecordsProperty,
  ) {}

  get isGiven(): boolean {
    return Boolean(this.value);
  }

  check(): void {
    checkOption(this.isValid, this.property.name, this.property.expected, 'another shape');
  }

  /**
   * Whether they have changed in a way that has the options read again. A page gives newer records
   * after each game, and those are only drawn: reading the options would open another game.
   */
  needsReading(changed: PropertyValues, hasError: boolean): boolean {
    const { name } = this.property;
    const areOnlyNewer = Boolean(changed.get(name)) && this.isGiven && this.isValid && !hasError;
    return changed.has(name) && !areOnlyNewer;
  }

  private get value(): unknown {
    return fieldsOf(this.host)[this.property.name];
  }

  private get isValid(): boolean {
    return !this.isGiven || this.property.fits(fieldsOf(this.value));
  }
}
