import type { HangmanAction, HangmanEvent, HangmanView, SessionEvent } from '@recreo/core';
import { hangmanController, type HangmanController } from '@recreo/core/controllers';
import type { TemplateResult } from 'lit';
import {
  checkChoice,
  ClueAnnouncer,
  clueFor,
  type Board,
  type BoardGame,
  type ClueOptions,
  type Ui,
} from '../authoring/index.js';
import type { HangmanBoardKey } from './board-messages.js';
import type { Drawing } from './figure.js';
import { HURRY_SECONDS, roundEndScreen, roundScreen } from './round-screens.js';

export type HangmanSessionEvent = SessionEvent<HangmanEvent>;

export interface HangmanBoardOptions extends ClueOptions {
  readonly drawing?: Drawing | undefined;
  /** Whether the game is one word, whose round needs no name. */
  readonly isOneWord?: boolean;
  /** Where any key leads once the run is over, if anywhere. */
  readonly afterRun?: (() => void) | undefined;
}

export const checkDrawing = ({ drawing }: { drawing: string | undefined }): void =>
  checkChoice('drawing', drawing, ['gallows', 'snowman']);

/** A round in play and the screens between rounds, drawn from a `hangmanController`. */
export class HangmanBoard implements Board<HangmanView, HangmanSessionEvent> {
  private readonly controller: HangmanController;
  private readonly clues: ClueAnnouncer;
  /** The end of the round for which the player was last told to hurry. */
  private hurriedFor: number | null = null;

  constructor(
    private readonly ui: Ui<HangmanBoardKey>,
    private readonly game: BoardGame<HangmanAction, HangmanView, HangmanSessionEvent>,
    private readonly options: () => HangmanBoardOptions,
  ) {
    this.controller = hangmanController(game, {
      translate: (key, values) =>
        ui.t(key === 'run-won' && options().isOneWord ? 'round-won' : key, values),
      announcer: ui.announcer,
      afterRun: () => options().afterRun,
    });
    this.controller.subscribe(ui.requestUpdate);
    this.clues = new ClueAnnouncer(ui);
  }

  get hasDraft(): boolean {
    return this.controller.getSnapshot().typed !== '';
  }

  introduce(): void {
    this.controller.introduce();
    this.clues.say(clueFor(this.game.view, this.options()));
  }

  hear(view: HangmanView, events: readonly HangmanSessionEvent[]): void {
    const options = this.options();
    for (const { type } of events) {
      if (type === 'round-started') this.clues.say(clueFor(view, options));
      if (type === 'round-won' || type === 'round-lost' || type === 'gave-up')
        this.clues.sayIfNew(clueFor(view, options));
    }
  }

  press(key: string): boolean {
    return this.controller.press(key);
  }

  render(ending: unknown, controls?: unknown): TemplateResult {
    const { ui, controller } = this;
    const snapshot = controller.getSnapshot();
    const { view, over, verdict } = snapshot;
    const { drawing = 'gallows', afterRun = null, isOneWord = false, ...clues } = this.options();
    if (verdict) {
      const onward = over ? afterRun : () => controller.send({ type: 'continue' });
      return roundEndScreen(ui, snapshot, { drawing, ...clues }, onward, over ? ending : controls);
    }
    const look = { drawing, isOneWord, clue: clueFor(view, clues), controls };
    return roundScreen(ui, controller, this.secondsLeft(view), look);
  }

  private secondsLeft({ endsAt }: HangmanView): number | null {
    if (endsAt === null) return null;
    const { ticker, announcer, t } = this.ui;
    const seconds = ticker.seconds(endsAt - this.game.now());
    if (seconds === HURRY_SECONDS && this.hurriedFor !== endsAt) {
      this.hurriedFor = endsAt;
      announcer.say(t('seconds-left', { n: seconds }));
    }
    return seconds;
  }
}
