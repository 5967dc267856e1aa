import * as fc from 'fast-check';
import type { SeriesAction, SeriesState } from '../series/types.js';
import { named } from './actions.js';
import { choose, type Play } from './script.js';

/**
 * Plays for a series: the inner game's plays on the current item, going on, and skipping.
 *
 * @example
 * ```ts
 * import { memory, series } from '@recreo/core';
 * import { checkLaws, memoryActions, seriesActions } from '@recreo/core/testing';
 *
 * checkLaws(series([1, 2], (startLevel) => memory({ startLevel })), seriesActions(memoryActions()));
 * ```
 */
export function seriesActions<State, Action>(
  inner: fc.Arbitrary<Play<State, Action>>,
): fc.Arbitrary<Play<SeriesState<State>, SeriesAction<Action>>> {
  const onBoard = (play: Play<State, Action>) =>
    named<SeriesState<State>, SeriesAction<Action>>(fc.stringify(play), ({ board }) =>
      choose(play, board),
    );
  return fc.oneof(
    { weight: 6, arbitrary: inner.map(onBoard) },
    { weight: 3, arbitrary: fc.constant({ type: 'continue' } as const) },
    { weight: 1, arbitrary: fc.constant({ type: 'skip' } as const) },
  );
}
