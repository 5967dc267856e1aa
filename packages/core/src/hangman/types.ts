import type { ClueAt } from '../clues.js';
import type { Game, GaveUp, GiveUp, Rejected, Skip } from '../game.js';
import type { PlayedWord } from '../outcomes.js';
import type { Rng } from '../rng.js';

/** A group of words. Its name shows while one of them is played. */
export interface Theme {
  /** Tells it from the other themes of a game. */
  readonly id: string;
  /** For players. */
  readonly name: string;
  /** Words or phrases, spelled properly. What is no letter of the alphabet shows from the start. */
  readonly words: readonly string[];
  /** A clue of up to 300 characters for any word, under the word as `words` spells it. */
  readonly clues?: Readonly<Record<string, string>> | undefined;
}

/**
 * The helps that a player may use, each once in a run.
 *
 * `extra-time` adds 30 seconds. `reveal` shows one hidden position, for no points. `double-time`,
 * in a round's first 10 seconds, makes the seconds left count twice.
 */
export type Joker = 'extra-time' | 'reveal' | 'double-time';

/** `active` lasts for the rest of the round, and `expired` until the next one. */
export type JokerStatus = 'ready' | 'active' | 'expired' | 'used';

/** What adds to the score. */
export interface HangmanPoints {
  /** For a right letter, however often it occurs. The default is 10. */
  readonly hit: number;
  /** For a wrong letter. The default is −5. */
  readonly miss: number;
  /** For each whole second left when a round is won. The default is 1. */
  readonly second: number;
}

/** The options of {@link hangman}. */
export interface HangmanOptions {
  /** At least one, each with at least one word. */
  readonly themes: readonly Theme[];
  /** With `end`, a clue shows only with its word. The default is `start`. */
  readonly clueAt?: ClueAt | undefined;
  /**
   * With `every-word`, no word comes twice before all have come once, whatever their themes, and a
   * run without `rounds` ends after the last. The default, `by-theme`, changes theme each round.
   */
  readonly draw?: 'by-theme' | 'every-word' | undefined;
  /** Whether the player may try the whole word, with a `solve` action. The default is false. */
  readonly solve?: boolean | undefined;
  /** The default is the 27 Spanish letters. */
  readonly alphabet?: string | undefined;
  /** The wrong letters that lose a round, up to 100. The default is 8. */
  readonly attempts?: number | undefined;
  /** The time for a round, or `null` for no limit. The default is 60,000. */
  readonly roundMs?: number | null | undefined;
  /** The length of a finite run, up to 1,000. The default, `null`, goes on until a round is lost. */
  readonly rounds?: number | null | undefined;
  /** Whether the run goes on after a lost round. By default it does only with `every-word`. */
  readonly continueOnLoss?: boolean | undefined;
  /** Changes any of the three amounts. */
  readonly points?: Partial<HangmanPoints> | undefined;
  /** The jokers on offer. The default is all three; without `roundMs` only `reveal` applies. */
  readonly jokers?: readonly Joker[] | undefined;
  /** What `extra-time` adds. The default is 30,000. */
  readonly extraTimeMs?: number | undefined;
  /** For how long into a round `double-time` can be used. The default is 10,000. */
  readonly doubleTimeWindowMs?: number | undefined;
  /** The default is `seededRng`. */
  readonly rng?: Rng | undefined;
}

/** The options that a run was started with. They travel in its state. */
export interface HangmanRules {
  /** See {@link HangmanOptions.alphabet}. */
  readonly alphabet: string;
  /** See {@link HangmanOptions.attempts}. */
  readonly attempts: number;
  /** See {@link HangmanOptions.roundMs}. */
  readonly roundMs: number | null;
  /** See {@link HangmanOptions.rounds}. */
  readonly rounds: number | null;
  /** See {@link HangmanOptions.continueOnLoss}. */
  readonly continueOnLoss: boolean;
  /** See {@link HangmanOptions.points}. */
  readonly points: HangmanPoints;
  /** See {@link HangmanOptions.extraTimeMs}. */
  readonly extraTimeMs: number;
  /** See {@link HangmanOptions.doubleTimeWindowMs}. */
  readonly doubleTimeWindowMs: number;
  /** See {@link HangmanOptions.draw}. The default is left out. */
  readonly draw?: 'every-word' | undefined;
  /** See {@link HangmanOptions.solve}. The default is left out. */
  readonly solve?: true | undefined;
}

/** How a round ended: won, lost for want of time or of attempts, or skipped. */
export type RoundOutcome = 'won' | 'time' | 'attempts' | 'skipped';

/** What stays the same through one round. */
export interface HangmanRound {
  /** From 1. */
  readonly number: number;
  /** The number of the last round, in a run that ends with its words. */
  readonly last?: number | undefined;
  /** The theme's id, so that the next round can avoid it. */
  readonly themeId: string;
  /** The theme's name. */
  readonly theme: string;
  /** Spelled properly. */
  readonly word: string;
  /** The game time at which it began. */
  readonly startedAt: number;
}

/** What the rounds before the current one add up to. */
export interface HangmanPast {
  /** Their points. */
  readonly score: number;
  /** How many were won. */
  readonly cleared: number;
  /** Their wrong letters. */
  readonly errors: number;
  /** Their playing time. */
  readonly timeMs: number;
  /**
   * The words that must not come again yet, the current one included: by theme, or with
   * `every-word` all in one entry.
   */
  readonly used: readonly { readonly themeId: string; readonly words: readonly string[] }[];
  /** Kept in a finite run only. */
  readonly history: readonly { readonly word: string; readonly won: boolean }[];
}

