import * as fc from 'fast-check';
import type { MatchAction, MatchState, ModeratorAction } from '../match/types.js';
import { named } from './actions.js';
import { choose, type Play } from './script.js';

/**
 * Plays for a match: up to 16 players who join, get ready, make the inner game's plays, stall and
 * leave, in any order, and a moderator if the match has one.
 *
 * @example
 * ```ts
 * import { match, memory } from '@recreo/core';
 * import { checkLaws, matchActions, memoryActions } from '@recreo/core/testing';
 *
 * checkLaws(match(memory()), matchActions(memoryActions()));
 * ```
 */
export function matchActions<State, Action>(
  inner: fc.Arbitrary<Play<State, Action>>,
): fc.Arbitrary<Play<MatchState<State>, MatchAction<Action>>> {
  const name = (index: number): string => `player-${index}`;

  /** Fills the room and gets it ready, and then makes the inner play for one of the players. */
  const onward = ([size, turn, play]: [number, number, Play<State, Action>]) =>
    named<MatchState<State>, MatchAction<Action>>(
      `gather ${size}, or seat ${turn}: ${fc.stringify(play)}`,
      ({ phase, seats, rules, locked, removed }) => {
        if (phase === 'lobby') {
          if (locked ?? removed)
            return { type: locked ? 'unlock' : 'readmit', player: rules.moderator ?? '' };
          const absent = Array.from({ length: rules.maxPlayers }, (_, index) => name(index)).find(
            (id) => seats.every((seat) => seat.id !== id),
          );
          const isShort = seats.length < Math.max(size, rules.minPlayers);
          if (isShort && absent !== undefined) return { type: 'join', player: absent };
          if (rules.moderator !== undefined) return { type: 'start', player: rules.moderator };
          return { type: 'ready', player: seats.find(({ ready }) => !ready)?.id ?? name(0) };
        }
        const seat = seats[turn % seats.length];
        const action = seat && seat.board !== null ? choose(play, seat.board) : null;
        return seat && action !== null ? { type: 'move', player: seat.id, action } : null;
      },
    );

  const player = fc.oneof(fc.nat(3), fc.nat(16)).map(name);
  const size = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: 2, max: 5 }) },
    { weight: 1, arbitrary: fc.constant(16) },
  );
  const stray = fc.oneof(
    fc.record({ type: fc.constantFrom('join' as const, 'leave' as const), player }),
    fc.record({ type: fc.constant('ready' as const), player, ready: fc.boolean() }),
  );
  const commands = fc.oneof(
    fc
      .constantFrom(...(['start', 'end', 'lock', 'unlock', 'readmit'] as const))
      .map((type) => ({ type })),
    player.map((target) => ({ type: 'remove' as const, target })),
  );
  // Where there is no moderator, a player tries it.
  const moderating = (command: ModeratorAction) =>
    named<MatchState<State>, MatchAction<Action>>(
      `moderator: ${fc.stringify(command)}`,
      ({ rules }) => ({ ...command, player: rules.moderator ?? name(0) }),
    );
  return fc.oneof(
    { weight: 1, arbitrary: commands.map(moderating) },
    { weight: 9, arbitrary: fc.tuple(size, fc.nat(15), inner).map(onward) },
    { weight: 3, arbitrary: stray.map((action): MatchAction<Action> => ({ ...action })) },
  );
}
