/** A game that the player left half-played, other than the one that the element opens on. */
export interface Unfinished {
  /** `null` in free play. */
  readonly day: number | null;
  /** The day on which it was last played. */
  readonly on: number;
  /** Whether it is a locked day that the player has asked for, and not yet begun. */
  readonly isWanted?: boolean;
}

/** What is known when the element has read its options. */
export interface Facts {
  readonly today: number;
  /** The element's own attributes. */
  readonly daily: boolean;
  readonly puzzle: number | undefined;
  /** Whether the caller has chosen the one word to play, by `answer` or by `puzzle`. */
  readonly isFixed: boolean;
  readonly unfinished: Unfinished | null;
  /** Whether the player has guessed in the game that was open until now. */
  readonly hasGuessed: boolean;
  /** Whether that game is saved where a free game under the new options would be. */
  readonly isInFreeSlot: boolean;
  /** Whether one list of words has just been put in place of another. */
  readonly isOtherList: boolean;
}

/** A day's word, or with `null` free play, and whether its saved game is gone on with. */
export interface Opening {
  readonly day: number | null;
  readonly resumes: boolean;
}

/** Says which game an element opens on. */
export function whichOpens(facts: Facts): Opening {
  const { today, unfinished, hasGuessed } = facts;
  // A reload comes back to what the player was playing today. Options changed in mid-game do not.
  const comesBack = unfinished?.on === today && !facts.isFixed && !hasGuessed;
  const day = comesBack ? unfinished.day : (facts.puzzle ?? (facts.daily ? today : null));
  // A day's saved game is always resumed. A free game starts over when the options change, but not
  // before its first guess, because a framework may set the first options late.
  const givesWay = day === null && facts.isInFreeSlot && (hasGuessed || facts.isOtherList);
  return { day, resumes: !givesWay };
}
