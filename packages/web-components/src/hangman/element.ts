import type {
  ClueAt,
  HangmanAction,
  HangmanEvent,
  HangmanPoints,
  HangmanView,
  Joker,
  SessionEvent,
  Theme,
  TopScore,
} from '@recreo/core';
import type { Catalogue } from '@recreo/core/text';
import type { WordListColumns } from '@recreo/core/word-list';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import {
  asJson,
  asLimit,
  asList,
  asNumber,
  asText,
  baseStyles,
  clueOptions,
  differs,
  exerciseStyles,
  OwnWords,
  type ClueOptions,
  type Lifecycle,
  type Meanings,
  type WordsLang,
} from '../authoring/index.js';
import {
  inPage,
  onServer,
  PuzzleElement,
  puzzleStyles,
  type PageSetup,
} from '../authoring/puzzles.js';
import type { HangmanSessionEvent } from './board.js';
import { hangmanDescription } from './description.js';
import type { Drawing } from './figure.js';
import { hangmanMessages, type HangmanKey } from './messages.js';
import { RunFlow } from './run-flow.js';
import { hangmanLook } from './screens.js';
import { puzzleSetup, readWords, RULES, Runs, WORDS, type Words } from './setup.js';
import { hangmanStyles } from './styles.js';

/**
 * Hangman against the clock, with themes, jokers and a top ten; or a word a day.
 *
 * @tag recreo-hangman
 *
 * @fires recreo-warning - Some entries of a word list need a look.
 *
 * @csspart challenge-button - Every button that makes a challenge.
 * @csspart challenge-link - The field with a challenge's link.
 * @csspart giving-up - Says that the player's giving up is on its way to the `server`.
 * @csspart totals - How everyone did, after a day's game on a server.
 * @csspart connection - Says that the `server` is out of reach, or has refused. It is also `offline`, `refused`, `no-cookie`, `locked`, `future-day` or `too-late`.
 * @csspart intro - What stands in place of a puzzle whose clock has not started.
 * @csspart time - The time left.
 * @csspart score - The score.
 * @csspart joker - A joker. It is also `ready`, `active`, `expired` or `used`.
 * @csspart theme - The round and its theme.
 * @csspart figure - The drawing.
 * @csspart clue - The word's clue. A built-in word's is also `meaning`.
 * @csspart wrong-words - The whole words tried in vain.
 * @csspart word - The word.
 * @csspart slot - One character of it. It is also `hidden`, `found` or `sign`; in a try at the whole word, `typed`, `pending` or `next`.
 * @csspart letter - The box in which a letter or the whole word is typed.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - A key. It is also `hit`, `miss` or `pending`.
 * @csspart result - The screen after a round.
 * @csspart words - The words got, and those missed, after a finite run.
 * @csspart mark - The mark out of 10, after an exercise.
 * @csspart scores - The top ten.
 */
export class RecreoHangman extends PuzzleElement<
  HangmanAction,
  HangmanView,
  SessionEvent<HangmanEvent>,
  HangmanKey
