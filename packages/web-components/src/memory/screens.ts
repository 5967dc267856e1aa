import type { MemoryAction, MemoryLevel, MemoryView } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Board, Ui, BoardGame } from '../element/board.js';
import { waitingScreen } from '../element/interruptions.js';
import { button } from '../look/controls.js';
import type { Heard } from './board.js';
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
interface Screens {
  readonly ui: Ui<MemoryKey>;
  readonly runs: Runs;
  readonly records: Records;
  readonly tutorial: Tutorial;
  readonly session: BoardGame<MemoryAction, MemoryView> | null;
  readonly board: Board<MemoryView, Heard> | null;
  /** The level that the start button starts. */
  readonly level: number;
  readonly show: (screen: Screen) => void;
  /** Goes to the start button of a level, or else of the host's first. */
  readonly open: (level?: number) => void;
  readonly start: () => void;
}

function run(
  { ui, runs, records, session, board, open }: Screens,
  back: () => void,
): TemplateResult {
  if (!session || !board) return waitingScreen(ui);
  const { view, result } = session;
  const again = (): void => open(Math.min(view.startLevel, runs.levels.length));
  const ending =
    result.over &&
    html`
      ${progressChart(ui, records.runsUpTo(session))}
      <div class="stack">
        ${button(ui.t('play-again'), again, { primary: true })} ${button(ui.t('menu'), back)}
      </div>
    `;
  return board.render(
    ending,
    html`<div class="row">${button(ui.t('finish'), () => session.send({ type: 'give-up' }))}</div>`,
  );
}

function choice({ ui, runs, records, open }: Screens, back: () => void): TemplateResult {
  const { choices } = runs;
  return choiceScreen(ui, {
    choices,
    change(changes) {
      runs.change(changes);
      ui.requestUpdate();
    },
    levels: runs.levels.length,
    bests: records.bests(choices),
    open,
    back,
  });
}

/** Gives each screen what it shows. */
export function renderScreen(screen: Screen, screens: Screens): TemplateResult {
  const { ui, level, show, start } = screens;
  const back = (): void => show('menu');
  const play = (): void => screens.open();
  switch (screen) {
    case 'menu':
      return menuScreen(ui, {
        play,
        choose: () => show('choice'),
        tutorial: () => show('tutorial'),
      });
    case 'choice':
      return choice(screens, back);
    case 'tutorial':
      return screens.tutorial.render(play, back);
    case 'start':
    case 'starting': {
      const size = screens.runs.levels[level - 1] as MemoryLevel;
      return startScreen(ui, { level, size, isWaiting: screen === 'starting', start, back });
    }
    case 'game':
      return run(screens, back);
  }
}
