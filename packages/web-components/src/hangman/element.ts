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
import type { WordListColumns } from '@recreo/core/word-list';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ClueOptions } from '../clues/clue.js';
import { clueOptions } from '../clues/options.js';
import { asJson, asLimit, asList, asNumber, asText, differs } from '../element/attributes.js';
import { giveUpButton, giveUpScreen, waitingScreen } from '../element/common-screens.js';
import { GameElement } from '../element/game-element.js';
import { Lifecycle } from '../element/lifecycle.js';
import { describeExercise, exerciseScreen } from '../exercise/end-screen.js';
import { exerciseStyles } from '../exercise/styles.js';
import { button } from '../look/controls.js';
import { baseStyles } from '../look/styles.js';
import { isOtherStorage, type StorageOption } from '../storage/element-storage.js';
import { openStored } from '../storage/open-stored.js';
import type { WordsLang } from '../words/language.js';
import type { Meanings } from '../words/meanings.js';
import { OwnWords } from '../words/own-words.js';
import type { HangmanSessionEvent } from './board.js';
import { hangmanDescription } from './description.js';
import { ExerciseRuns } from './exercise.js';
import type { Drawing } from './figure.js';
import { menuScreen } from './menu-screen.js';
import { hangmanMessages, type HangmanKey } from './messages.js';
import { nicknameScreen } from './nickname-screen.js';
import { Records, type TimeChoice } from './records.js';
import { runEnding } from './run-ending.js';
import { RULES, Runs, WORDS } from './runs.js';
import { scoresScreen } from './scores-screen.js';
import { hangmanStyles } from './styles.js';
import { TopTenEntry } from './top-ten-entry.js';

