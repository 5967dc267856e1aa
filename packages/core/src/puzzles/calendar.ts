import { fold } from '../letters.js';
import { inTime } from '../stores/turns.js';
import { entryReader, type Entry } from './calendar-entry.js';
import type { AnyPuzzle } from './define.js';
import type { Setup } from './options.js';

/** The editor's words and notes. */
export class Calendar {
  private readonly checked: (date: string, given: unknown) => Entry;

  constructor(
    puzzle: AnyPuzzle,
    private readonly setup: Setup,
  ) {
    this.checked = entryReader(puzzle, typeof setup.calendar === 'object' ? setup.calendar : {});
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
}
