import { shortDigest } from '../digest.js';
import { TICK, type AnyGame } from '../game.js';
import { within } from '../field-error.js';
import { isRecord, nullable, integer } from '../schema.js';
import { replyIn, storedMove, withCall } from '../session/stored-move.js';
import { gameTime } from '../stepper.js';
import { sampleOf, type AnyPuzzle, type Deal } from './define.js';
import { MAX_GRADE } from './parse.js';
import type { PlayedGame } from './player.js';
import type { PuzzleName } from './protocol.js';

/** How many of a game's latest ids are remembered, and how many of those with their events. */
const OF_A_GAME = { ids: 200, replies: 3 };
/** Everyone on a day shares a game for each mode, and each free game has its own. */
const MAX_KEPT = 500;

/** A move as a player's call makes it. */
export interface Move {
  readonly action: unknown;
  readonly id?: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** Unique to this call. A repeat with the same `id` has another. */
  readonly by: string;
}

/** Runs a puzzle's games from what is stored of them. */
export class Games {
  private readonly kept = new Map<string, AnyGame>();
  private readonly sample: AnyGame;

  constructor(readonly puzzle: AnyPuzzle) {
    this.sample = sampleOf(puzzle);
  }

  get firstGrade(): number {
    return this.puzzle.firstGrade ?? 0;
  }

  rulesOf({ seed, word, clue, mode }: Deal<string | null>): AnyGame {
    const key = `${seed}\n${mode ?? ''}\n${word}\n${clue ?? ''}`;
    const known = this.kept.get(key);
    if (known) return known;
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    const game = this.puzzle.game({ seed, word, clue, mode });
    this.kept.set(key, game);
    return game;
  }

  /** A tick is a move only where it starts a clock. */
  parseAction(json: unknown): unknown {
    const { sample } = this;
    const isStart =
      isRecord(json) && json.type === 'tick' && sample.deadline(sample.start('')) !== null;
    return isStart ? TICK : sample.parseAction(json);
  }

  /** A game that is not begun. Its clock stands, and nothing of it is stored. */
  dealt(puzzle: PuzzleName, deal: Deal<string | null>): PlayedGame {
    const state = this.rulesOf(deal).start(deal.seed);
    const idle = { seq: 0, startedAt: null, dueAt: null, now: 0, ids: [], replies: [] };
    return { puzzle, ...deal, ...idle, state, outcome: 'unfinished', grade: null };
  }

  /** A stored game, with its state checked. */
  opened(stored: PlayedGame): PlayedGame {
    const game = this.rulesOf(stored);
    return {
      ...stored,
      state: within('invalid-save', 'game', () => game.parseState(stored.state)),
    };
  }

  /** A finished game's time stands still. */
  timeOf({ startedAt, now, outcome }: PlayedGame, time: number): number {
    return startedAt === null || outcome !== 'unfinished' ? now : gameTime(time - startedAt, now);
  }

  /** A game with its outcome and its grade, as its state has them. */
  judged(played: PlayedGame): PlayedGame {
    const game = this.rulesOf(played);
    const result = game.result(played.state);
    if (!result.over) return played;
    const given = this.puzzle.grade(game.view(played.state), result);
    const grade = nullable(integer(this.firstGrade, MAX_GRADE))(
      given,
      'invalid-options',
      'puzzle.grade()',
    );
    return { ...played, outcome: result.won ? 'won' : 'lost', grade };
  }

  /** Gives `played` itself if nothing need be stored. */
  moved(
    played: PlayedGame,
    { action, id, time, by }: Move,
  ): { played: PlayedGame; events: readonly unknown[] } {
    const game = this.rulesOf(played);
    const startedAt = played.startedAt ?? time;
    const call = id === undefined ? undefined : shortDigest(id);
    const earlier = call === undefined ? undefined : replyIn(played, call);
    const { now, state, events } = storedMove(
      game,
      { startedAt, now: played.now, state: played.state },
      action,
      time,
      earlier,
    );
    const due = game.deadline(state);
    const isNewCall = call !== undefined && !earlier;
    // A rejected first move starts only a timed game. A later one has its id stored, so that a
    // delayed duplicate is not accepted once the move has become legal.
    const counts = state !== played.state || (played.seq === 0 ? due !== null : isNewCall);
    if (!counts || played.outcome !== 'unfinished') return { played, events };

    const next = this.judged({
      ...played,
      ...(isNewCall && withCall(played, call, events, OF_A_GAME)),
      startedAt,
      dueAt: due === null ? null : startedAt + due,
      now,
      state,
      begunBy: played.begunBy ?? by,
    });
    return {
      played: next.outcome === 'unfinished' ? next : { ...next, dueAt: null, finishedBy: by },
      events,
    };
  }
}
