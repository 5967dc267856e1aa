import { ensuring, type Ensure } from '../field-error.js';
import {
  list,
  nullable,
  object,
  oneOf,
  tagged,
  string,
  trueOrAbsent,
  integer,
  type Schema,
} from '../schema.js';
import { FAMILIES, VARIANTS } from './deal.js';
import { MAX_CELLS, MAX_LEVELS, MAX_SIDE, rulesFields, similaritySchema } from './options.js';
import { isCleared } from './standing.js';
import { phaseEnd } from './timeline.js';
import type { MemoryAction, MemoryState } from './types.js';

export const actionSchema = (): Schema<MemoryAction> =>
  tagged({ pick: { cell: integer() }, 'give-up': {} });

function stateSchema(): Schema<MemoryState> {
  const variant = integer(0, VARIANTS - 1);
  return object({
    rules: object(rulesFields()),
    seed: string(),
    board: object({
      level: integer(1, MAX_LEVELS),
      rows: integer(1, MAX_SIDE),
      cols: integer(1, MAX_SIDE),
      targets: list(integer(), 1, MAX_CELLS),
      decoys: list(object({ cell: integer(), variant }), 0, MAX_CELLS),
      cue: nullable(
        object({ family: integer(0, FAMILIES - 1), variant, similarity: similaritySchema() }),
      ),
    }),
    phase: oneOf(['ready', 'showing', 'recalling', 'level-done', 'over']),
    since: integer(),
    found: list(integer(), 0, MAX_CELLS),
    missed: list(integer(), 0, MAX_CELLS),
    errors: integer(),
    levelErrors: integer(),
    timeMs: integer(),
    levelMs: integer(),
    gaveUp: trueOrAbsent(),
    at: integer(),
  });
}

function checkCells({ rules, board, found, missed }: MemoryState, ensure: Ensure): void {
  const { targets, decoys, cue } = board;
  const size = board.rows * board.cols;
  const isSequence = rules.mode === 'sequence';
  const each = (
    field: string,
    cells: readonly number[],
    fits: (cell: number, index: number) => boolean,
  ): void => {
    cells.forEach((cell, index) => {
      const canBe = cell < size && cells.indexOf(cell) === index && fits(cell, index);
      ensure(canBe, `${field}.${index}`, `a cell under ${size} that can be here`, cell);
    });
  };
  each('board.targets', targets, () => true);
  each(
    'board.decoys',
    decoys.map(({ cell }) => cell),
    (cell) => !targets.includes(cell),
  );
  each('found', found, (cell, index) =>
    isSequence ? targets[index] === cell : targets.includes(cell),
  );
  each('missed', missed, (cell) =>
    isSequence ? targets[found.length] !== cell : !targets.includes(cell),
  );
  const standsOut = decoys.every(({ variant }) => cue !== null && variant !== cue.variant);
  ensure(standsOut, 'board.cue', 'a variant that no decoy has', cue);
}

function fitsPhase(state: MemoryState): boolean {
  const { rules, found, errors, levelErrors, levelMs } = state;
  const isOut = errors === rules.maxErrors || levelMs === rules.recallMs;
  if (state.gaveUp) return state.phase === 'over' && !isOut;
  switch (state.phase) {
    case 'recalling':
      return !isOut && !isCleared(state) && levelMs === state.at - state.since;
    case 'level-done':
      return !isOut && isCleared(state);
    case 'over':
      return isOut !== isCleared(state);
    default:
      return !isOut && found.length + levelErrors + levelMs === 0;
  }
}

const parseShape = /* @__PURE__ */ stateSchema();

export function parseState(json: unknown): MemoryState {
  const state = parseShape(json, 'invalid-state', 'state');
  const { rules, board, errors, timeMs, since, at } = state;
  const ensure = ensuring('invalid-state', 'state');
  checkCells(state, ensure);
  ensure(
    board.level >= rules.startLevel,
    'board.level',
    `${rules.startLevel} or more`,
    board.level,
  );
  ensure(
    errors >= state.levelErrors &&
      state.levelErrors >= state.missed.length &&
      errors <= (rules.maxErrors ?? errors),
    'errors',
    'the missed cells, up to the limit',
    errors,
  );
  ensure(fitsPhase(state), 'phase', 'a phase that agrees with the picks', state.phase);

  ensure(at >= since && at < (phaseEnd(state) ?? Infinity), 'at', 'a time in the phase', at);
  ensure(timeMs >= state.levelMs && timeMs <= at, 'timeMs', `${state.levelMs} to ${at}`, timeMs);
  return state;
}
