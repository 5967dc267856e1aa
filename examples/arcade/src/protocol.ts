/** What the server and the pages say to each other. */
import type {
  MatchEvent,
  MemoryLook,
  MemoryMode,
  Result,
  SeatView,
  StatisticsSummary,
} from '@recreo/core';

export const GAMES = ['memory', 'hangman', 'wordle'] as const;
export const RANKINGS = [...GAMES, 'rating'] as const;
export const DAILIES = ['wordle', 'hangman'] as const;
export const LANGUAGES = ['es', 'ca', 'en'] as const;

export type GameName = (typeof GAMES)[number];
export type DailyName = (typeof DAILIES)[number];
export type RankingName = (typeof RANKINGS)[number];
export type LanguageCode = (typeof LANGUAGES)[number];
export type TableKind = 'solo' | 'private' | 'quick' | 'class';

/** The memory grid is the one game without words. */
export const takesWords = (game: GameName): boolean => game !== 'memory';

/** A game, and the language of its words. */
export interface GameChoice {
  readonly game: GameName;
  readonly lang: LanguageCode;
}

/** Why a request was refused. Programs read the code; the message is for their programmers. */
export interface Refused {
  readonly error: {
    readonly code: string;
    readonly message: string;
    /** With `invalid-input`, the field that is wrong. */
    readonly field?: string;
    /** With `rate-limited`, the seconds to wait. */
    readonly retryAfter?: number;
  };
}

/** The header in which a page says whom it shows. A socket says it as `shown` in its `auth`. */
export const SHOWN_HEADER = 'recreo-shown';
/** What a page says while it shows no member. */
export const SHOWN_GUEST = 'guest';

/** What anyone may know of a player. A guest's name is a number. */
export interface Person {
  readonly name: string;
  readonly photo: string | null;
  readonly guest: boolean;
}

export interface Me extends Person {
  readonly id: string;
  readonly email: string | null;
  readonly rating: { readonly points: number; readonly matches: number; readonly public: boolean };
}

export interface RankingRow extends Omit<Person, 'guest'> {
  readonly place: number;
  readonly score: number;
  readonly own: boolean;
}

export interface RankingPage {
  readonly page: number;
  readonly hasMore: boolean;
  readonly rows: readonly RankingRow[];
  readonly own: { readonly place: number; readonly score: number; readonly page: number } | null;
}

export interface PastGame extends Omit<Result, 'over'> {
  readonly table: string;
  readonly game: GameName;
  readonly kind: TableKind;
  readonly ranked: boolean;
  readonly left: boolean;
  readonly place: number;
  readonly players: number;
  readonly rating: number | null;
  readonly ratingChange: number | null;
  readonly endedAt: number;
}

export interface HistoryPage {
  readonly page: number;
  readonly hasMore: boolean;
  readonly games: readonly (PastGame & { readonly rivals: readonly Omit<Person, 'photo'>[] })[];
  /** The rating after each of the latest rated matches, oldest first. */
  readonly ratings: readonly { readonly at: number; readonly points: number }[];
}

/** Each mode and look of the memory grid has results of its own. */
export interface MemoryKind {
  readonly mode: MemoryMode;
  readonly look: MemoryLook;
}

export interface MemoryRecords {
  readonly bests: readonly (MemoryKind & Record<'level' | 'errors' | 'timeMs', number>)[];
  /** Oldest first. */
  readonly runs: readonly (MemoryKind & Record<'cleared' | 'errors' | 'timeMs', number>)[];
}

/** A member's record in each daily puzzle. */
export type Streaks = Record<LanguageCode, Record<DailyName, StatisticsSummary>>;

export interface OpenRoom {
  readonly code: string;
  readonly game: GameName;
}

export interface Profile extends Person {
  /** `null` if the match moved no rating, or if it is a rival's and private. */
  readonly ratingChange: number | null;
  readonly away: boolean;
  /** A deleted player has an empty name. */
  readonly deleted: boolean;
}

/** By the ids in a view's `players`. */
export type Profiles = Record<string, Profile>;

/** Who is at a table, as one of them may know it. */
export interface Company {
  readonly profiles: Profiles;
  /** Whether a seat is being kept for this player in a rematch. */
  readonly rematch: boolean;
}

/** One player's view of a table after its move number `seq`. A game alone is a match of one. */
export interface Update {
  readonly table: string;
  readonly seq: number;
  /** The table's time, in milliseconds. */
  readonly now: number;
  readonly view: SeatView<unknown>;
  readonly result: Result;
  readonly events: readonly MatchEvent<unknown>[];
}

/** The answer to every message that takes a seat. */
export interface Entry extends Company {
  readonly table: {
    readonly id: string;
    readonly code: string | null;
    readonly game: GameName;
    readonly lang: LanguageCode;
    readonly kind: TableKind;
    readonly ranked: boolean;
    /** When a class room is deleted. */
    readonly expiresAt?: number;
  };
  readonly update: Update;
}

export interface ServerMessages {
  'table:update': (update: Update) => void;
  'table:profiles': (message: Company & { table: string }) => void;
  'table:deleted': (message: { table: string }) => void;
}

/** The name of the `meta` tag that a page has if its site can send mail. */
export const MAIL_META = 'recreo-mail';
