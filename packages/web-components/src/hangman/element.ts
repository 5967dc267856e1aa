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
import type { ExerciseResult } from '@recreo/core/local';
import type { Catalogue } from '@recreo/core/text';
import type { WordListColumns } from '@recreo/core/word-list';
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  asJson,
  asLimit,
  asList,
  asNumber,
  asText,
  baseStyles,
  button,
  clueOptions,
  describeExercise,
  differs,
  exerciseScreen,
  exerciseStyles,
  giveUpButton,
  giveUpScreen,
  OwnWords,
  page,
  waitingScreen,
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
import { Records, type TimeChoice } from './records.js';
import {
  hangmanLook,
  menuScreen,
  nicknameScreen,
  rules,
  runEnding,
  scoresScreen,
} from './screens.js';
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
        const { time } = this.records.preferences.current;
        return words && Runs.from(this, this.lifecycle.store, words, time);
      },
      first: (runs) => runs?.firstPlan() ?? null,
      board: (game) =>
        hangmanDescription.board(this.ui, game, () => ({
          ...this.clues,
          drawing: this.drawing,
          isOneWord: this.isPuzzle,
          afterRun: this.records.place && !this.ended ? () => this.show('nickname') : undefined,
        })),
      opened: () => {
        this.page = null;
        this.realMark = this.lifecycle.setup?.retries.current?.realMark ?? null;
      },
      hear: (view, events) => this.hearRun(view, events),
    });
  /** @internal */
  protected override readonly ownWords: OwnWords = new OwnWords(this, () => this.lifecycle);
  /** What is shown in place of the menu, or of the board. */
  @state() private page: 'scores' | 'help' | 'nickname' | 'give-up' | null = null;
  private readonly records: Records = new Records(this, this.lifecycle);
  private chosen: Words | null = null;
  /** The mark of the exercise whose missed words are being tried again. */
  private realMark: number | null = null;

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
    else this.lifecycle.whenReady(() => this.request(true));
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
    return super.isCovered && this.page === null;
  }

  /** The exercise or the retry on screen, once it is over. */
  private get ended(): ExerciseResult | null {
    const { game, setup: runs, isPractice } = this.lifecycle;
    if (!runs?.isExercise || !game?.result.over || game.view.rounds === null) return null;
    const realMark = isPractice ? this.realMark : null;
    return { words: game.view.history, total: game.view.rounds, realMark };
  }

  /** @ignore */
  protected readPuzzle(isChallenge: boolean): PageSetup | null {
    const words = this.readWords();
    const calendar = this.ownWords.calendar(this.calendar, words?.options.alphabet);
    if (!words || calendar === 'loading') return null;
    const how = { isChallenge, isReplacement: this.isListReplaced };
    return { ...puzzleSetup(this, this.lifecycle.store, words, how), calendar };
  }

  /** @internal */
  protected override press(key: string): boolean {
    if (!this.page) return super.press(key);
    if (key === 'Escape') this.show(null);
    return key === 'Escape';
  }

  /** @internal */
  protected override renderOwn(): TemplateResult {
    const { ui, records, page: shown, ended } = this;
    const { game, board, own, setup: runs, isPractice } = this.lifecycle;
    const { place } = records;
    const back = (): void => this.show(null);
    const playAgain = (): void =>
      this.request((this.words ?? this.src ?? this.themes ?? this.theme) !== undefined);
    const menu = (): void => this.goToMenu();
    if (game && shown === 'give-up') {
      const canSkip = game.view.canSkip && game.view.phase === 'playing';
      const skip = canSkip ? [['skip', ui.t(own ? 'skip-word' : 'pass-word')] as const] : [];
      // A page's run, such as a race, is the page's to end.
      if (canSkip && !own) return giveUpScreen(ui, ui.t('counts-as-missed'), game, back, skip);
      const ends = isPractice ? 'ends-retry' : 'ends-exercise';
      const outcome = ui.t(runs?.isExercise ? ends : 'keeps-score');
      return giveUpScreen(ui, outcome, game, back, [...skip, ['give-up', ui.t('give-up')]]);
    }
    if (game && shown === 'nickname' && place) {
      const { nickname } = records.preferences.current;
      const finish = (name: string | null): void => this.leaveNickname(name);
      return nicknameScreen(ui, { score: game.result.score, place, nickname, back, finish });
    }
    if (ended)
      return exerciseScreen(ui, ended, this.clues, {
        retry: own && (() => this.retryMissed(ended)),
        leaveRetry: () => this.leaveRetry(),
        playAgain,
        others: [
          place && !records.isEntered
            ? button(ui.t('save-score'), () => this.show('nickname'))
            : null,
          button(ui.t('menu'), menu),
        ],
      });
    if (board)
      return board.render(
        runEnding(ui, records.isMissed, playAgain, menu),
        giveUpButton(ui, () => this.show('give-up')),
      );
    return runs ? this.renderMenu(runs) : waitingScreen(ui);
  }

  private renderMenu(runs: Runs): TemplateResult {
    const { ui, records, drawing = 'gallows' } = this;
    const back = (): void => this.show(null);
    if (this.page === 'scores') {
      const time = this.scores || this.roundMs === null ? 'normal' : runs.time;
      return scoresScreen(ui, this.scores ?? records.topTen.scores, time, back);
    }
    if (this.page === 'help') {
      const { game } = runs.plan();
      return page(
        ui,
        ui.t('help'),
        back,
        html`<slot name="help">${rules(ui, game.view(game.start('')))}</slot>`,
      );
    }
    const choose = (time: TimeChoice): void => {
      records.preferences.change({ time });
      this.lifecycle.configure();
    };
    const challenge = (): void => this.showScreen('challenge');
    return menuScreen(ui, {
      drawing,
      play: () => this.start(),
      scores: () => this.show('scores'),
      help: () => this.show('help'),
      others: this.challenges
        ? button(ui.t('challenge-someone'), challenge, { part: 'challenge-button' })
        : null,
      time: this.roundMs === null || this.fixedTime ? null : { chosen: runs.time, choose },
    });
  }

  private readWords(): Words | null {
    return (this.chosen = readWords(this, this.ownWords));
  }

  /** The page's own clock stops while the question hides the board. */
  private show(shown: typeof this.page): void {
    const { own } = this.lifecycle;
    const wasAsking = this.page === 'give-up';
    this.page = shown;
    if (shown === 'give-up' && own?.hasDeadline) own.pause();
    else if (wasAsking) own?.resume();
  }

  private hearRun({ phase, outcome }: HangmanView, events: readonly HangmanSessionEvent[]): void {
    const { own, setup: runs } = this.lifecycle;
    const { ended } = this;
    // A run is saved from its first move or flag, and a reload must not undo a word lost before any move.
    if (runs?.isExercise && outcome === 'time' && !own?.has('started')) own?.raise('started');
    if (phase === 'over' && this.page === 'give-up') this.page = null;
    if (ended && events.some(({ type }) => type === 'over'))
      this.ui.announcer.say(describeExercise(this.ui, ended));
  }

  private request(canReplace: boolean): void {
    const { lifecycle } = this;
    if (this.fixedTime && lifecycle.setup?.time !== 'normal') {
      this.leaveRetry();
      lifecycle.own?.raise('closed');
      lifecycle.configure();
    }
    const runs = lifecycle.setup;
    if (!runs || !lifecycle.ask(runs.options, canReplace)) return;
    this.leaveRetry();
    lifecycle.start(runs.plan());
  }

  private retryMissed(result: ExerciseResult): void {
    const { own, setup: runs, isPractice } = this.lifecycle;
    if (isPractice) own?.raise('closed');
    runs?.retries.begin(result);
    this.lifecycle.open(runs?.firstPlan());
  }

  /** Forgets any retry, and goes from one that is on screen to the exercise's result. */
  private leaveRetry(): void {
    const { own, setup: runs, isPractice } = this.lifecycle;
    runs?.retries.end();
    if (!isPractice) return;
    own?.raise('closed');
    this.lifecycle.open(runs?.plan());
  }

  /** @param nickname - `null` if the player skips the top ten. */
  private leaveNickname(nickname: string | null): void {
    if (nickname) this.records.enter(nickname);
    // After an exercise the missed words are still to be tried again, so the player goes back to the mark.
    if (this.ended) this.show(null);
    else this.goToMenu();
    if (nickname) this.ui.announcer.notify(this.ui.t('score-saved'));
  }

  private goToMenu(): void {
    this.leaveRetry();
    this.lifecycle.own?.raise('closed');
    this.lifecycle.open(null);
  }
}
