import { strictObject } from '../schema.js';
import { checkAsked, checkDay, checkMove, checkPlayerId, checkRange } from './arguments.js';
import { definePuzzle, type AnyPuzzle, type Puzzle } from './define.js';
import { setupFields, type PuzzlesOptions } from './options.js';
import { accountKey } from './players.js';
import type { PuzzleDays, PuzzleTotals } from './protocol.js';
import { playerOn, type AnyPlayer, type PuzzlePlayer } from './puzzle-player.js';
import { serviceFor, type Service } from './service.js';
import { visit } from './visit.js';

/** A century. */
const MAX_ARCHIVE_DAYS = 36_600;

/** One puzzle on one store. Its methods need no `this`. */
export interface Puzzles<Action, View, Event, Mode = string | null, Review = unknown> {
  /** The player with that id: an integer, or up to 500 characters. They may open any day up to today. */
  player(this: void, id: string | number | bigint): PuzzlePlayer<Action, View, Event, Mode, Review>;
  /** How everyone has done on a day, by default today. */
  totals(this: void, day?: number): Promise<PuzzleTotals>;
  /** Which day it is. */
  days(this: void): PuzzleDays;
}

function playerOf(service: Service, id: unknown): AnyPlayer {
  const account = checkPlayerId(id, 'id');
  const line = visit(service, { playerKey: accountKey(account), account, mayBegin: () => true });
  return playerOn({
    ...line,
    open: async (asked) => line.open(checkAsked(asked)),
    post: async (puzzle, move, player) => line.post(puzzle, checkMove(service, move), player),
    archive: async (from, to) => line.archive(...checkRange(from, to, MAX_ARCHIVE_DAYS)),
  });
}

export const puzzlesOf = (service: Service): Puzzles<unknown, unknown, unknown> => ({
  player: (id) => playerOf(service, id),
  async totals(day) {
    const { today } = service.schedule.days();
    await service.schedule.dealt(today);
    return service.totals.on(checkDay(day ?? today, 'day'));
  },
  days: () => service.schedule.days(),
});

/**
 * Runs a puzzle on a store: today's game, past days, free play and each player's statistics. Any
 * number of processes can share the store.
 *
 * - No word comes twice before all have come once. The store keeps the days up to today, so a
 *   changed list or secret applies from tomorrow.
 * - A game takes its word and mode at its first move. A corrected note reaches everyone.
 * - A bad day in a calendar throws at the start. If a calendar function fails, new games fail and
 *   begun ones go on. It is called on most openings, so cache it if it is slow.
 * - A store refuses, as `misconfigured`, a puzzle whose id, epoch, alphabet or word length differs
 *   from what it holds under that `name`.
 * - Totals count no player twice, and may miss a game whose process died just after storing it.
 *
 * Its keys begin with `name`: `:schedule`, `:player:<id>`, `:guest:<id>`, `:game:<day>:<shelf>` for
 * an earlier game, and `:totals:<day>:<0 to 15>`.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { createPuzzles, wordlePuzzle } from '@recreo/core/puzzles';
 * import { memoryStore } from '@recreo/core/stores';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const puzzles = createPuzzles(wordlePuzzle({ words: fiveLetters }), { store: memoryStore() });
 * const game = await puzzles.player('ana').open('today');
 * await game.send({ type: 'guess', word: 'gatos' });
 * ```
 */
export function createPuzzles<Action, View, Event, Mode extends string | null, Review>(
  puzzle: Puzzle<Action, View, Event, Mode, Review>,
  options: PuzzlesOptions<NoInfer<View>, NoInfer<Mode>>,
): Puzzles<Action, View, Event, Mode, Review> {
  const checked: AnyPuzzle = definePuzzle(puzzle);
  const setup = strictObject(setupFields(checked, options))(options, 'invalid-options', 'options');
  return puzzlesOf(serviceFor(checked, setup)) as Puzzles<Action, View, Event, Mode, Review>;
}
