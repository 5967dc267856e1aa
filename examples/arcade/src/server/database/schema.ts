import type { Generated, Kysely } from 'kysely';
import type { GameName, LanguageCode, RankingName, TableKind } from '../../protocol.js';

/** SQLite has no booleans, so the arcade's own tables use these in both databases. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** One game or one match. Its state is not stored: it is what its moves give. */
export interface TableRow {
  id: string;
  code: string | null;
  kind: TableKind;
  game: GameName;
  /** Of the site's words. A class room's is in its lesson. */
  lang: LanguageCode;
  /** JSON. */
  options: string;
  rulesVersion: number;
  wordList: string | null;
  seed: string;
  ranked: Flag;
  status: 'lobby' | 'playing' | 'over';
  /** Unique, so that players who come at once share a new quick room. Cleared once it is not open. */
  queue: string | null;
  rematchOf: string | null;
  createdAt: number;
  /** A lease: the process that has the table keeps moving it on, and once it passes any may take over. */
  checkAt: number | null;
  /** In a class room, who runs it, and a hash of the address from which they opened it. */
  teacherId: string | null;
  openedFrom: string | null;
}

export interface MoveRow {
  tableId: string;
  seq: number;
  /** Milliseconds since the table's `createdAt`, pauses included. */
  at: number;
  /** `null` in a tick, a pause and the end of a pause. */
  player: string | null;
  /** `null` in a move that the server made. */
  moveId: string | null;
  /** JSON. */
  action: string;
}

export interface ResultRow {
  tableId: string;
  userId: string;
  won: Flag;
  leftEarly: Flag;
  score: number;
  cleared: number;
  errors: number;
  timeMs: number;
  place: number;
  players: number;
  rating: number | null;
  ratingChange: number | null;
  endedAt: number;
}

export interface RatingRow {
  userId: string;
  mu: number;
  sigma: number;
  matches: number;
  isPublic: Flag;
  changedAt: number;
}

export interface SeatRow {
  tableId: string;
  userId: string;
  /** The seat's name in the table's moves: the id of whoever took it, who may have been a guest. */
  player: string;
  /** When its owner was last known to be connected to the table. */
  seenAt: number;
  /** In a finished game alone, whether its result is still to be shown. */
  resultUnseen: Generated<Flag>;
  /** In a class room, the name that is shown, and the form of it that is unique there. */
  nickname: string | null;
  nicknameKey: string | null;
}

/** A level that was cleared in a memory run alone. */
export interface LevelRow {
  tableId: string;
  level: number;
  errors: number;
  timeMs: number;
}

type Dated = Record<'createdAt' | 'updatedAt', Date | string>;

/** Times are milliseconds since 1970, except in Better Auth's tables, which have dates. */
export interface Schema {
  users: Dated & {
    id: string;
    name: string;
    email: string;
    emailVerified: boolean | Flag;
    image: string | null;
    isAnonymous: boolean | Flag | null;
  };
  sessions: Dated & { id: string; userId: string; expiresAt: Date | string };
  accounts: Dated & Record<'id' | 'userId' | 'accountId' | 'providerId' | 'password', string>;
  photos: { id: string; userId: string; webp: Uint8Array };
  dailies: { key: string; text: string; version: number };
  wordLists: { hash: string; words: string };
  tables: TableRow;
  moves: MoveRow;
  seats: SeatRow;
  levels: LevelRow;
  /** Tables of the first schema whose levels and guests' results have yet to be written. */
  tablesToRecount: { tableId: string };
  results: ResultRow;
  ratings: RatingRow;
  rankings: { ranking: RankingName; userId: string; score: number; reachedAt: number };
}

export type Db = Kysely<Schema>;
export type Engine = 'sqlite' | 'postgres';
