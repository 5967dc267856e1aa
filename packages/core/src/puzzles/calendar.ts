import { clueSchema, spelled } from '../clues.js';
import { isIsoDate } from '../dates.js';
import { fold } from '../letters.js';
import { ensuring, within } from '../field-error.js';
import { nullable, object, optional, string } from '../schema.js';
import { inTime } from '../stores/turns.js';
import { sampleOf, type AnyPuzzle } from './define.js';
import type { Setup } from './options.js';

/** A day of the editor's calendar. */
export interface Entry {
  readonly word: string;
  readonly clue: string | null;
}

/** The editor's words and notes. */
export class Calendar {
  /** A database gives `null` for a note that is missing. */
  private readonly schema = object({ word: string(1), clue: optional(nullable(clueSchema())) });
  private readonly playable = new Set<string>();

  /** Checks what it can, so that a bad date or word shows at the start and not on its day. */
  constructor(
    private readonly puzzle: AnyPuzzle,
    private readonly setup: Setup,
  ) {
    if (typeof setup.calendar !== 'object') return;
    for (const [date, entry] of Object.entries(setup.calendar)) {
      ensuring('invalid-options', 'options')(
        isIsoDate(date),
        'calendar',
        'dates as YYYY-MM-DD',
        date,
      );
      this.checked(date, entry);
    }
  }

  /** If the editor's function fails, so does this: another word would split the day's players. */
  async entryOn(date: string): Promise<Entry | undefined> {
    const { calendar } = this.setup;
    const entry =
      typeof calendar === 'function'
        ? await inTime('calendar()', calendar(date))
        : calendar?.[date];
    return entry === undefined || entry === null ? undefined : this.checked(date, entry);
  }

  /** The note as it is now, if the day still has this word. A game can end without it. */
  async noteOn(date: string, dealt: Entry): Promise<string | null> {
    try {
      const entry = await this.entryOn(date);
      return entry && fold(entry.word) === fold(dealt.word) ? entry.clue : dealt.clue;
    } catch (error) {
      this.setup.onError(error);
      return dealt.clue;
    }
  }

  private checked(date: string, given: unknown): Entry {
    const field = `options.calendar.${date}`;
    const entry = this.schema(given, 'invalid-options', field);
    const word = spelled(entry.word);
    if (!this.playable.has(word))
      within('invalid-options', `${field}.word`, () => sampleOf(this.puzzle, word));
    this.playable.add(word);
    return { word, clue: entry.clue?.trim() ? entry.clue : null };
  }
}
