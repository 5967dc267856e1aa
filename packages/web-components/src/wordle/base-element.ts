import type { WordleAction, WordleView } from '@recreo/core';
import type { Catalogue } from '@recreo/core/text';
import { property } from 'lit/decorators.js';
import {
  asText,
  baseStyles,
  type ClueOptions,
  type Hooks,
  type Lifecycle,
  type WordsLang,
} from '../authoring/index.js';
import { PuzzleElement, puzzleStyles, type PuzzleSources } from '../authoring/puzzles.js';
import type { WordleSessionEvent } from './board.js';
import { wordleDescription } from './description.js';
import { wordleMessages, type WordleKey } from './messages.js';
import { wordleLook } from './screens.js';
import { wordleStyles } from './styles.js';

/** The properties that set the words and the rules in the page. */
export const RULES = [
  'words',
  'src',
  'columns',
  'dictionary',
  'answer',
  'attempts',
  'mode',
  'accents',
  'separator',
  'alphabet',
  'seed',
  'draw',
  'clueAt',
  'coach',
];

/**
 * What `<recreo-wordle>` is in either of its entry points.
 *
 * @csspart challenge-button - Every button that makes a challenge.
 * @csspart challenge-link - The field with a challenge's link.
 * @csspart giving-up - Says that the player's giving up is on its way to the `server`.
 * @csspart totals - How everyone did, after a day's game on a server.
 * @csspart connection - Says that the `server` is out of reach, or has refused. It is also `offline`, `refused`, `no-cookie`, `locked`, `future-day` or `too-late`.
 * @csspart sound-button - The header's button for the sound.
 * @csspart mode - The game's mode, under its title, unless it is the normal one.
 * @csspart clue - The word's clue. A built-in word's is also `meaning`.
 * @csspart board - The rows of tiles.
 * @csspart tile - A tile. It is also `typed`, `pending`, `correct`, `present` or `absent`, and `cursor` if it takes the next letter.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - A key. It is also `command`, `correct`, `present` or `absent`.
 * @csspart result - What takes the keyboard's place at the end.
 * @csspart skill-and-luck - What skill and luck each added to a reviewed game.
 * @csspart review - The table of guesses beside the best ones.
 */
export abstract class WordleElement extends PuzzleElement<
  WordleAction,
  WordleView,
  WordleSessionEvent,
  WordleKey
> {
  /** @internal */
  static override styles = [baseStyles, wordleDescription.styles, puzzleStyles, wordleStyles];

  /** The words' language: `es`, `ca` or `en`. The last two have built-in words and a dictionary once the page has their script. */
  @property({ attribute: 'words-lang', converter: asText }) wordsLang: WordsLang | undefined;

  /** @ignore */
  protected readonly lifecycle: Lifecycle<WordleAction, WordleView, WordleSessionEvent>;

  /** @internal */
  constructor(
    sources: PuzzleSources,
    hooks: Pick<Hooks<never, never, never, never>, 'options' | 'records'>,
  ) {
    super(wordleMessages as Catalogue<WordleKey>, wordleLook, sources);
    this.lifecycle = this.lifecycleFor(wordleDescription, {
      ...hooks,
      board: (game) => wordleDescription.board(this.ui, game, () => this.clues),
    });
  }

  /** Asks for another game, as "Play again" does: free play, or the exercise from its start. */
  start(): void {
    void this.updateComplete.then(() => this.source?.request(null));
  }

  /** @internal */
  protected override get isPuzzle(): boolean {
    return true;
  }

  /** @internal */
  protected override get ruleOptions(): readonly string[] {
    return RULES;
  }

  /** @internal */
  protected override get clues(): ClueOptions {
    return {
      wordsLang: this.wordsLang,
      kind: this.source?.current?.hasMeaning ? 'meaning' : 'clue',
    };
  }
}
