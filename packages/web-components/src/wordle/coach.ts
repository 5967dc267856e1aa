import type { WordleView } from '@recreo/core';
import type { Solver } from '@recreo/core/solver';
import { upperCase } from '@recreo/core/text';
import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { button, inSlices, type Ui } from '../authoring/index.js';
import type { OpenGame } from '../authoring/puzzles.js';
import type { WordleKey } from './messages.js';

/** What has been worked out for one board. A `hint` of `null` is work in progress. */
interface Advice {
  readonly game: OpenGame;
  readonly word: string;
  readonly rows: string;
  readonly solver: Solver;
  readonly candidates: readonly string[];
  hint?: string | null | undefined;
}

/** The count of possible words, and the hint. */
export class Coach implements ReactiveController {
  private advice: Advice | undefined;
  private stop: (() => void) | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly ui: Ui<WordleKey>,
  ) {
    host.addController(this);
  }

  render(view: WordleView, game: OpenGame, createSolver: () => Solver): TemplateResult {
    const { t, announcer, requestUpdate } = this.ui;
    const advice = this.adviceFor(view, game, createSolver);
    const hint = (): void => {
      if (advice.hint !== undefined) return;
      advice.hint = null;
      this.stop = inSlices(advice.solver.suggesting(view.rows), (word) => {
        const key = word && advice.candidates.includes(word) ? 'try-word' : 'try-probe';
        advice.hint = word ? t(key, { word: upperCase(word) }) : undefined;
        requestUpdate();
        if (!advice.hint) return;
        announcer.say(advice.hint);
        game.noteHint?.();
      });
      requestUpdate();
    };
    return html`
      <div class="row advice coach" part="coach">
        <span class="muted" role="status">${t('words-left', { n: advice.candidates.length })}</span>
        ${advice.hint === undefined ? button(t('hint'), hint) : html`<b class="button row">${advice.hint ?? t('thinking')}</b>`}
      </div>
    `;
  }

  hostDisconnected(): void {
    this.stop?.();
    this.advice = undefined;
  }

  private adviceFor(view: WordleView, game: OpenGame, createSolver: () => Solver): Advice {
    const { advice } = this;
    // An exercise is one game of many words.
    const word = `${game.exercise?.progress.round ?? 0} ${view.length} ${view.mode}`;
    const rows = view.rows.map((row) => row.word).join();
    const isSameWord = advice?.game === game && advice.word === word;
    if (isSameWord && advice.rows === rows) return advice;
    this.stop?.();
    const solver = isSameWord ? advice.solver : createSolver();
    return (this.advice = { game, word, rows, solver, candidates: solver.candidates(view.rows) });
  }
}
