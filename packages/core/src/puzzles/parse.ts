// The shapes of what a store holds of a player. A game's state is checked when it is opened.
import {
  anything,
  boolean,
  list,
  nullable,
  object,
  oneOf,
  optional,
  satisfying,
  string,
  trueOrAbsent,
  integer,
  type Fields,
  type Schema,
} from '../schema.js';
import { callsFields } from '../session/stored-move.js';
import { FORMAT, type PlayedGame, type Player, type Shelf } from './player.js';
import type { PuzzleName } from './protocol.js';
import type { StatisticsSummary } from './statistics.js';

export const MAX_GRADE = 1000;

export const puzzleNameSchema = (): Schema<PuzzleName> =>
  satisfying("a day's number, or a free game such as free-1", (value) =>
    typeof value === 'string'
      ? /^free-[1-9]\d{0,8}$/.test(value)
      : Number.isSafeInteger(value) && (value as number) >= 0,
  );

const anyText = (): Schema<string> => string(0, Infinity);

export const playedGameFields = (): Fields<PlayedGame> => ({
  puzzle: puzzleNameSchema(),
  seed: anyText(),
  word: anyText(),
  clue: nullable(anyText()),
  mode: nullable(anyText()),
  seq: integer(),
  startedAt: nullable(integer()),
  dueAt: nullable(integer()),
  now: integer(),
  state: anything,
  ...callsFields(),
  outcome: oneOf(['unfinished', 'won', 'lost']),
  grade: nullable(integer(0, MAX_GRADE)),
  begunBy: optional(anyText()),
  finishedBy: optional(anyText()),
});

const countsFields = (): Fields<Player['daily']> => ({
  played: integer(),
  won: integer(),
  bestStreak: integer(),
  tries: list(integer(), 0, MAX_GRADE + 1),
});

export const summarySchema = (): Schema<StatisticsSummary> =>
  object({ ...countsFields(), streak: integer() });

export const playerSchema = (): Schema<Player> =>
  object<Player>({
    format: oneOf([FORMAT]),
    seq: integer(),
    mode: optional(anyText()),
    firstDay: integer(),
    marks: anyText(),
    daily: object(countsFields()),
    free: summarySchema(),
    freeGames: integer(),
    games: list(object(playedGameFields()), 0, Infinity),
    shelf: anyText(),
    hasFiled: boolean(),
    shelves: list(
      object<Shelf>({
        id: anyText(),
        from: integer(),
        to: integer(),
        without: optional(integer()),
        isPaged: trueOrAbsent(),
      }),
      0,
      Infinity,
    ),
    guestKeys: list(anyText(), 0, Infinity),
    guests: list(anyText(), 0, Infinity),
    takenBy: optional(anyText()),
    isErasing: trueOrAbsent(),
  });
