import { digest } from '../digest.js';
import { RecreoError } from '../error.js';
import { TICK, type Game } from '../game.js';
import { defaulted, boolean, strictObject, string } from '../schema.js';
import { checkGame } from '../check-game.js';
import { parseHistory, type History } from './save.js';

/** A game's seed and moves, as JSON: enough to play it again with {@link replay}. */
export interface Recording<Action> extends History<Action> {
  /** The fingerprint of the state at `now`. */
  readonly digest: string;
}

/** The options of {@link replay}. */
export interface ReplayOptions {
  /**
   * With `false`, moves that today's rules forbid are taken on trust, such as a guess that has left
   * the dictionary. The default is true.
   */
  readonly strict?: boolean | undefined;
}

/** The final state, and the first move that the rules did not take. A session records no such move. */
function play<State, Action>(
  game: Game<State, Action, unknown, unknown>,
  { seed, now, moves }: History<Action>,
): { state: State; forbidden: number | undefined } {
  let state = game.start(seed);
  let forbidden: number | undefined;
  for (const [index, { at, action }] of moves.entries()) {
    const before = game.step(state, TICK, at).state;
    state = game.step(before, action, at).state;
    if (state === before) forbidden ??= index;
  }
  return { state: game.step(state, TICK, now).state, forbidden };
}

/**
 * Plays a recording again and gives the final state. The game must have the options and answers
 * that it was recorded with.
 *
 * @throws {@link RecreoError} with the code `replay-mismatch` if it has a move that the rules
 * forbid, or ends in another state.
 * @example
 * ```ts
 * import { createSession, memory, replay } from '@recreo/core';
 *
 * const recording = createSession(memory()).recording();
 * const { score } = memory().result(replay(memory(), recording));
 * ```
 */
export function replay<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  recording: unknown,
  options: ReplayOptions = {},
): State {
  const schema = strictObject({ strict: defaulted(boolean(), true) });
  const { strict } = schema(options, 'invalid-options', 'options');
  checkGame(game);
  const history = parseHistory(game, recording, 'recording');
  const claimed = (recording as { digest: unknown }).digest;
  const expected = string(32, 32)(claimed, 'invalid-recording', 'recording.digest');
  const fits = ({ state, forbidden }: ReturnType<typeof play<State, Action>>): boolean =>
    (!strict || forbidden === undefined) && digest(state) === expected;

  const today = play(game, history);
  if (fits(today)) return today.state;
  const versions = strict ? [] : (game.earlierVersions?.() ?? []);
  for (const version of [...(game.earlierSetups?.() ?? []), ...versions]) {
    const earlier = play(version, history);
    if (fits(earlier)) return earlier.state;
  }

  const fault =
    today.forbidden === undefined
      ? `recording.digest is ${expected}, but the replay gives ${digest(today.state)}: the moves, options or words differ.`
      : `recording.moves.${today.forbidden} is a move that the rules forbid.`;
  const advice = ' If you trust it and a rule or the dictionary has changed, pass `strict: false`.';
  throw new RecreoError('replay-mismatch', strict ? fault + advice : fault);
}