/** A run of hangman, with its secrets. Read it through the game's `view` and `result`. */
export interface HangmanState {
  /** The options that it was started with. */
  readonly rules: HangmanRules;
  /** The secret from which everything is drawn. */
  readonly seed: string;
  /** The rounds before this one. */
  readonly past: HangmanPast;
  /** The current round. */
  readonly round: HangmanRound;
  /** The jokers on offer. */
  readonly jokers: Readonly<Partial<Record<Joker, JokerStatus>>>;
  /** One character a slot: its letter while it is hidden, and a space once it shows. */
  readonly hidden: string;
  /** The right letters guessed in this round. */
  readonly hits: string;
  /** The wrong letters guessed in this round. */
  readonly misses: string;
  /** The whole words tried in vain in this round, if any. */
  readonly wrongWords?: readonly string[] | undefined;
  /** When the round's time runs out, or would have. */
  readonly endsAt: number | null;
  /** `null` while the round is being played. */
  readonly outcome: RoundOutcome | null;
  /** Present once the player has given up. */
  readonly gaveUp?: true | undefined;
  /** The time of the last change. */
  readonly at: number;
}

/**
 * A letter or the whole word, in any case or Unicode form; a joker; the step to the next round; or
 * giving up the word or the run.
 */
export type HangmanAction =
  | { readonly type: 'guess'; readonly letter: string }
  | { readonly type: 'solve'; readonly word: string }
  | { readonly type: 'joker'; readonly joker: Joker }
  | { readonly type: 'continue' }
  | Skip
  | GiveUp;

/** What the player of hangman may know. */
export interface HangmanView {
  /** The round that ends the run leads straight to `over`; `outcome` says how it went. */
  readonly phase: 'playing' | 'round-won' | 'round-lost' | 'over';
  /** From 1. */
  readonly round: number;
  /** The length of a finite run, or `null`. */
  readonly rounds: number | null;
  /** The theme's name. */
  readonly theme: string;
  /** The word's clue, or `null` if it has none or `clueAt` holds it back. Show it as text. */
  readonly clue: string | null;
  /** The letters that can be guessed. */
  readonly alphabet: string;
  /** The word's characters as they are spelled, with `null` for each hidden one. */
  readonly slots: readonly (string | null)[];
  /** The letters that are found or ruled out. */
  readonly letters: Readonly<Record<string, 'hit' | 'miss'>>;
  /** Whether the whole word may be tried. */
  readonly canSolve: boolean;
  /** Whether the run goes on after a word that is skipped. */
  readonly canSkip: boolean;
  /** The whole words tried in vain in this round, as letters. */
  readonly wrongWords: readonly string[];
  /** The wrong letters and words that lose a round. */
  readonly attempts: number;
  /** How many of those are left. */
  readonly attemptsLeft: number;
  /** The points of the whole run. */
  readonly score: number;
  /** This round's part of the score. */
  readonly roundScore: number;
  /** The part of that which the time left gave. */
  readonly timeBonus: number;
  /** The game time at which the round is lost. `null` when no clock is running. */
  readonly endsAt: number | null;
  /** The jokers on offer. */
  readonly jokers: Readonly<Partial<Record<Joker, JokerStatus>>>;
  /** How the round ended, or `null` while it is being played and if it was given up. */
  readonly outcome: RoundOutcome | null;
  /** Whether the player has given up. */
  readonly gaveUp: boolean;
  /** Spelled properly, once the round has ended. */
  readonly word: string | null;
  /** The ended rounds of a finite run. */
  readonly history: readonly PlayedWord[];
}

/** What can happen in hangman. */
export type HangmanEvent =
  /** A new letter was right, or wrong. */
  | { readonly type: 'hit' | 'miss'; readonly letter: string }
  /** A try at the whole word was right, and `round-won` follows; or it was wrong. */
  | { readonly type: 'solved' | 'wrong-word'; readonly word: string }
  /** A joker was used, or the time to use it passed. */
  | { readonly type: 'joker-used' | 'joker-expired'; readonly joker: Joker }
  /** The `reveal` joker showed the slot at `position`, counted from 0. */
  | { readonly type: 'revealed'; readonly position: number; readonly letter: string }
  /** The round with that number began. */
  | { readonly type: 'round-started'; readonly round: number }
  /** The word is complete, and the time left gave `timeBonus` points. */
  | { readonly type: 'round-won'; readonly timeBonus: number }
  /** The time or the attempts ran out, or the player skipped the word. */
  | { readonly type: 'round-lost'; readonly cause: Exclude<RoundOutcome, 'won'> }
  /** The player gave up. `over` follows. */
  | GaveUp
  /** The run ended. It is `won` if it was finite and every round was won. */
  | { readonly type: 'over'; readonly won: boolean }
  | Rejected<
      | 'not-a-letter'
      | 'already-tried'
      | 'solve-unavailable'
      | 'joker-unavailable'
      | 'joker-used'
      | 'joker-expired'
      | 'round-over'
      | 'round-not-over'
      | 'game-over'
    >;

/** What {@link hangman} returns. */
export interface HangmanGame extends Game<HangmanState, HangmanAction, HangmanView, HangmanEvent> {
  concealedView(state: HangmanState): HangmanView;
  /** An endless run has none. */
  outcomes(view: HangmanView): readonly PlayedWord[];
}
