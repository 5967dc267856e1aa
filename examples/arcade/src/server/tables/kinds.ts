import { TEACHER } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import type { TableKind } from '../../protocol.js';
import { classRules } from '../classes/class-rules.js';
import type { TableRow } from '../database/schema.js';
import type { Rules } from './rulebook.js';

/** What the code that all tables share needs to know of each kind. */
interface Kind {
  /** Whether its end is written to histories, rankings and ratings. */
  readonly keepsResults: boolean;
  /** Whether upkeep looks after it while nobody is connected, and shows out whoever stays away. */
  readonly isTended: boolean;
  readonly hasRematch: boolean;
  /** Whether a seat takes a nickname. It is then stored before its move, and a code alone gets none. */
  readonly hasNicknames: boolean;
  /**
   * Whether a watcher is told of a move that is not their own and has no event for them.
   *
   * @param mover - `null` for the clock.
   */
  readonly isNews: (watcher: string, mover: string | null, movesStandings: boolean) => boolean;
  /** Whether its clock stops while nobody is connected. */
  readonly pausesUnwatched?: (row: TableRow) => boolean;
  /** How long after its opening it is deleted, even with players at it. */
  readonly lifetimeMs?: number;
  /** Its rules, if they are not a plain match on the site's own words. */
  readonly rules?: (row: TableRow, words: unknown) => Rules;
}

const MATCH: Kind = {
  keepsResults: true,
  isTended: true,
  hasRematch: true,
  hasNicknames: false,
  isNews: (_, mover, movesStandings) => mover === null || movesStandings,
};

const KINDS: Record<TableKind, Kind> = {
  // A memory run waits for its player, so that no pattern is shown to nobody.
  solo: { ...MATCH, hasRematch: false, pausesUnwatched: ({ game }) => game === 'memory' },
  private: MATCH,
  quick: MATCH,
  class: {
    keepsResults: false,
    isTended: false,
    hasRematch: false,
    hasNicknames: true,
    // Pupils see no standings in play, so a move makes two messages and not forty-one.
    isNews: (watcher, mover, movesStandings) =>
      mover === TEACHER || (watcher === TEACHER && movesStandings),
    lifetimeMs: CLASSES.lifetimeMs,
    rules: classRules,
  },
};

export const kindOf = ({ kind }: Pick<TableRow, 'kind'>): Kind => KINDS[kind];
