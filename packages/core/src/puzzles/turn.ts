import { TICK } from '../game.js';
import { inTime } from '../stores/turns.js';
import { randomSeed } from '../system.js';
import type { Move } from './games.js';
import {
  currentFree,
  freeGameOf,
  isDaily,
  withGame,
  type PlayedGame,
  type Player,
} from './player.js';
import type { PuzzleAsked, PuzzleDays, PuzzleGame, PuzzleName } from './protocol.js';
import { RefusalError } from './refusal.js';
import type { Service } from './service.js';

/** Whom a call is for. */
export interface Caller {
  readonly playerKey: string;
  /** Their id, or `null` for a guest. */
  readonly account: string | null;
  /** Whether they may begin a day before today. */
  mayBegin(day: number, today: number): boolean | Promise<boolean>;
}

/**
 * One attempt at a call, on one reading of the player's record. `player` is the record with this
 * attempt's changes.
 */
export class Turn {
  readonly days: PuzzleDays;
  /** The games that it has opened, as they now stand, and what happened in each. */
  readonly opened = new Map<PuzzleName, { played: PlayedGame; events: readonly unknown[] }>();

  /** A clock runs on while its player is away, so the deadlines that have passed come first. */
  constructor(
    private readonly service: Service,
    private readonly caller: Caller,
    public player: Player,
    readonly time: number,
    private readonly by: string,
  ) {
    this.days = service.schedule.days(time);
    for (const game of player.games)
      if (game.dueAt !== null && game.dueAt <= time)
        this.move(service.games.opened(game), { action: TICK });
  }

  /** The mode of a new game. A stored choice may have left the puzzle since. */
  get mode(): string | null {
    const { modes = [] } = this.service.puzzle;
    return (
      this.service.setup.mode ?? modes.find((mode) => mode === this.player.mode) ?? modes[0] ?? null
    );
  }

  chooseMode(mode: string): void {
    if (mode === this.mode) return;
    if (this.service.setup.mode) throw new RefusalError('bad-request', 'The mode is fixed.');
    this.player = { ...this.player, seq: this.player.seq + 1, mode };
  }

  async mayBegin(day: number): Promise<boolean> {
    return day === this.days.today || this.caller.mayBegin(day, this.days.today);
  }

  /** The player's game, or a new one, which is stored only with its first move. */
  async open(asked: PuzzleAsked): Promise<PlayedGame> {
    const { games, schedule } = this.service;
    const puzzle =
      asked === 'today' ? this.days.today : asked === 'free' ? currentFree(this.player) : asked;
    const known = this.opened.get(puzzle);
    if (known) return known.played;
    const stored = await this.find(puzzle);
    const played = stored
      ? games.opened(stored)
      : games.dealt(puzzle, await schedule.dealOf(puzzle, this.caller.playerKey, this.mode));
    this.opened.set(puzzle, { played, events: [] });
    return played;
  }

  move(before: PlayedGame, move: Pick<Move, 'action' | 'id'>): PlayedGame {
    const { games } = this.service;
    const { played, events } = games.moved(before, { ...move, time: this.time, by: this.by });
    if (played !== before) this.player = withGame(this.player, played, games.firstGrade);
    const now = played === before ? before : (this.player.games[0] as PlayedGame);
    this.opened.set(before.puzzle, {
      played: now,
      events: [...(this.opened.get(before.puzzle)?.events ?? []), ...events],
    });
    return now;
  }

  /** The stored game, or none if it may be begun. */
  private async find(puzzle: PuzzleName): Promise<PlayedGame | undefined> {
    const { player, days } = this;
    if (typeof puzzle === 'string') {
      const free = freeGameOf(player);
      if (free?.puzzle === puzzle) return free;
      if (puzzle === currentFree(player)) return undefined;
      throw new RefusalError('game-replaced', 'Another free game has been begun.');
    }
    if (puzzle > days.today || puzzle < 0)
      throw new RefusalError('future-day', 'That day has not come yet.', days);
    const begun = await this.service.players.shelves.gameOn(player, puzzle);
    if (begun ?? (await this.mayBegin(puzzle))) return begun;
    throw new RefusalError('locked', 'That day is locked.', days);
  }
}

/** @param played - With its state checked. */
export function gameAsSeen({ games, schedule }: Service, played: PlayedGame): PuzzleGame<unknown> {
  const { puzzle, mode, state } = played;
  const game = games.rulesOf(played);
  const date = typeof puzzle === 'number' ? schedule.dateOf(puzzle) : null;
  return { puzzle, date, mode, view: game.view(state), result: game.result(state) };
}

/** The move is stored by now, so nothing here may fail it. */
async function report(
  service: Service,
  caller: Caller,
  game: PlayedGame,
  by: string,
): Promise<void> {
  const { onFinish, onError } = service.setup;
  if (isDaily(game)) await service.totals.count(game, by).catch(onError);
  if (!onFinish || game.finishedBy !== by) return;
  try {
    const seen = gameAsSeen(service, service.games.opened(game));
    await inTime('onFinish()', onFinish({ ...seen, player: caller.account, grade: game.grade }));
  } catch (error) {
    onError(error);
  }
}

/** Makes a call on a player's record, stores what it changed, and reports the games that it began or ended. */
export async function takeTurn<Answer>(
  service: Service,
  caller: Caller,
  decide: (turn: Turn) => Answer | Promise<Answer>,
): Promise<Answer> {
  const { schedule, players, setup } = service;
  const by = randomSeed().slice(0, 7);
  await schedule.dealt(schedule.days().today);
  const { turn, answer } = await players.change(caller.playerKey, async (player) => {
    const tried = new Turn(service, caller, player, Math.floor(setup.now()), by);
    return { answer: { turn: tried, answer: await decide(tried) }, next: tried.player };
  });
  // An earlier try may have landed, and its games bear this call's mark too.
  const games = new Map(
    [...turn.player.games, ...[...turn.opened.values()].map(({ played }) => played)].map((game) => [
      game.puzzle,
      game,
    ]),
  );
  for (const game of games.values())
    if (game.begunBy === by || game.finishedBy === by) await report(service, caller, game, by);
  return answer;
}
