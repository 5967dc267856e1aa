/** What became of one word. */
export interface PlayedWord {
  /** Spelled properly. A concealed view has `null` for a missed word. */
  readonly word: string | null;
  /** `null` unless the word shows and has one. Those of several themes are joined by ` / `. */
  readonly clue: string | null;
  /** Whether it was found. */
  readonly won: boolean;
}

export const UNNAMED: PlayedWord = { word: null, clue: null, won: false };

/**
 * The words of a run that has ended, with those that it never reached as missed, so that stopping
 * early raises no mark. They are named where it is known which they would have been.
 */
export function withUnplayed(
  history: readonly PlayedWord[],
  rounds: number,
  all: () => readonly PlayedWord[],
): readonly PlayedWord[] {
  const count = rounds - history.length;
  if (count <= 0) return history;
  const played = new Set(history.map(({ word }) => word));
  const left = all().filter(({ word }) => !played.has(word));
  return [...history, ...(left.length === count ? left : Array<PlayedWord>(count).fill(UNNAMED))];
}
