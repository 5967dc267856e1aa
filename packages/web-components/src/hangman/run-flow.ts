import type { HangmanAction, HangmanView, TopScore } from '@recreo/core';
import type { ExerciseResult } from '@recreo/core/local';
import { html, type TemplateResult } from 'lit';
import {
  button,
  describeExercise,
  exerciseScreen,
  giveUpButton,
  giveUpScreen,
  page,
  waitingScreen,
  type BoardGame,
  type ClueOptions,
  type Lifecycle,
  type Ui,
} from '../authoring/index.js';
import type { HangmanSessionEvent } from './board.js';
import type { Drawing } from './figure.js';
import type { HangmanKey } from './messages.js';
import { Records, type TimeChoice } from './records.js';
import { menuScreen, nicknameScreen, rules, runEnding, scoresScreen } from './screens.js';
import type { Runs, Settings } from './setup.js';

type HangmanLifecycle = Lifecycle<HangmanAction, HangmanView, HangmanSessionEvent, Runs>;

interface Host extends Settings {
  readonly drawing: Drawing | undefined;
  readonly scores: readonly TopScore[] | null;
  readonly challenges: boolean;
  start(): void;
}

/** What a run's screens need of the element's protected members. */
interface Context {
  readonly ui: Ui<HangmanKey>;
  readonly lifecycle: HangmanLifecycle;
  readonly clues: () => ClueOptions;
  readonly makeChallenge: () => void;
}

/** Hangman while it is no puzzle: the way from the menu through a run to its top ten or its mark. */
export class RunFlow {
  readonly records: Records;
  /** What is shown in place of the menu, or of the board. */
  page: 'scores' | 'help' | 'nickname' | 'give-up' | null = null;
  private readonly ui: Ui<HangmanKey>;
  private readonly lifecycle: HangmanLifecycle;
  /** The mark of the exercise whose missed words are being tried again. */
  private realMark: number | null = null;

  constructor(
    private readonly host: Host,
    private readonly context: Context,
  ) {
    this.ui = context.ui;
    this.lifecycle = context.lifecycle;
    this.records = new Records(host, context.lifecycle);
  }

  /** Where any key leads once the run is over: to the nickname, if it has a place in the top ten. */
  get afterRun(): (() => void) | undefined {
    return this.records.place && !this.ended ? () => this.show('nickname') : undefined;
  }

  opened(): void {
    this.page = null;
    this.realMark = this.lifecycle.setup?.retries.current?.realMark ?? null;
  }

  hear({ phase, outcome }: HangmanView, events: readonly HangmanSessionEvent[]): void {
    const { own, setup: runs } = this.lifecycle;
    const { ended } = this;
    // A run is saved from its first move. A word lost on time before that must outlast a reload too.
    if (runs?.isExercise && outcome === 'time' && !own?.has('started')) own?.raise('started');
    if (phase === 'over' && this.page === 'give-up') this.page = null;
    if (ended && events.some(({ type }) => type === 'over'))
      this.ui.announcer.say(describeExercise(this.ui, ended));
  }

  /** The element's own clock stops while the question of giving up hides the board. */
  show(shown: typeof this.page): void {
    const { own } = this.lifecycle;
    const wasAsking = this.page === 'give-up';
    this.page = shown;
    this.ui.requestUpdate();
    if (shown === 'give-up' && own?.hasDeadline) own.pause();
    else if (wasAsking) own?.resume();
  }

  /** @param canReplace - Whether the new run may take the place of a page's session. */
  start(canReplace: boolean): void {
    const { lifecycle } = this;
    if (this.host.fixedTime && lifecycle.setup?.time !== 'normal') {
      this.leaveRetry();
      lifecycle.own?.raise('closed');
      lifecycle.configure();
    }
    const runs = lifecycle.setup;
    if (!runs || !lifecycle.ask(runs.options, canReplace)) return;
    this.leaveRetry();
    lifecycle.start(runs.plan());
  }

