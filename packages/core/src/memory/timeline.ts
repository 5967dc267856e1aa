import type { MemoryState } from './types.js';

function phaseMs({ phase, rules, board }: MemoryState): number | null {
  const { pace } = rules;
  const count = board.targets.length;
  switch (phase) {
    case 'ready':
      return pace.readyMs;
    case 'showing':
      return rules.mode === 'sequence'
        ? pace.stepMs * count
        : pace.showMs + pace.perTargetMs * count;
    case 'recalling':
      return rules.recallMs;
    case 'level-done':
      return pace.doneMs;
    case 'over':
      return null;
  }
}

/** When the phase ends by itself. */
export function phaseEnd(state: MemoryState): number | null {
  const length = phaseMs(state);
  return length === null ? null : state.since + length;
}

/** Which of a sequence's targets is lit, or `null` when no sequence is showing. */
export function sequenceStep({ phase, rules, at, since }: MemoryState): number | null {
  if (phase !== 'showing' || rules.mode !== 'sequence') return null;
  return Math.floor((at - since) / rules.pace.stepMs);
}

export function deadline(state: MemoryState): number | null {
  const step = sequenceStep(state);
  return step === null ? phaseEnd(state) : state.since + (step + 1) * state.rules.pace.stepMs;
}