/**
 * Hangman against the clock, with themes, jokers and a top ten.
 *
 * @tag recreo-hangman
 *
 * @fires recreo-play - The player asks for a new run. Cancelable.
 * @fires recreo-leave - The player goes from a host's session to the menu.
 * @fires recreo-warning - Some entries of a word list need a look.
 *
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
export class RecreoHangman extends GameElement<
  HangmanAction,
  HangmanView,
  SessionEvent<HangmanEvent>,
  HangmanKey
> {
  /** @internal */
  static override styles = [baseStyles, hangmanDescription.styles, exerciseStyles, hangmanStyles];

  /** Your own words, as a list or as text that `parseWordList` reads. */
  @property({ converter: asText, hasChanged: differs }) words:
    string | readonly string[] | undefined;
  /** The address of a text or CSV file of words. */
  @property({ converter: asText }) src: string | undefined;
  /** Which column of a table holds the `word`, the `clue` and the `theme`: an index or a name. */
  @property({ converter: asJson, hasChanged: differs }) columns: WordListColumns | undefined;
  /** The language of your own words, which sets the alphabet: `es`, the default, `ca` or `en`. */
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
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;
  /** Your own ranking, best first. It is shown in place of the top ten, and no nickname is asked. */
  @property({ attribute: false }) scores: readonly TopScore[] | null = null;

  /** @internal */
  protected readonly lifecycle: Lifecycle<HangmanAction, HangmanView, HangmanSessionEvent, Runs> =
    new Lifecycle(this, this.ui, hangmanDescription, {
      options: [...RULES, ...WORDS, 'drawing', 'seed', 'fixedTime'],
      openStored,
      records: { name: 'scores', expected: 'a list of { nickname, score }', fits: Array.isArray },
      read: () => Runs.from(this, this.records, this.ownWords),
      first: (runs) => this.exercise.plan(runs),
      board: (game) =>
        hangmanDescription.board(this.ui, game, () => ({
          ...this.clues,
          drawing: this.drawing,
          afterRun:
            this.topTen.place && !this.exercise.ended ? () => (this.page = 'nickname') : undefined,
        })),
      opened: () => (this.page = null),
      hear: (view, events) => this.hear(view, events),
    });
  /** What is shown in place of the menu, or of the board. */
  @state() private page: 'scores' | 'nickname' | 'give-up' | null = null;
  private readonly exercise: ExerciseRuns = new ExerciseRuns(this.lifecycle);
  private readonly records = new Records(this.lifecycle.store);
  private readonly topTen: TopTenEntry = new TopTenEntry(this, this.lifecycle, this.records);
  /** @internal */
  protected override readonly ownWords: OwnWords = new OwnWords(this, this.ui.t, () =>
    this.lifecycle.configure(),
  );

  constructor() {
    super(hangmanMessages);
  }

  /** Starts a new run, as the menu's button does. A run that another tab has saved goes on instead. */
  start(): void {
    this.performUpdate();
    this.request(true);
  }

  private get clues(): ClueOptions {
    const { setup: runs, isHosted } = this.lifecycle;
    const wordsLang = isHosted ? this.wordsLang : runs?.wordsLang;
    return clueOptions(wordsLang, this.meanings, (word) => runs?.isOwn(word));
  }

  private hear({ phase, outcome }: HangmanView, events: readonly HangmanSessionEvent[]): void {
    const { own, setup: runs } = this.lifecycle;
    const { ended } = this.exercise;
    // A run is saved from its first move or flag, and a reload must not undo a word lost before any move.
    if (runs?.isExercise && outcome === 'time' && !own?.has('timed-out')) own?.raise('timed-out');
    if (own && events.length > 0) runs?.list.note();
    if (phase === 'over' && this.page === 'give-up') this.page = null;
    if (ended && events.some(({ type }) => type === 'over'))
      this.ui.announcer.say(describeExercise(this.ui, ended));
  }

  /** @internal */
  protected override press(key: string): boolean {
    if (!this.page) return super.press(key);
    if (key === 'Escape') this.page = null;
    return key === 'Escape';
  }

  /** @internal */
  protected renderScreen(): TemplateResult {
    const { ui, records, topTen, page, drawing = 'gallows' } = this;
    const { game, board, own, setup: runs, isPractice } = this.lifecycle;
    const { ended } = this.exercise;
    const { place } = topTen;
    const back = (): void => void (this.page = null);
    const playAgain = (): void => this.playAgain();
    const menu = (): void => this.goToMenu();
    const { nickname } = records.preferences.current;
    if (game && page === 'give-up') {
      const outcome = isPractice
        ? 'ends-retry'
        : runs?.isExercise
          ? 'ends-exercise'
          : 'keeps-score';
      return giveUpScreen(ui, ui.t(outcome), game, back);
    }
    if (game && page === 'nickname' && place) {
      const { score } = game.result;
      return nicknameScreen(ui, {
        score,
        place,
        nickname,
        back,
        finish: (name) => this.leaveNickname(name),
      });
    }
    if (ended)
      return exerciseScreen(ui, ended, this.clues, {
        retry: own && (() => this.exercise.retryMissed(ended)),
        leaveRetry: () => this.exercise.leaveRetry(),
        playAgain,
        others: [
          place && !topTen.isEntered
            ? button(ui.t('save-score'), () => (this.page = 'nickname'))
            : null,
          button(ui.t('menu'), menu),
        ],
      });
    if (board)
      return board.render(
        runEnding(ui, topTen.isMissed, playAgain, menu),
        giveUpButton(ui, () => (this.page = 'give-up')),
      );
    if (!runs) return waitingScreen(ui);
    if (page === 'scores') {
      const choice = this.scores || this.roundMs === null ? 'normal' : runs.time;
      return scoresScreen(ui, this.scores ?? records.topTen(runs.list.key).scores, choice, back);
    }
    const choose = (chosen: TimeChoice): void => {
      records.preferences.change({ time: chosen });
      this.lifecycle.configure();
    };
    return menuScreen(ui, {
      drawing,
      play: () => this.start(),
      scores: () => (this.page = 'scores'),
      time: this.roundMs === null || this.fixedTime ? null : { chosen: runs.time, choose },
    });
  }

  private playAgain(): void {
    this.request((this.words ?? this.src ?? this.themes ?? this.theme) !== undefined);
  }

  private request(canReplace: boolean): void {
    const { lifecycle } = this;
    if (this.fixedTime && lifecycle.setup?.time !== 'normal') {
      this.exercise.leaveRetry();
      lifecycle.own?.raise('closed');
      lifecycle.configure();
    }
    const runs = lifecycle.setup;
    if (!runs || !lifecycle.ask(runs.options, canReplace)) return;
    this.exercise.leaveRetry();
    lifecycle.start(runs.plan());
  }

  /** @param nickname - `null` if the player skips the top ten. */
  private leaveNickname(nickname: string | null): void {
    if (nickname) this.topTen.enter(nickname);
    if (!this.exercise.ended) {
      this.goToMenu();
      return;
    }
    // The missed words are still to be tried again, so the player goes back to the mark.
    this.page = null;
    if (nickname) this.ui.announcer.notify(this.ui.t('score-saved'));
  }

  private goToMenu(): void {
    this.exercise.leaveRetry();
    this.lifecycle.own?.raise('closed');
    this.lifecycle.open(null);
  }
}