> {
  /** @internal */
  static override styles = [
    baseStyles,
    hangmanDescription.styles,
    exerciseStyles,
    puzzleStyles,
    hangmanStyles,
  ];

  /** Your own words, as a list or as text that `parseWordList` reads. */
  @property({ converter: asText, hasChanged: differs }) words:
    string | readonly string[] | undefined;
  /** The address of a text or CSV file of words. */
  @property({ converter: asText }) src: string | undefined;
  /** Which column of a table holds the `word`, the `clue` and the `theme`: an index or a name. */
  @property({ converter: asJson, hasChanged: differs }) columns: WordListColumns | undefined;
  /** What separates a word from its clue in that text, such as `##`, where the reader cannot tell. */
  @property({ converter: asText }) separator: string | undefined;
  /** The words' language, which sets the alphabet: `es`, the default, `ca` or `en`. The last two have built-in words once the page has their script. */
  @property({ attribute: 'words-lang', converter: asText }) wordsLang: WordsLang | undefined;
  /** When a word's clue shows: from the `start`, the default, or at the `end` of its round. */
  @property({ attribute: 'clue-at', converter: asText }) clueAt: ClueAt | undefined;
  /** `by-theme`, the default; or `every-word`, an exercise that asks each word once and ends with a mark. */
  @property({ converter: asText }) draw: 'by-theme' | 'every-word' | undefined;
  /** Lets the player try the whole word. */
  @property({ type: Boolean }) solve = false;
  /** What the built-in words mean, as `@recreo/words-es/meanings` has it. Each shows with its word. */
  @property({ attribute: false }) meanings: Meanings | undefined;
  /** The theme to show for your own words. Without those, the one built-in theme to play. */
  @property({ converter: asText }) theme: string | undefined;
  /** The ids of the built-in themes to play, or themes of your own. The default is all. */
  @property({ converter: asList, hasChanged: differs }) themes:
    readonly (Theme | string)[] | undefined;
  /** The hardest level of built-in words: `basic`, `intermediate` or `advanced`, the default. */
  @property({ converter: asText }) level: 'basic' | 'intermediate' | 'advanced' | undefined;
  /** The letters. The default is those of `words-lang`. */
  @property({ converter: asText }) alphabet: string | undefined;
  /** The wrong letters that lose a round. The default is 8. */
  @property({ converter: asNumber }) attempts: number | undefined;
  /** The time for a round, or `none`. The default is 60000. */
  @property({ attribute: 'round-ms', converter: asLimit }) roundMs: number | null | undefined;
  /** Keeps the player from lengthening that time or turning it off, as for a mark. */
  @property({ attribute: 'fixed-time', type: Boolean }) fixedTime = false;
  /** The length of a finite run, which ends with its list of words. */
  @property({ converter: asLimit }) rounds: number | null | undefined;
  /** Goes on after a lost round, as an exercise always does. */
  @property({ attribute: 'continue-on-loss', type: Boolean }) continueOnLoss = false;
  /** `{ hit, miss, second }`. The defaults are 10, −5 and 1. */
  @property({ converter: asJson, hasChanged: differs }) points: Partial<HangmanPoints> | undefined;
  /** Any of `extra-time`, `reveal` and `double-time`, or `none`. The default is all three. */
  @property({ converter: asList, hasChanged: differs }) jokers: readonly Joker[] | undefined;
  /** What `extra-time` adds. The default is 30000. */
  @property({ attribute: 'extra-time-ms', converter: asNumber }) extraTimeMs: number | undefined;
  /** For how long into a round `double-time` can be used. The default is 10000. */
  @property({ attribute: 'double-time-window-ms', converter: asNumber }) doubleTimeWindowMs:
    number | undefined;
  /** `gallows`, the default, or `snowman`. */
  @property({ converter: asText }) drawing: Drawing | undefined;
  /** Fixes the words and their order. */
  @property({ converter: asText }) seed: string | undefined;
  /** Your own ranking, best first. It is shown in place of the top ten, and no nickname is asked. */
  @property({ attribute: false }) scores: readonly TopScore[] | null = null;

  /** @ignore */
  protected readonly lifecycle: Lifecycle<HangmanAction, HangmanView, HangmanSessionEvent, Runs> =
    this.lifecycleFor(hangmanDescription, {
      options: [...RULES, ...WORDS, 'drawing', 'seed', 'fixedTime'],
      records: { name: 'scores', expected: 'a list of { nickname, score }', fits: Array.isArray },
      read: () => {
        const words = this.readWords();
        const { time } = this.flow.records.preferences.current;
        return words && Runs.from(this, this.lifecycle.store, words, time);
      },
      first: (runs) => runs?.firstPlan() ?? null,
      board: (game) =>
        hangmanDescription.board(this.ui, game, () => ({
          ...this.clues,
          drawing: this.drawing,
          isOneWord: this.isPuzzle,
          afterRun: this.flow.afterRun,
        })),
      opened: () => this.flow.opened(),
      hear: (view, events) => this.flow.hear(view, events),
    });
  /** @internal */
  protected override readonly ownWords: OwnWords = new OwnWords(this, () => this.lifecycle);
  private readonly flow: RunFlow = new RunFlow(this, {
    ui: this.ui,
    lifecycle: this.lifecycle,
    clues: () => this.clues,
    makeChallenge: () => this.showScreen('challenge'),
  });
  private chosen: Words | null = null;

  constructor() {
    super(hangmanMessages as Catalogue<HangmanKey>, hangmanLook, {
      page: inPage,
      server: onServer,
    });
  }

  /**
   * Starts a new run, as the menu's button does, once its words have loaded. A run that another tab
   * has saved goes on instead. In a puzzle, it starts the clock.
   */
  start(): void {
    this.performUpdate();
    if (this.isPuzzle) this.startPuzzle();
    else this.lifecycle.whenReady(() => this.flow.start(true));
  }

  /** @internal */
  protected override get ruleOptions(): readonly string[] {
    return [...RULES, ...WORDS.filter((name) => name !== 'wordsLang'), 'seed'];
  }

  /** @internal */
  protected override get clues(): ClueOptions {
    const { chosen, wordsLang, meanings } = this;
    const hasMeaning = this.source?.current?.hasMeaning;
    if (hasMeaning !== undefined) return { wordsLang, kind: hasMeaning ? 'meaning' : 'clue' };
    const lang = this.lifecycle.isExternal ? wordsLang : chosen?.wordsLang;
    return clueOptions(lang, meanings, (word) => chosen?.isOwn(word));
  }

  /** @internal */
  protected override get isCovered(): boolean {
    return super.isCovered && this.flow.page === null;
  }

  /** @ignore */
  protected readPuzzle(isChallenge: boolean): PageSetup | null {
    const words = this.readWords();
    const calendar = this.ownWords.calendar(this.calendar, words?.options.alphabet);
    if (!words || calendar === 'loading') return null;
    const how = { isChallenge, isReplacement: this.lifecycle.isListReplaced };
    return { ...puzzleSetup(this, this.lifecycle.store, words, how), calendar };
  }

  /** @internal */
  protected override press(key: string): boolean {
    if (!this.flow.page) return super.press(key);
    if (key === 'Escape') this.flow.show(null);
    return key === 'Escape';
  }

  /** @internal */
  protected override renderOwn(): TemplateResult {
    return this.flow.render();
  }

  private readWords(): Words | null {
    return (this.chosen = readWords(this, this.ownWords));
  }
}
