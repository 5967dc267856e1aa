import type { ClueAt, Statistics, WordleMode, WordleWords } from '@recreo/core';
import type { Solver } from '@recreo/core/solver';
import type { WordListColumns } from '@recreo/core/word-list';
import { nothing } from 'lit';
import { property } from 'lit/decorators.js';
import {
  alphabetOf,
  asJson,
  asNumber,
  asText,
  clueOptions,
  differs,
  exerciseStyles,
  OwnWords,
  Part,
  type ClueOptions,
  type Meanings,
  type WordsLang,
} from '../authoring/index.js';
import { alwaysInPage, onServer, type PageSetup } from '../authoring/puzzles.js';
import { RULES, WordleElement } from './base-element.js';
import { Coach } from './coach.js';
import { checkSettings, listOf, rulesOf, setupOf } from './setup.js';
import type { Solvers } from './solver.js';
import { hasOwnList, readVocabulary } from './vocabulary.js';

const solver = /* @__PURE__ */ new Part(() => import('./solver.js'));

/**
 * Wordle: free play, a word a day and past days, with statistics, sharing and a coach.
 *
 * @tag recreo-wordle
 *
 * @fires recreo-warning - Some entries of a word list need a look.
 *
 * @csspart progress - The bar that shows how far an exercise has come.
 * @csspart mark - An exercise's mark.
 * @csspart words - An exercise's missed words, and those that were got.
 * @csspart coach - The count of possible words, and the hint.
 */
export class RecreoWordle extends WordleElement {
  /** @internal */
  static override styles = [...WordleElement.styles, exerciseStyles];

  /** Your own answers, as text or a list; or `{ answers, guesses }`, such as `sixLetters`. */
  @property({ converter: asText, hasChanged: differs }) words:
    string | readonly string[] | WordleWords | undefined;
  /** The address of a text or CSV file of answers. */
  @property({ converter: asText }) src: string | undefined;
  /** Which column of a table holds the `word`, the `clue` and the `theme`: an index or a name. */
  @property({ converter: asJson, hasChanged: differs }) columns: WordListColumns | undefined;
  /** What separates a word from its clue in that text, such as `##`, where the reader cannot tell. */
  @property({ converter: asText }) separator: string | undefined;
  /** When a word's clue shows: from the `start` (the default), or at the `end`. */
  @property({ attribute: 'clue-at', converter: asText }) clueAt: ClueAt | undefined;
  /** `every-word` goes through the list once, and ends with a mark out of 10. */
  @property({ converter: asText }) draw: 'every-word' | undefined;
  /** `none` takes any letters as a guess, for five-letter answers that no dictionary has. */
  @property({ converter: asText }) dictionary: 'none' | undefined;
  /** The one word to guess. */
  @property({ converter: asText }) answer: string | undefined;
  /** The number of tries. The default is 6. */
  @property({ converter: asNumber }) attempts: number | undefined;
  /** `normal`, `hard` or `ultra`. Without it, the player chooses. */
  @property({ converter: asText }) mode: WordleMode | undefined;
  /** With `strict`, á is a different letter from a. */
  @property({ converter: asText }) accents: 'ignore' | 'strict' | undefined;
  /** The letters. The default is those of `words-lang`. */
  @property({ converter: asText }) alphabet: string | undefined;
  /** Fixes the words of free play, and their order in an exercise. */
  @property({ converter: asText }) seed: string | undefined;
  /** Shows how many words are still possible, and offers hints and a review. */
  @property({ type: Boolean }) coach = false;
  /** What the built-in words mean, such as `meanings` from `@recreo/words-es/meanings`. */
  @property({ attribute: false }) meanings: Meanings | undefined;
  /** The player's finished games, where you keep them. They are shown in place of this browser's. */
  @property({ attribute: false }) statistics: Statistics | null = null;

  /** @internal */
  protected override readonly ownWords: OwnWords = new OwnWords(this, () => this.lifecycle);
  private readonly adviser = new Coach(this, this.ui);
  private playedLang: WordsLang | undefined;
  private solvers: Solvers | undefined;

  constructor() {
    super(
      { page: alwaysInPage, server: onServer },
      {
        options: [...RULES, 'wordsLang'],
        records: {
          name: 'statistics',
          expected: '{ format, records }',
          fits: ({ records }) => Array.isArray(records),
        },
      },
    );
  }

  /** @internal */
  protected override get clues(): ClueOptions {
    if (this.source?.current?.hasMeaning !== undefined) return super.clues;
    const lang = this.lifecycle.isExternal ? this.wordsLang : this.playedLang;
    return clueOptions(lang, this.meanings, () => hasOwnList(this));
  }

  /** @ignore */
  protected readPuzzle(isChallenge: boolean): PageSetup | null {
    const { lifecycle, ownWords } = this;
    checkSettings(this);
    const vocabulary = readVocabulary(this, ownWords);
    const alphabet = vocabulary
      ? vocabulary.alphabet
      : (this.alphabet ?? alphabetOf(this.wordsLang));
    const calendar = ownWords.calendar(this.calendar, alphabet);
    this.playedLang = vocabulary?.lang;
    if (!vocabulary || calendar === 'loading') return null;
    const makeSolver = this.coach ? solver.get((loading) => lifecycle.waitFor(loading)) : null;
    if (makeSolver === undefined) return null;
    this.solvers = makeSolver?.solversFor(vocabulary, rulesOf(this, vocabulary));
    return {
      ...setupOf(this, vocabulary, this.solvers, isChallenge),
      calendar,
      list: listOf(this, lifecycle.store, vocabulary, lifecycle.isListReplaced),
      statistics: () => this.statistics,
    };
  }

  /** @internal */
  protected override renderAdvice(): unknown {
    const { solvers, session } = this;
    const current = this.source?.current;
    if (!session || !current?.noteHint || !solvers?.knows(session.view)) return nothing;
    const create = (): Solver => solvers.forGame(session.view, current.chosenWord);
    return this.adviser.render(session.view, current, create);
  }
}
