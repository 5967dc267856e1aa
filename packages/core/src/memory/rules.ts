import type { Step } from '../game.js';
import { reject, unknownAction } from '../stepper.js';
import { deal } from './deal.js';
import type { MemorySetup } from './options.js';
import { isCleared } from './standing.js';
import { phaseEnd } from './timeline.js';
import type {
  MemoryAction,
  MemoryEvent,
  MemoryOutcome,
  MemoryPhase,
  MemoryState,
} from './types.js';

type MemoryStep = Step<MemoryState, MemoryEvent>;
type Run = Pick<MemoryState, 'rules' | 'seed' | 'errors' | 'timeMs'>;

function startLevel(setup: MemorySetup, run: Run, level: number, now: number): MemoryState {
  const { rules, seed, errors, timeMs } = run;
  const board = deal(setup, seed, level, rules.look);
  return {
    rules,
    seed,
    board,
    phase: 'ready',
    since: now,
    found: [],
    missed: [],
    errors,
    levelErrors: 0,
    timeMs,
    levelMs: 0,
    at: now,
  };
}

export const start = (setup: MemorySetup, seed: string): MemoryState =>
  startLevel(setup, { rules: setup.rules, seed, errors: 0, timeMs: 0 }, setup.rules.startLevel, 0);

/** The state after more recalling, which is the only time that counts. */
const recalledUntil = (state: MemoryState, now: number): MemoryState => ({
  ...state,
  timeMs: state.timeMs + now - state.at,
  levelMs: now - state.since,
  at: now,
});

const enter = (state: MemoryState, phase: MemoryPhase, at: number): MemoryState => ({
  ...state,
  phase,
  since: at,
  at,
});

const end = ({ state, events }: MemoryStep, outcome: MemoryOutcome): MemoryStep => ({
  state: enter(state, 'over', state.at),
  events: [...events, { type: 'over', outcome }],
});

function find({ levels }: MemorySetup, state: MemoryState, cell: number, now: number): MemoryStep {
  const missed = state.rules.mode === 'sequence' ? [] : state.missed;
  const next = { ...recalledUntil(state, now), found: [...state.found, cell], missed };
  const events: MemoryEvent[] = [{ type: 'found', cell }];
  if (!isCleared(next)) return { state: next, events };

  const { level } = state.board;
  events.push({ type: 'level-done', level });
  if (level >= levels.length) return end({ state: next, events }, 'won');
  return { state: enter(next, 'level-done', now), events };
}

function miss(state: MemoryState, cell: number, now: number): MemoryStep {
  const missed = state.missed.includes(cell) ? state.missed : [...state.missed, cell];
  const step: MemoryStep = {
    state: {
      ...recalledUntil(state, now),
      missed,
      errors: state.errors + 1,
      levelErrors: state.levelErrors + 1,
    },
    events: [{ type: 'missed', cell }],
  };
  return step.state.errors === state.rules.maxErrors ? end(step, 'errors') : step;
}

function pick(setup: MemorySetup, state: MemoryState, cell: number, now: number): MemoryStep {
  const { phase, board, found, missed } = state;
  if (phase !== 'recalling') return reject(state, 'not-recalling');
  const isOnGrid = Number.isInteger(cell) && cell >= 0 && cell < board.rows * board.cols;
  if (!isOnGrid) return reject(state, 'off-grid');

  if (state.rules.mode === 'sequence') {
    return cell === board.targets[found.length]
      ? find(setup, state, cell, now)
      : miss(state, cell, now);
  }
  if (found.includes(cell) || missed.includes(cell)) return reject(state, 'already-picked');
  return board.targets.includes(cell) ? find(setup, state, cell, now) : miss(state, cell, now);
}

function giveUp(state: MemoryState, now: number): MemoryStep {
  const timed = state.phase === 'recalling' ? recalledUntil(state, now) : state;
  return { state: { ...enter(timed, 'over', now), gaveUp: true }, events: [{ type: 'gave-up' }] };
}

export function act(
  setup: MemorySetup,
  state: MemoryState,
  action: MemoryAction,
  now: number,
): MemoryStep {
  if (state.phase === 'over') return reject(state, 'game-over');
  switch (action.type) {
    case 'pick':
      return pick(setup, state, action.cell, now);
    case 'give-up':
      return giveUp(state, now);
    default:
      return unknownAction(action);
  }
}

export function expire(setup: MemorySetup, state: MemoryState, at: number): MemoryStep {
  switch (state.phase) {
    case 'ready':
      return { state: enter(state, 'showing', at), events: [{ type: 'showing' }] };
    case 'showing':
      return at === phaseEnd(state)
        ? { state: enter(state, 'recalling', at), events: [{ type: 'recalling' }] }
        : { state: { ...state, at }, events: [{ type: 'showing' }] };
    case 'level-done': {
      const level = state.board.level + 1;
      return {
        state: startLevel(setup, state, level, at),
        events: [{ type: 'level-started', level }],
      };
    }
    default:
      return end({ state: recalledUntil(state, at), events: [] }, 'time');
  }
}
