import type { MemoryAction, MemoryLevel, MemoryView } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import {
  backBar,
  button,
  choice,
  page,
  variables,
  type Board,
  type BoardGame,
  type Ui,
} from '../authoring/index.js';
import type { PuzzleLook } from '../authoring/puzzles.js';
import { duration } from './level-screens.js';
import type { MemoryKey } from './messages.js';
import { LOOKS, MODES, type Best, type Choices } from './records.js';
import type { Runs } from './setup.js';

/** `starting` is the start screen while photos are on their way. */
export type MemoryScreen = 'menu' | 'choice' | 'tutorial' | 'start' | 'starting';

/** What the screens show, and what they can ask of the element. */
export interface MemoryContext {
  readonly ui: Ui<MemoryKey>;
  readonly runs: Runs;
  readonly show: (screen: MemoryScreen) => void;
  readonly back: () => void;
  /** Goes to the start button of a level, or else of the page's first. */
  readonly open: (level?: number) => void;
}

/** A run's board: with Finish during play, and at its end the chart, Play again and Menu. */
export function runScreen(
  { ui, runs, back, open }: MemoryContext,
  game: BoardGame<MemoryAction, MemoryView>,
  board: Board<never, never>,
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

const EMBLEM = [1, 0, 0, 0, 0, 1, 0, 1, 0];

const emblem = ({ t }: Ui<MemoryKey>): TemplateResult => html`
  <div class="emblem">
    ${EMBLEM.map((isLit) => html`<span class="cue">${isLit ? html`<span class="face"></span>` : nothing}</span>`)}
  </div>
  <h2 part="title">${t('memory')}</h2>
  <p class="muted">${t('memory-rule')}</p>
`;

export const menuScreen = ({ ui, ui: { t }, open, show }: MemoryContext): TemplateResult => html`
  <section class="screen centred paper menu">
    ${emblem(ui)}
    <div class="stack">
      ${button(t('play'), () => open(), { primary: true, focus: true })}
      ${button(t('choose-level'), () => show('choice'))}
      ${button(t('tutorial'), () => show('tutorial'))}
    </div>
  </section>
`;

/**
 * The empty grid, under a button that goes away once play begins.
 *
 * @param start - `null` while the photos are on their way.
 */
export function startScreen(
  { ui, runs, back }: MemoryContext,
  level: number,
  start: (() => void) | null,
): TemplateResult {
  const { t } = ui;
  const { rows, cols } = runs.levels[level - 1] as MemoryLevel;
  const row = html`<div>
    ${Array.from({ length: cols }, () => html`<div><span class="cell" part="cell"></span></div>`)}
  </div>`;
  return html`
    <section class="screen">
      <div class="status">
        ${backBar(ui, html`<h2 part="title">${t('level-number', { level })}</h2>`, back)}
      </div>
      <p class="prompt"></p>
      <div class="field">
        <div class="grid" part="grid" ${variables({ rows, cols })}>
          ${Array.from({ length: rows }, () => row)}
        </div>
        ${button(t(start ? 'start' : 'loading'), () => start?.(), { primary: true, focus: true })}
      </div>
      <div class="button"></div>
    </section>
  `;
}

function levelButton(
  { ui, open }: MemoryContext,
  level: number,
  bests: readonly Best[],
): TemplateResult {
  const { t } = ui;
  const best = bests.find((entry) => entry.level === level);
  const time = best && duration(ui, best.timeMs);
  const name = [
    t('level-number', { level }),
    best && t('best', { time: time ?? '', n: best.errors }),
  ]
    .filter(Boolean)
    .join(', ');
  return html`
    <button class=${best ? 'cleared' : ''} part="level" title=${name} @click=${() => open(level)}>
      <span class="unseen">${name}</span>
      <span aria-hidden="true"
        >${level}
        ${best && html`<small>${time}<br />${best.errors ? `✕ ${best.errors}` : '★'}</small>`}</span
      >
    </button>
  `;
}

export function choiceScreen(context: MemoryContext): TemplateResult {
  const { ui, runs, back } = context;
  const { t } = ui;
  const { choices } = runs;
  const { bests, runs: past } = runs.records.shown(choices);
  const change = (changes: Partial<Choices>): void => {
    runs.change(changes);
    ui.requestUpdate();
  };
  const looks = LOOKS.map((look) => [look, t(look)] as const);
  const modes = MODES.map((mode) => [mode, t(mode)] as const);
  const paces = [
    [false, t('normal')],
    [true, t('slow')],
  ] as const;
  const body = html`
    ${choice(t('look'), looks, choices.look, (look) => change({ look }))}
    <div class="choices">
      ${choice(t('mode'), modes, choices.mode, (mode) => change({ mode }))}
      ${choice(t('pace'), paces, choices.slow, (slow) => change({ slow }))}
    </div>
    <label class="practice">
      <input
        type="checkbox"
        .checked=${choices.practice}
        @change=${() => change({ practice: !choices.practice })}
      />
      ${t('practice')}
    </label>
    <div class="levels">
      ${runs.levels.map((_, index) => levelButton(context, index + 1, bests))}
    </div>
    ${progressChart(ui, past)}
  `;
  return page(ui, t('choose-level'), back, body);
}

const RUNS_SHOWN = 12;

/** One bar a run, the latest last. */
function progressChart(
  { t }: Ui<MemoryKey>,
  runs: readonly { readonly cleared: number }[],
): unknown {
  const counts = runs.slice(-RUNS_SHOWN).map(({ cleared }) => cleared);
  if (counts.length === 0) return nothing;
  return html`
    <div class="progress" part="chart">
      <h3>${t('progress')}</h3>
      <ol>
        ${counts.map((count) => html`<li ${variables({ share: count / Math.max(1, ...counts) })}>${count}</li>`)}
      </ol>
    </div>
  `;
}

/** What the memory grid adds to the screens of every puzzle. */
export const memoryLook: PuzzleLook<MemoryView, MemoryKey> = {
  chart: 'levels',
  help: ({ t }) => html`<p>${t('memory-rule')}</p>`,
  intro: emblem,
};
