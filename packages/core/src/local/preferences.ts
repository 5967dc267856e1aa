import type { LocalData } from './data.js';
import { field, fieldsOf, type Fields } from './fields.js';
import type { Unfinished } from './opening.js';

/** A player's own choices. They are read afresh each time, as another tab may have changed them. */
export class Preferences<Choices extends object> {
  constructor(
    private readonly data: LocalData,
    private readonly fields: Fields<Choices>,
  ) {}

  /** The choices as they are stored now. */
  get current(): Choices {
    return this.data.readFields('preferences', this.fields);
  }

  /** Stores some choices. The rest stay, those that other parts of the game keep included. */
  change(changes: Partial<Choices>): void {
    const { format, ...others } = this.data.read('preferences', fieldsOf) ?? {};
    this.data.writeFields('preferences', { ...(format === 1 && others), ...changes });
  }
}

/** What the player of a daily puzzle has chosen. */
export interface PuzzleChoices {
  /** Whether the sound is off. */
  readonly muted: boolean;
  /** The mode of new games, or `''`. */
  readonly mode: string;
  /** The game that a reload comes back to, if it is not the first one. */
  readonly detour: Unfinished | null;
}

function readUnfinished(stored: unknown): Unfinished | null {
  const { day, on } = fieldsOf(stored);
  return [day === null ? 0 : day, on].every(Number.isSafeInteger) ? (stored as Unfinished) : null;
}

/** The preferences that every daily puzzle has. */
export class PuzzlePreferences extends Preferences<PuzzleChoices> {
  constructor(data: LocalData) {
    super(data, { muted: field.flag, mode: field.text, detour: readUnfinished });
  }

  /** Notes the game that a reload should come back to, or none. */
  remember(detour: Unfinished | null): void {
    if (detour ?? this.current.detour) this.change({ detour });
  }
}
