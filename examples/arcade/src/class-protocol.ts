/** What the server and the pages say to each other about a class race. */
import { CATALAN_ALPHABET, ENGLISH_ALPHABET, SPANISH_ALPHABET, type SeatView } from '@recreo/core';
import type { GameName, LanguageCode } from './protocol.js';

/** The teacher's name in a table's moves, and `player` in their view. No user's id is so short. */
export const TEACHER = 'teacher';

export const ALPHABETS: Record<LanguageCode, string> = {
  es: SPANISH_ALPHABET,
  ca: CATALAN_ALPHABET,
  en: ENGLISH_ALPHABET,
};

export interface ClassWord {
  readonly word: string;
  readonly clue?: string | undefined;
  readonly theme?: string | undefined;
}

/** What a teacher may choose for each game, named as its element's attributes. The default is first. */
export const CLASS_OPTIONS = {
  hangman: {
    rounds: ['all', '5', '10', '20'],
    'clue-at': ['start', 'end'],
    'round-ms': ['none', '60000', '120000'],
    solve: ['yes', 'no'],
    jokers: ['no', 'yes'],
    drawing: ['gallows', 'snowman'],
  },
  wordle: {
    attempts: ['6', '8', '10'],
    'clue-at': ['start', 'end'],
    dictionary: ['none', 'words'],
  },
  memory: {
    levels: ['all', '5', '10'],
    look: ['colors', 'shapes', 'pictures', 'plain'],
    mode: ['pattern', 'sequence'],
    'max-errors': ['5', '10', 'none'],
  },
} as const;

type Choices = typeof CLASS_OPTIONS.hangman &
  typeof CLASS_OPTIONS.wordle &
  typeof CLASS_OPTIONS.memory;

export type ClassOptions = { readonly [Name in keyof Choices]?: Choices[Name][number] | undefined };

/** What a teacher opens a room with. With no words, a word game draws some of the site's own. */
export interface Lesson {
  readonly game: GameName;
  readonly title: string;
  /** The language of the words. */
  readonly lang: LanguageCode;
  readonly words: readonly ClassWord[];
  readonly options: ClassOptions;
}

/** The teacher's moves. `readmit` lets all who were removed join again. */
export type Command =
  | { readonly type: 'start' | 'end' | 'lock' | 'unlock' | 'readmit' }
  | { readonly type: 'remove'; readonly pupil: string };

/**
 * A room as its teacher or a pupil sees it. A pupil's `players` and `marks` have only themselves,
 * and nobody once they are removed.
 */
export interface ClassView extends SeatView<unknown>, Pick<Lesson, 'title' | 'lang' | 'options'> {
  readonly pupils: number;
  /** How many pupils have been removed, and may not come back. */
  readonly removedCount: number;
  readonly isLocked: boolean;
  /** How many words there are, or levels in the memory grid. */
  readonly steps: number;
  /** By pupil, whether each word or level that they have finished was got. All share one order. */
  readonly marks: Readonly<Record<string, readonly boolean[]>>;
  /**
   * In the order of `marks`, and then those that nobody reached. There are none until the race is
   * over, not even for the teacher, whose screen is projected.
   */
  readonly words: readonly ClassWord[];
}

/** A room that a user teaches, or in which they are a pupil. */
export interface OwnClass {
  readonly code: string;
  readonly game: GameName;
  readonly title: string;
  readonly isTeacher: boolean;
  readonly isOver: boolean;
  /** Whether its class has gone on to another race. */
  readonly hasNext: boolean;
  readonly expiresAt: number;
}
