import { digest } from '../digest.js';
import { RecreoError } from '../error.js';
import { TICK, type Game } from '../game.js';
import { text } from '../schema.js';
import { parseHistory, type History } from './save.js';

/** A game's seed and moves, as JSON: enough to play it again with {@link replay}. */
export interface Recording<Action> extends History<Action> {
  /** The fingerprint of the state at `now`. */
  readonly digest: string;
}

/**
 * Plays a recording again and gives the final state. The game must have the options and words that
 * it was recorded with.
 *
 * @throws {@link RecreoError} with the code `replay-mismatch` if it ends in another state.
 */
export function replay<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  recording: unknown,
): State {
  const { seed, now, moves } = parseHistory(game, recording, 'recording');
  const claimed = (recording as { digest: unknown }).digest;
  const expected = text(32, 32)(claimed, 'invalid-recording', 'recording.digest');

  let state = game.start(seed);
  for (const { at, action } of moves) state = game.step(state, action, at).state;
  state = game.step(state, TICK, now).state;

  const found = digest(state);
  if (found === expected) return state;
  throw new RecreoError(
    'replay-mismatch',
    `recording.digest is ${expected}, but the replay gives ${found}: the moves, options or words differ`,
  );
}
