import type { Rejected } from '../game.js';
import { latest } from '../latest.js';
import type { MemoryAction, MemoryEvent, MemoryView } from '../memory/types.js';
import type { Playable } from '../session/playable.js';
import {
  controllerOf,
  type Controller,
  type ControllerOptions,
  type Snapshot,
  type Tools,
} from './controller.js';
import { memoryControllerMessages, type MemoryControllerKey } from './messages.js';

/** One cell of the grid. */
export interface MemoryCell {
  /** Its row and its column, in words. */
  readonly name: string;
  /** `pending` while its pick waits for an answer, and `''` while it is dark. */
  readonly state: 'lit' | 'found' | 'missed' | 'pending' | '';
}

/** What to draw of a memory grid. */
export interface MemorySnapshot extends Snapshot<MemoryView> {
  /** Row by row. `view.cols` make a row. */
  readonly cells: readonly MemoryCell[];
  /** The cell that the arrows have come to. */
  readonly cursor: number;
  /** What the player should do now, in a few words. */
  readonly prompt: string;
  /** The limits that a level begins by stating. With no clock, it states none. */
  readonly limits: readonly string[];
  /** How the run ended, in a sentence, or `''` during play. */
  readonly verdict: string;
}

/** What {@link memoryController} gives. */
export interface MemoryController extends Controller<MemoryAction, MemorySnapshot> {
  /** Picks a cell, if it is the player's turn. */
  pick(this: void, cell: number): void;
  /** Puts the cursor on a cell. */
  moveTo(this: void, cell: number): void;
}

const VERDICTS = { won: 'all-levels', errors: 'too-many-errors', time: 'out-of-time' } as const;

/** Where an arrow key leads. The edges stop it. */
function neighbour(key: string, cell: number, { rows, cols }: MemoryView): number | undefined {
  const col = cell % cols;
  switch (key) {
    case 'ArrowUp':
      return cell < cols ? cell : cell - cols;
    case 'ArrowDown':
      return Math.min(cell + cols, (rows - 1) * cols + col);
    case 'ArrowLeft':
      return col === 0 ? cell : cell - 1;
    case 'ArrowRight':
      return col === cols - 1 ? cell : cell + 1;
    case 'Home':
      return cell - col;
    case 'End':
      return cell - col + cols - 1;
    default:
      return undefined;
  }
}

