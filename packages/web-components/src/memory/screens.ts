import type { MemoryAction, MemoryView } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { BoardGame, ElementBoard, Ui } from '../element/board.js';
import { button } from '../look/controls.js';
import type { MemoryKey } from './messages.js';
import { progressChart } from './progress-chart.js';
import type { Runs } from './runs.js';

/** `starting` is the start screen while photos are on their way. */
export type Screen = 'menu' | 'choice' | 'tutorial' | 'start' | 'starting';

/** What the screens show, and what they can ask of the element. */
export interface MemoryContext {
  readonly ui: Ui<MemoryKey>;
  readonly runs: Runs;
  readonly show: (screen: Screen) => void;
  readonly back: () => void;
  /** Goes to the start button of a level, or else of the host's first. */
  readonly open: (level?: number) => void;
}

/** A run's board: with Finish during play, and at its end the chart, Play again and Menu. */
export function runScreen(
  { ui, runs, back, open }: MemoryContext,
  game: BoardGame<MemoryAction, MemoryView>,
  board: ElementBoard<never, never>,
): TemplateResult {
  const again = (): void => open(Math.min(game.view.startLevel, runs.levels.length));
  const ending =
    game.result.over &&
    html`
      ${progressChart(ui, runs.records.runsUpTo(game))}
      <div class="stack">
        ${button(ui.t('play-again'), again, { primary: true })} ${button(ui.t('menu'), back)}
      </div>
    `;
  const finish = button(ui.t('finish'), () => game.send({ type: 'give-up' }));
  return board.render(ending, html`<div class="row">${finish}</div>`);
}
