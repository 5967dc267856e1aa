import { changedAt, givesUp, type Game } from '../game.js';
import { latest } from '../latest.js';
import { ownMove } from '../own-move.js';
import { stepper } from '../stepper.js';
import { earlierSetups } from './migrations.js';
import { matchRules } from './options.js';
import { actionParser, parseState } from './parse.js';
import { expire, limitAt, mayShowAnswer } from './race.js';
import { act } from './rules.js';
import { matchResult, players } from './standings.js';
import type {
  MatchAction,
  MatchEvent,
  MatchGame,
  MatchOptions,
  MatchState,
  MatchView,
} from './types.js';

/**
 * A race through any game from one seed: a waiting room, a countdown, a board each, and places.
 * It is a game itself, so sessions, saves, replays and the laws apply to it.
 *
 * @throws {@link RecreoError} with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, match, memory, memoryMatchLimits } from '@recreo/core';
 *
 * const race = match(memory(memoryMatchLimits));
 * const session = createSession(race);
 * session.send({ type: 'join', player: 'ana' });
 * race.viewFor(session.state, 'ana').phase; // 'lobby'
 * ```
 */
export function match<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  options: MatchOptions = {},
): MatchGame<State, Action, View, Event> {
  const rules = matchRules(options);
  const deadline = ({ due }: MatchState<State>): number | null => due;
  // Every player's view and result need the places.
  const standings = latest((state: MatchState<State>) => players(game, state));

  function view(state: MatchState<State>): MatchView {
    const { lateJoin = false, moderator = null, ...numbers } = state.rules;
    return {
      phase: state.phase,
      game: game.id,
      limits: game.limits ?? null,
      rules: numbers,
      lateJoin,
      moderator,
      locked: state.locked ?? false,
      removed: state.removed ?? [],
      players: standings(state),
      startsAt: state.startsAt,
      endsAt: state.phase === 'playing' ? limitAt(state) : state.due,
    };
  }

  function boardView({ seats, phase }: MatchState<State>, player: string): View | null {
    const { board = null, left } = seats.find(({ id }) => id === player) ?? {};
    if (board === null) return null;
    if (phase === 'over') {
      // Whoever left sees their game as given up, which shows its answer.
      const giveUp = left ? ownMove(game, 'give-up') : undefined;
      return game.view(
        giveUp ? game.step(board, giveUp, game.changedAt?.(board) ?? 0).state : board,
      );
    }
    return mayShowAnswer(game, board) ? null : (game.concealedView?.(board) ?? game.view(board));
  }

  return {
    id: `match:${game.id}`,
    start: (seed) => ({ rules, seed, phase: 'lobby', seats: [], startsAt: null, due: null, at: 0 }),
    step: stepper<MatchState<State>, MatchAction<Action>, MatchEvent<Event>>({
      deadline,
      expire: (state, at) => expire(game, state, at),
      act: (state, action, now) => act(game, state, action, now),
    }),
    deadline,
    changedAt,
    view,
    viewFor: (state, player) => ({
      ...view(state),
      startsAt: state.seats.find(({ id }) => id === player)?.startsAt ?? state.startsAt,
      player,
      board: boardView(state, player),
    }),
    boardFor: boardView,
    result: (state) =>
      matchResult(
        state,
        standings(state).find(({ place }) => place === 1),
      ),
    resultFor: (state, player) =>
      matchResult(
        state,
        standings(state).find(({ id }) => id === player),
      ),
    eventsFor: (events, player) =>
      events.filter(
        (event) =>
          (event.type !== 'private' && event.type !== 'rejected') || event.player === player,
      ),
    isGiveUp: (action) => action.type === 'move' && givesUp(game, action.action),
    parseState: (json) => parseState(game, json),
    parseAction: actionParser(game),
    earlierSetups: () => earlierSetups(game).map((version) => match(version, options)),
    earlierVersions: () => game.earlierVersions?.().map((version) => match(version, options)) ?? [],
  };
}