function memoryPart({
  game,
  t,
  say,
  notify,
  changing,
}: Tools<MemoryAction, MemoryView, MemoryEvent, MemoryControllerKey>) {
  let cursor = 0;

  const nameOf = (cell: number, cols: number): string =>
    t('cell', { row: Math.floor(cell / cols) + 1, col: (cell % cols) + 1 });

  function limitsOf({ recallMs, maxErrors, errors }: MemoryView): string[] {
    if (recallMs === null) return [];
    const time = t('recall-limit', { n: Math.round(recallMs / 1000) });
    return maxErrors === null ? [time] : [time, t('errors-left', { n: maxErrors - errors })];
  }

  function prompt({ phase, cue, targets, found }: MemoryView): string {
    if (phase === 'recalling')
      return found.length === 0
        ? `${t('your-turn')} · ${targets}`
        : t('cells-left', { n: targets - found.length });
    if (phase === 'level-done' || phase === 'over') return '';
    return t(cue ? 'remember-these' : phase === 'ready' ? 'get-ready' : 'watch');
  }

  /** A run that was stopped before its own end has no outcome. */
  function verdict({ outcome, startLevel, level }: MemoryView): string {
    if (outcome !== 'won' || startLevel === 1) return t(outcome ? VERDICTS[outcome] : 'run-over');
    return t(startLevel === level ? 'level-done' : 'levels-done', { from: startLevel, level });
  }

  function introduce(): void {
    const { level, rows, cols } = game.view;
    say(
      [t('level-number', { level }), t('grid', { rows, cols }), ...limitsOf(game.view)].join('. '),
    );
  }

  function hear(view: MemoryView, events: readonly (MemoryEvent | Rejected<string>)[]): void {
    const { timeMs, cleared } = game.result;
    const totals = (): string =>
      `${t('time')}: ${t('seconds', { seconds: Math.round(timeMs / 100) / 10 })}. ${t('errors')}: ${view.errors}.`;
    for (const event of events) {
      switch (event.type) {
        case 'level-started':
          cursor = 0;
          introduce();
          break;
        case 'showing':
          say(view.lit.map((cell) => nameOf(cell, view.cols)).join('; '));
          break;
        case 'recalling':
          say(t('your-turn'));
          break;
        case 'found':
        case 'missed':
          notify('');
          say(t(`cell-${event.type}`));
          break;
        case 'level-done':
          say(`${t('level-done', { level: event.level })} ${totals()}`);
          break;
        case 'gave-up':
        case 'over':
          say(`${verdict(view)} ${t('levels')}: ${cleared}. ${totals()}`);
          break;
        case 'rejected':
          // A pick at the wrong moment simply has no effect. Only a pick that never reached the
          // server gets a message.
          if (!/^(not-recalling|already-picked|game-over|paused)$/.test(event.reason))
            notify(t('move-failed'));
      }
    }
  }

  function pick(cell: number): void {
    if (game.view.phase === 'recalling') game.send({ type: 'pick', cell });
  }

  function press(key: string): boolean {
    const next = neighbour(key, cursor, game.view);
    const picks = key === 'Enter' || key === ' ';
    if (game.result.over || (next === undefined && !picks)) return false;
    if (next === undefined) pick(cursor);
    else cursor = next;
    return true;
  }

  /** @param _sample - A sentence, which changes when the language does. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is only a key of the cache.
  const darkCells = latest((rows: number, cols: number, _sample: string): MemoryCell[] =>
    Array.from({ length: rows * cols }, (_, cell) => ({ name: nameOf(cell, cols), state: '' })),
  );

  const cellsOf = latest((view: MemoryView, pending: readonly MemoryAction[], sample: string) => {
    const cells = darkCells(view.rows, view.cols, sample).slice();
    function mark(cell: number, state: MemoryCell['state']): void {
      const dark = cells[cell];
      if (dark?.state === '') cells[cell] = { name: dark.name, state };
    }
    for (const state of ['found', 'missed', 'lit'] as const)
      for (const cell of view[state]) mark(cell, state);
    for (const move of pending) if (move.type === 'pick') mark(move.cell, 'pending');
    return cells;
  });

  function draw(): Omit<MemorySnapshot, keyof Snapshot<MemoryView>> {
    const { view, result, pending } = game;
    const cells = cellsOf(view, pending, nameOf(0, 1));
    return {
      cursor: Math.min(cursor, cells.length - 1),
      cells,
      prompt: prompt(view),
      limits: limitsOf(view),
      verdict: result.over ? verdict(view) : '',
    };
  }

  const moveTo = changing((cell: number) => void (cursor = cell));
  return { press, hear, draw, introduce, methods: { pick: changing(pick), moveTo } };
}

/**
 * A memory grid's board. The arrows, Home and End move the cursor, and Enter or a space picks its cell.
 *
 * @param playable - A session, a remote game or an open puzzle.
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 * import { memoryController } from '@recreo/core/controllers';
 *
 * const board = memoryController(createSession(memory()));
 * board.subscribe(({ cells, prompt }) => console.log(prompt, cells));
 * ```
 */
export const memoryController = (
  playable: Playable<MemoryAction, MemoryView, MemoryEvent | Rejected<string>>,
  options: ControllerOptions<MemoryControllerKey> = {},
): MemoryController =>
  controllerOf(
    playable,
    options,
    { messages: memoryControllerMessages, answers: /^(found|missed|rejected)$/ },
    memoryPart,
  );
