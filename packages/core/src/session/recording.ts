import { digest } from '../digest.js';
import { RecreoError } from '../error.js';
import { TICK, type Game } from '../game.js';
import { flag, optional, strictObject, text } from '../schema.js';
import { checkGame } from './check-game.js';
import { parseHistory, type History } from './save.js';

/** A game's seed and moves, as JSON: enough to play it again with {@link replay}. */
export interface Recording<Action> extends History<Action> {
  /** The fingerprint of the state at `now`. */
  readonly digest: string;
}

/** The options of {@link replay}. */
export interface ReplayOptions {
  /**
   * Whether only the game as it is now may be tried, without its earlier versions. A server that
   * checks what players send needs this to refuse a guess that is no word. The default is false.
   */
  readonly strict?: boolean | undefined;
}

function play<State, Action>(
  game: Game<State, Action, unknown, unknown>,
  { seed, now, moves }: History<Action>,
): State {
  let state = game.start(seed);
  for (const { at, action } of moves) state = game.step(state, action, at).state;
  return game.step(state, TICK, now).state;
}

/**
 * Plays a recording again and gives the final state. The game must have the options and answers
 * that it was recorded with.
 *
 * @throws {@link RecreoError} with the code `replay-mismatch` if it ends in another state.
 */
export function replay<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  recording: unknown,
  options: ReplayOptions = {},
): State {
  const { strict } = strictObject({ strict: optional(flag()) })(
    options,
    'invalid-options',
    'options',
  );
  checkGame(game);
  const history = parseHistory(game, recording, 'recording');
  const claimed = (recording as { digest: unknown }).digest;
  const expected = text(32, 32)(claimed, 'invalid-recording', 'recording.digest');

  const state = play(game, history);
  const found = digest(state);
  if (found === expected) return state;
  for (const version of strict ? [] : (game.earlierVersions?.() ?? [])) {
    const earlier = play(version, history);
    if (digest(earlier) === expected) return earlier;
  }
  throw new RecreoError(
    'replay-mismatch',
    `recording.digest is ${expected}, but the replay gives ${found}: the moves, options or words differ`,
  );
}