  render(): TemplateResult {
    const { ui, records, ended } = this;
    const { game, board, setup: runs } = this.lifecycle;
    const { place } = records;
    if (game && this.page === 'give-up') return this.renderGiveUp(game);
    if (game && this.page === 'nickname' && place) {
      const { nickname } = records.preferences.current;
      const { back, leaveNickname: finish } = this;
      return nicknameScreen(ui, { score: game.result.score, place, nickname, back, finish });
    }
    if (ended) return this.renderMark(ended, place);
    if (board)
      return board.render(
        runEnding(ui, records.isMissed, this.playAgain, this.goToMenu),
        giveUpButton(ui, () => this.show('give-up')),
      );
    return runs ? this.renderMenu(runs) : waitingScreen(ui);
  }

  /** The exercise or the retry on screen, once it is over. */
  private get ended(): ExerciseResult | null {
    const { game, setup: runs, isPractice } = this.lifecycle;
    if (!runs?.isExercise || !game?.result.over || game.view.rounds === null) return null;
    const realMark = isPractice ? this.realMark : null;
    return { words: game.view.history, total: game.view.rounds, realMark };
  }

  private renderGiveUp(game: BoardGame<HangmanAction, HangmanView>): TemplateResult {
    const { ui, back } = this;
    const { own, setup: runs, isPractice } = this.lifecycle;
    const canSkip = game.view.canSkip && game.view.phase === 'playing';
    const skip = canSkip ? [['skip', ui.t(own ? 'skip-word' : 'pass-word')] as const] : [];
    // A page's run, such as a race, is the page's to end.
    if (canSkip && !own) return giveUpScreen(ui, ui.t('counts-as-missed'), game, back, skip);
    const ends = isPractice ? 'ends-retry' : 'ends-exercise';
    const outcome = ui.t(runs?.isExercise ? ends : 'keeps-score');
    return giveUpScreen(ui, outcome, game, back, [...skip, ['give-up', ui.t('give-up')]]);
  }

  private renderMark(result: ExerciseResult, place: number | null): TemplateResult {
    const { ui, records } = this;
    const canSave = place && !records.isEntered;
    return exerciseScreen(ui, result, this.context.clues(), {
      retry: this.lifecycle.own && (() => this.retryMissed(result)),
      leaveRetry: () => this.leaveRetry(),
      playAgain: this.playAgain,
      others: [
        canSave ? button(ui.t('save-score'), () => this.show('nickname')) : null,
        button(ui.t('menu'), this.goToMenu),
      ],
    });
  }

  private renderMenu(runs: Runs): TemplateResult {
    const { ui, records, host, back } = this;
    if (this.page === 'scores') {
      const time = host.scores || host.roundMs === null ? 'normal' : runs.time;
      return scoresScreen(ui, host.scores ?? records.topTen.scores, time, back);
    }
    if (this.page === 'help') {
      const { game } = runs.plan();
      const help = html`<slot name="help">${rules(ui, game.view(game.start('')))}</slot>`;
      return page(ui, ui.t('help'), back, help);
    }
    const choose = (time: TimeChoice): void => {
      records.preferences.change({ time });
      this.lifecycle.configure();
    };
    const { makeChallenge } = this.context;
    return menuScreen(ui, {
      drawing: host.drawing ?? 'gallows',
      play: () => host.start(),
      scores: () => this.show('scores'),
      help: () => this.show('help'),
      others: host.challenges
        ? button(ui.t('challenge-someone'), makeChallenge, { part: 'challenge-button' })
        : null,
      time: host.roundMs === null || host.fixedTime ? null : { chosen: runs.time, choose },
    });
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

  private readonly back = (): void => this.show(null);

  private readonly playAgain = (): void => {
    const { words, src, themes, theme } = this.host;
    this.start((words ?? src ?? themes ?? theme) !== undefined);
  };

  /** @param nickname - `null` if the player skips the top ten. */
  private readonly leaveNickname = (nickname: string | null): void => {
    if (nickname) this.records.enter(nickname);
    // After an exercise the missed words are still to be tried again, so the player goes back to the mark.
    if (this.ended) this.show(null);
    else this.goToMenu();
    if (nickname) this.ui.announcer.notify(this.ui.t('score-saved'));
  };

  private readonly goToMenu = (): void => {
    this.leaveRetry();
    this.lifecycle.own?.raise('closed');
    this.lifecycle.open(null);
  };
}
