import type { Step } from '../game.js';
import { unknownAction } from '../stepper.js';
import { join, leaveLobby, rejectFor, setReady } from './lobby.js';
import { moderate } from './moderator.js';
import { begin, isOut, joinRace, leaveRace, move, type InnerGame } from './race.js';
import type {
  MatchAction,
  MatchEvent,
  MatchRejection,
  MatchState,
  ModeratorAction,
} from './types.js';

const MODERATORS_ACTIONS: readonly string[] = [
  'start',
  'end',
  'lock',
  'unlock',
  'readmit',
  'remove',
];

const isModerating = <Action>(
  action: MatchAction<Action>,
): action is MatchAction<Action> & ModeratorAction => MODERATORS_ACTIONS.includes(action.type);

/** Why someone without a seat may not take one, if they may not. */
function barTo(state: MatchState<unknown>, player: string): MatchRejection | undefined {
  const { rules, phase, seats, locked, removed } = state;
  if (removed?.includes(player)) return 'removed';
  if (phase === 'playing' && !rules.lateJoin) return 'already-started';
  if (locked) return 'locked';
  return seats.length >= rules.maxPlayers ? 'match-full' : undefined;
}

export function act<State, Action, Event>(
  game: InnerGame<State, Action, Event>,
  state: MatchState<State>,
  action: MatchAction<Action>,
  now: number,
): Step<MatchState<State>, MatchEvent<Event>> {
  if (isModerating(action)) return beginIfNoCountdown(game, moderate(game, state, action, now));
  const { player } = action;
  const { moderator } = state.rules;
  if (state.phase === 'over') return rejectFor(state, player, 'game-over');
  if (player === moderator || (action.type === 'ready' && moderator !== undefined))
    return rejectFor(state, player, 'not-allowed');
  const index = state.seats.findIndex(({ id }) => id === player);
  const seat = state.seats[index];
  const isPlaying = state.phase === 'playing';

  if (!seat) {
    const bar = action.type === 'join' ? barTo(state, player) : 'not-joined';
    if (bar) return rejectFor(state, player, bar);
    return isPlaying ? joinRace(game, state, player, now) : join(state, player, now);
  }
  if (isOut(game, seat)) return rejectFor(state, player, 'already-out');

  switch (action.type) {
    case 'move':
      return isPlaying
        ? move(game, state, index, action.action, now)
        : rejectFor(state, player, 'not-started');
    case 'join':
      return rejectFor(state, player, 'already-joined');
    case 'ready':
      if (isPlaying) return rejectFor(state, player, 'already-started');
      return beginIfNoCountdown(game, setReady(state, seat, action.ready ?? true, now));
    case 'leave':
      return isPlaying
        ? leaveRace(game, state, index, now)
        : beginIfNoCountdown(game, leaveLobby(state, seat, now));
    default:
      return unknownAction(action);
  }
}

/** With `countdownMs: 0`, play starts in the step that would begin the countdown. */
function beginIfNoCountdown<State>(
  game: InnerGame<State>,
  step: Step<MatchState<State>, MatchEvent<never>>,
): Step<MatchState<State>, MatchEvent<never>> {
  if (step.state.phase !== 'countdown' || step.state.due !== step.state.at) return step;
  const { state, events } = begin(game, step.state, step.state.at);
  return { state, events: [...step.events, ...events] };
}
