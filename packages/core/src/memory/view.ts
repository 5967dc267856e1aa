import { outcomeOf } from './standing.js';
import { phaseEnd, sequenceStep } from './timeline.js';
import type { MemoryState, MemoryView } from './types.js';

/** A sequence shares its decoys out among its steps. */
function showing(state: MemoryState): Pick<MemoryView, 'lit' | 'decoys'> {
  if (state.phase !== 'showing') return { lit: [], decoys: [] };
  const { targets, decoys } = state.board;
  const step = sequenceStep(state);
  if (step === null) return { lit: [...targets].sort((a, b) => a - b), decoys };
  return {
    lit: targets.slice(step, step + 1),
    decoys: decoys.filter((_, index) => index % targets.length === step),
  };
}

export function view(state: MemoryState): MemoryView {
  const { rules, board } = state;
  const { lit, decoys } = showing(state);
  return {
    phase: state.phase,
    level: board.level,
    startLevel: rules.startLevel,
    mode: rules.mode,
    look: rules.look,
    rows: board.rows,
    cols: board.cols,
    targets: board.targets.length,
    cue: board.cue,
    lit,
    decoys,
    found: state.found,
    missed: state.missed,
    errors: state.errors,
    levelErrors: state.levelErrors,
    maxErrors: rules.maxErrors,
    recallMs: rules.recallMs,
    levelMs: state.levelMs,
    endsAt: phaseEnd(state),
    outcome: outcomeOf(state),
    gaveUp: state.gaveUp ?? false,
  };
}
