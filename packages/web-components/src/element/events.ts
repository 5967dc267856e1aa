import type { RecreoError, Result } from '@recreo/core';
import type { WordListWarning } from '@recreo/core/word-list';

/** Which game an event is about. */
export interface GameDetail {
  /** `hangman`, `wordle`, `memory` or `match`. */
  readonly game: string;
  /** The number of a daily or an editor's puzzle. Otherwise `null`. */
  readonly puzzle: number | null;
}

/** What became of one word. */
export interface WordOutcome {
  /** Spelled properly. A match gives `null` for a missed word while others may still guess it. */
  readonly word: string | null;
  /** Its clue, or `null`. A built-in word's meaning is no clue. */
  readonly clue: string | null;
  /** Whether it was guessed. */
  readonly won: boolean;
}

/**
 * The `detail` of each event that the elements fire. All of them bubble and are composed. On a
 * game's own element, `View` and `Event` are that game's.
 */
export interface RecreoEventDetails<View = unknown, Event = unknown> {
  /** The player asks for a new game. A page that cancels it sets `session` itself. */
  'recreo-play': { readonly game: string; readonly options: Readonly<Record<string, unknown>> };
  /** A game begins. One that is restored after a reload does not begin again. */
  'recreo-start': GameDetail;
  /** Something happened in the game. */
  'recreo-update': { readonly view: View; readonly events: readonly Event[] };
  /**
   * The game ends, or the player ends it. It is not fired again after a reload, nor for a retry of
   * missed words. `words` has those played, in order, but for an endless run of hangman.
   */
  'recreo-end': GameDetail & { readonly result: Result; readonly words?: readonly WordOutcome[] };
  /** The player leaves a session that the page set, and the element lets go of it. */
  'recreo-leave': GameDetail;
  /** The player shares a result or a challenge. A page that cancels it does the sharing itself. */
  'recreo-share': GameDetail & { readonly text: string };
  /** The player asks for a past day that the server keeps locked. `date` is `YYYY-MM-DD`. */
  'recreo-locked': GameDetail & { readonly puzzle: number; readonly date: string };
  /**
   * A word list was read, but some of its entries need a look: `sentence` is in the element's language.
   * Or an option has no effect beside `server`: its code is `ignored-option`, and `entry` names it.
   */
  'recreo-warning': {
    readonly warnings: readonly ((
      | WordListWarning
      | (Omit<WordListWarning, 'code' | 'reason'> & {
          readonly code: 'ignored-option';
          readonly reason: 'ignored-option';
        })
    ) & { readonly sentence: string })[];
  };
  /** An option or a word list is bad. The element shows the error in place of the game. */
  'recreo-error': { readonly error: RecreoError };
}

/** The elements' events by name. */
export type RecreoEventMap<View = unknown, Event = unknown> = {
  [Name in keyof RecreoEventDetails]: CustomEvent<RecreoEventDetails<View, Event>[Name]>;
};

/** `addEventListener` or `removeEventListener`, knowing the view and the events of one game. */
export type ListenerMethod<Target, View, Event> = (<Name extends keyof RecreoEventMap>(
  name: Name,
  listener: (this: Target, event: RecreoEventMap<View, Event>[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own
  interface GlobalEventHandlersEventMap extends RecreoEventMap {}
}

/** Fires an event. Returns false if a listener cancelled it. */
export function emit<Name extends keyof RecreoEventDetails>(
  target: EventTarget,
  name: Name,
  detail: RecreoEventDetails[Name],
): boolean {
  const cancelable = name === 'recreo-play' || name === 'recreo-share';
  return target.dispatchEvent(
    new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }),
  );
}
