import type { ClueAt } from '../clues.js';
import type { Game, GaveUp, GiveUp, Rejected } from '../game.js';
import type { PlayedWord } from '../outcomes.js';
import type { Rng } from '../rng.js';

/** Green, yellow and grey. */
export type Mark = 'correct' | 'present' | 'absent';

/**
 * How far a guess must follow the earlier rows. In `hard`, greens stay in place and marked letters
 * are used again. In `ultra`, the guess must be a word that could still be the answer.
 */
export type WordleMode = 'normal' | 'hard' | 'ultra';

/** Words that all have the same length. */
export interface WordleWords {
  /** What may be drawn, spelled properly. Each is a valid guess too. */
  readonly answers: readonly string[];
  /** The dictionary. With `null`, any letters make a valid guess. */
  readonly guesses: readonly string[] | null;
  /** A clue of up to 300 characters for any word, under the word as `answers` spells it. */
  readonly clues?: Readonly<Record<string, string>> | undefined;
}

/** The options of {@link wordle}. */
export interface WordleOptions {
  /** The answers and the dictionary, of up to 30 letters. */
  readonly words: WordleWords;
  /** The answer, in place of a drawn one. It need not be in `words`. */
  readonly answer?: string | undefined;
  /** With `end`, a clue shows only with its word. The default is `start`. */
  readonly clueAt?: ClueAt | undefined;
  /** The number of tries, up to 100. The default is 6. */
  readonly attempts?: number | undefined;
  /** The default is `normal`. */
  readonly mode?: WordleMode | undefined;
  /** With `strict`, á is a different letter from a. The default is `ignore`. */
  readonly accents?: 'ignore' | 'strict' | undefined;
  /** The default is the 27 Spanish letters. */
  readonly alphabet?: string | undefined;
  /** The default is `seededRng`. */
  readonly rng?: Rng | undefined;
}

/** The options that a game was started with. They travel in its state. */
export interface WordleRules {
  /** See {@link WordleOptions.attempts}. */
  readonly attempts: number;
  /** See {@link WordleOptions.mode}. */
  readonly mode: WordleMode;
  /** See {@link WordleOptions.accents}. */
  readonly accents: 'ignore' | 'strict';
  /** See {@link WordleOptions.alphabet}. */
  readonly alphabet: string;
  /** The letters of the keyboard: the alphabet and, with strict accents, the accented ones. */
  readonly keyboard: string;
}

/** A played guess, in lower-case NFC, with one mark a letter. */
export interface WordleRow {
  /** Without accents, unless they are strict. */
  readonly word: string;
  /** From left to right. */
  readonly marks: readonly Mark[];
}

/** A Wordle in progress, with its secret. Read it through the game's `view` and `result`. */
export interface WordleState {
  /** The options that it was started with. */
  readonly rules: WordleRules;
  /** Spelled properly. */
  readonly answer: string;
  /** The answer as the letters that guesses are compared with. */
  readonly target: string;
  /** The accepted guesses, in order. */
  readonly rows: readonly WordleRow[];
  /** Present once the player has given up. */
  readonly gaveUp?: true | undefined;
  /** The time of the last change. */
  readonly at: number;
}

/** A whole guess of up to 200 characters, in any case or Unicode form; or giving up. */
export type WordleAction = { readonly type: 'guess'; readonly word: string } | GiveUp;

/** What the player of a Wordle may know. */
export interface WordleView {
  /** Whether the game goes on, or how it ended. */
  readonly phase: 'playing' | 'won' | 'lost';
  /** The number of letters in the answer. */
  readonly length: number;
  /** The number of tries in all. */
  readonly attempts: number;
  /** How far the earlier rows bind the next guess. */
  readonly mode: WordleMode;
  /** The letters that count as different: with strict accents, the accented ones too. */
  readonly alphabet: string;
  /** The accepted guesses, in order. */
  readonly rows: readonly WordleRow[];
  /** The best mark that each played letter has had. */
  readonly keys: Readonly<Record<string, Mark>>;
  /** Spelled properly, once the game is over. */
  readonly answer: string | null;
  /** The word's clue, or `null` if it has none or `clueAt` holds it back. Show it as text. */
  readonly clue: string | null;
  /** Whether the player has given up. The phase is then `lost`. */
  readonly gaveUp: boolean;
}

/**
 * A guess that breaks hard or ultra mode. The letter `must-stay` at, or `must-move` from, a
 * position counted from 0; or there are `too-few` or `too-many` of it, and `count` is the bound.
 */
export type ClueRejection =
  | (Rejected<'must-stay' | 'must-move'> & { readonly letter: string; readonly position: number })
  | (Rejected<'too-few' | 'too-many'> & { readonly letter: string; readonly count: number });

/** What can happen in a Wordle. */
export type WordleEvent =
  /** A guess took a row. */
  | { readonly type: 'guessed'; readonly word: string; readonly marks: readonly Mark[] }
  /** It was the answer. */
  | { readonly type: 'won'; readonly tries: number }
  /** The player gave up. `lost` follows. */
  | GaveUp
  /** The game ended without the answer. */
  | { readonly type: 'lost' }
  | Rejected<'wrong-length' | 'unknown-word' | 'already-guessed' | 'game-over'>
  | ClueRejection;

/** What {@link wordle} returns. */
export interface WordleGame extends Game<WordleState, WordleAction, WordleView, WordleEvent> {
  concealedView(state: WordleState): WordleView;
  outcomes(view: WordleView): readonly PlayedWord[];
}
