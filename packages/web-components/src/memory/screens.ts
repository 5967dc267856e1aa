import type { MemoryAction, MemoryLevel, MemoryView } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Stage, Table } from '../element/board.js';
import { waitingScreen } from '../element/interruptions.js';
import { button } from '../look/controls.js';
import type { MemoryBoard } from './board.js';
import { choiceScreen } from './choice-screen.js';
import { menuScreen } from './menu-screen.js';
import type { MemoryKey } from './messages.js';
import { progressChart } from './progress-chart.js';
import type { Records } from './records.js';
import type { Runs } from './runs.js';
import { startScreen } from './start-screen.js';
import type { Tutorial } from './tutorial.js';

export type Screen = 'menu' | 'choice' | 'tutorial' | 'start' | 'starting' | 'game';

/** What the screens show, and what they can ask of the element. */
interface Scene {
  readonly stage: Stage<MemoryKey>;
  readonly runs: Runs;
  readonly records: Records;
  readonly tutorial: Tutorial;
  readonly session: Table<MemoryAction, MemoryView> | null;
  readonly board: MemoryBoard | undefined;
  /** The level that the start button starts. */
  readonly level: number;
  readonly show: (screen: Screen) => void;
  /** Goes to the start button of a level, or else of the host's first. */
  readonly open: (level?: number) => void;
  readonly start: () => void;
  readonly stop: () => void;
}

function run(
  { stage, runs, records, session, board, open, stop }: Scene,
  back: () => void,
): TemplateResult {
  if (!session || !board) return waitingScreen(stage);
  const { view, result } = session;
  const again = (): void => open(Math.min(view.startLevel, runs.levels.length));
  const ending =
    result.over &&
    html`
      ${progressChart(stage, records.runsUpTo(session))}
      <div class="stack">
        ${button(stage.t('play-again'), again, { primary: true })} ${button(stage.t('menu'), back)}
      </div>
    `;
  return board.render(ending, {
    footer: html`<div class="row">${button(stage.t('finish'), stop)}</div>`,
  });
}

function choice({ stage, runs, records, open }: Scene, back: () => void): TemplateResult {
  const { choices } = runs;
  return choiceScreen(stage, {
    choices,
    change(changes) {
      runs.change(changes);
      stage.requestUpdate();
    },
    levels: runs.levels.length,
    bests: records.bests(choices),
    open,
    back,
  });
}

/** Gives each screen what it shows. */
export function renderScreen(screen: Screen, scene: Scene): TemplateResult {
  const { stage, level, show, start } = scene;
  const back = (): void => show('menu');
  const play = (): void => scene.open();
  switch (screen) {
    case 'menu':
      return menuScreen(stage, {
        play,
        choose: () => show('choice'),
        tutorial: () => show('tutorial'),
      });
    case 'choice':
      return choice(scene, back);
    case 'tutorial':
      return scene.tutorial.render(play, back);
    case 'start':
    case 'starting': {
      const size = scene.runs.levels[level - 1] as MemoryLevel;
      return startScreen(stage, { level, size, isWaiting: screen === 'starting', start, back });
    }
    case 'game':
      return run(scene, back);
  }
}
