import { digest, RecreoError } from '@recreo/core';
import { parseWordList, wordleAnswers } from '@recreo/core/word-list';
import { ALPHABETS, wordsLangOf, type Design } from '../../design.js';
import { listText } from '../../list-text.js';
import { pack, unpack } from '../../packing.js';
import { hasOwnWords } from '../element.js';
import type { PupilResult } from '../result.js';
import { fromFirstPlace, type FirstPlace } from './migrations.js';
import { withCodes, withWords, type Coded } from './word-codes.js';

const FORMAT = 2;
const MAX_BYTES = 100_000;

/** What an element stores, by its name there, that a game needs to go on. */
export type Stored = Readonly<Record<string, unknown>>;

/** Where a pupil is: in a game, or at its result. */
export interface Place {
  readonly stored?: Stored;
  readonly result?: PupilResult;
  /** Whether they had a place in other words or rules, which is of no use in these. */
  readonly isOutdated?: boolean;
}

interface Packed extends Coded {
  readonly format: number;
  /** A digest of the words and the rules. */
  readonly of: string;
}

/** The teacher's words as the game spells them. */
function wordsOf(design: Design): readonly string[] {
  if (!hasOwnWords(design)) return [];
  const alphabet = ALPHABETS[wordsLangOf(design)];
  try {
    const { themes } = parseWordList(listText(design.rows), { alphabet });
    return design.game === 'wordle'
      ? wordleAnswers(themes, { alphabet }).answers
      : themes.flatMap(({ words }) => words);
  } catch (error) {
    // The element shows what is wrong with the list.
    if (error instanceof RecreoError) return [];
    throw error;
  }
}

/** Writes a pupil's place within the 4,096 characters of `cmi.suspend_data`, and reads it back. */
export class Bookmark {
  private readonly words: readonly string[];
  private readonly of: string;

  constructor(private readonly design: Design) {
    this.words = wordsOf(design);
    this.of = digest([design.game, design.options, this.words]).slice(0, 8);
  }

  write(place: Place): string {
    return pack({ format: FORMAT, of: this.of, ...withCodes(place, this.words) } satisfies Packed);
  }

  /** Nothing is found in a text that is broken. */
  read(text: string): Place {
    try {
      const packed = unpack(text, MAX_BYTES) as Packed & FirstPlace;
      if (packed.of !== this.of) return { isOutdated: true };
      if (packed.format === 1) return fromFirstPlace(packed, this.design.game, this.words);
      return packed.format === FORMAT ? (withWords(packed, this.words) as Place) : {};
    } catch {
      return {};
    }
  }
}
