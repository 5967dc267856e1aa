// The moves that a server has yet to answer. They outlast their game and the page, and are sent
// again under the same ids, so none is lost and none counts twice.
import { LocalData } from '../local/data.js';
import { field, fieldsOf } from '../local/fields.js';
import type { PuzzleMove, PuzzleName } from './protocol.js';

/** Far more than a player makes offline. Those of a player who never comes back make room. */
const MAX_MOVES = 200;

export interface WaitingMove {
  readonly id: string;
  readonly player: string;
  readonly puzzle: PuzzleName;
  readonly move: PuzzleMove<unknown>;
}

/** The open game that is sending a move. */
interface Sender {
  isLeaving(): boolean;
  close(): void;
}

export class WaitingMoves {
  private readonly senders = new Map<string, Sender>();

  constructor(
    private readonly data = new LocalData({ storage: () => undefined, prefix: () => '' }),
  ) {}

  add(move: WaitingMove, sender: Sender): void {
    const { all } = this;
    this.senders.set(move.id, sender);
    if (all.every(({ id }) => id !== move.id)) this.write([...all, move]);
  }

  /** For a move that nothing is sending any more, and that is not answered. */
  release({ id }: WaitingMove): void {
    this.senders.delete(id);
  }

  remove(move: WaitingMove): void {
    this.release(move);
    this.write(this.all.filter(({ id }) => id !== move.id));
  }

  clear(): void {
    this.write([]);
  }

  /** The moves for a game that has just been opened. One that was left stops sending them. */
  takeOver(player: string, puzzle: PuzzleName): WaitingMove[] {
    const moves = this.all.filter((move) => move.player === player && move.puzzle === puzzle);
    for (const { id } of moves)
      if (this.senders.get(id)?.isLeaving()) this.senders.get(id)?.close();
    return moves.filter(({ id }) => !this.senders.has(id));
  }

  /** The games in which a player has moves that nothing is sending. */
  stranded(player: string): Set<PuzzleName> {
    const moves = this.all.filter((move) => move.player === player && !this.senders.has(move.id));
    return new Set(moves.map(({ puzzle }) => puzzle));
  }

  private get all(): readonly WaitingMove[] {
    const moves = field.listOf<WaitingMove>(
      ({ id, move }) => Boolean(id) && fieldsOf(move) === move,
    );
    return this.data.readFields('waiting', { moves }).moves;
  }

  private write(moves: readonly WaitingMove[]): void {
    if (moves.length === 0) this.data.remove('waiting');
    else this.data.writeFields('waiting', { moves: moves.slice(-MAX_MOVES) });
  }
}
