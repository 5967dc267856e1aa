import { shortDigest } from '../digest.js';
import {
  begunDays,
  daysFrom,
  freeGameOf,
  outcomeOn,
  statisticsOf,
  type PlayedGame,
} from './player.js';
import type { DayState, PlayerLine, PuzzleUpdate } from './protocol.js';
import { RefusalError } from './refusal.js';
import type { Service } from './service.js';
import { inBatches } from './shelves.js';
import { gameAsSeen, takeTurn, type Caller, type Turn } from './turn.js';

export const ACCOUNT_TAG = '@';

/**
 * What a page sends back with each move, so that none lands in another player's game. An account's
 * tag begins with `@`, so that a request with no account and no cookie is known for a log-out.
 */
export const playerTag = ({ account, playerKey }: Caller): string =>
  (account === null ? '' : ACCOUNT_TAG) + shortDigest(playerKey);

const canReview = ({ puzzle }: Service, view: unknown): boolean =>
  puzzle.review !== undefined && (puzzle.canReview?.(view) ?? true);

/** An editor's corrected note reaches a finished game. One in play asks the calendar nothing. */
async function withNote({ schedule }: Service, played: PlayedGame): Promise<PlayedGame> {
  const { puzzle, outcome } = played;
  if (outcome === 'unfinished' || typeof puzzle !== 'number') return played;
  return { ...played, clue: await schedule.calendar.noteOn(schedule.dateOf(puzzle), played) };
}

async function updateOf(
  service: Service,
  caller: Caller,
  turn: Turn,
  game: PlayedGame,
): Promise<PuzzleUpdate<unknown, unknown>> {
  const { puzzle, games, setup } = service;
  const { player, days } = turn;
  const played = await withNote(service, game);
  const rules = games.rulesOf(played);
  const [view, result] = [rules.view(played.state), rules.result(played.state)];
  return {
    seq: player.seq,
    now: games.timeOf(played, turn.time),
    view,
    result,
    events: turn.opened.get(played.puzzle)?.events ?? [],
    dueAt: played.dueAt === null ? null : rules.deadline(played.state),
    ...days,
    puzzle: played.puzzle,
    player: playerTag(caller),
    mode: turn.mode,
    modes: puzzle.modes ?? [],
    grade: played.grade,
    firstGrade: games.firstGrade,
    isBegun: played.seq > 0,
    waits: played.seq === 0 && rules.deadline(played.state) !== null,
    canChooseMode: setup.mode === undefined && puzzle.modes !== undefined,
    canReview: canReview(service, view),
    hasNote: result.over && played.clue !== null,
    isYesterdayUnfinished: outcomeOn(player, days.today - 1) === 'unfinished',
    statistics: statisticsOf(player, days.today),
    shared: result.over
      ? { headline: puzzle.headline?.(view, result) ?? '', squares: puzzle.squares(view) }
      : null,
  };
}

async function stateOn(turn: Turn, day: number): Promise<DayState> {
  if (day > turn.days.today) return 'locked';
  return outcomeOn(turn.player, day) ?? ((await turn.mayBegin(day)) ? 'new' : 'locked');
}

/** One player's calls on a store. Their arguments have been checked. */
export function visit(service: Service, caller: Caller): PlayerLine {
  const { puzzle, games, schedule, players, totals, reviewer } = service;
  const inTurn = <Answer>(decide: (turn: Turn) => Answer | Promise<Answer>): Promise<Answer> =>
    takeTurn(service, caller, decide);

  return {
    open: (asked) =>
      inTurn(async (turn) => updateOf(service, caller, turn, await turn.open(asked))),
    post: (name, move) =>
      inTurn(async (turn) => {
        if ('mode' in move) turn.chooseMode(move.mode);
        const played = await turn.open(name);
        return updateOf(service, caller, turn, 'action' in move ? turn.move(played, move) : played);
      }),
    archive: (from, to) =>
      inTurn(async (turn) => {
        const days = daysFrom(from, to).map(async (day) => ({
          day,
          state: await stateOn(turn, day),
        }));
        return { ...turn.days, days: await Promise.all(days) };
      }),
    summary: () =>
      inTurn(({ player, days }) => ({
        player: playerTag(caller),
        statistics: statisticsOf(player, days.today),
      })),
    async review(name) {
      const { view, result } = await inTurn(async (turn) =>
        gameAsSeen(service, await turn.open(name)),
      );
      const work = result.over && canReview(service, view) ? puzzle.review?.(view) : undefined;
      if (!work) throw new RefusalError('no-review', 'This game has no review, or is not over.');
      return { reviews: await reviewer.run(work) };
    },
    async totals(day) {
      const outcome = await inTurn(({ player }) => outcomeOn(player, day));
      if (outcome === 'won' || outcome === 'lost') return totals.on(day);
      throw new RefusalError('no-totals', "A day's totals are for those who have finished it.");
    },
    async export() {
      const { player, days } = await inTurn((turn) => turn);
      const daily = await inBatches(begunDays(player), (day) =>
        players.shelves.gameOn(player, day),
      );
      return {
        mode: player.mode ?? null,
        statistics: statisticsOf(player, days.today),
        games: [...daily, freeGameOf(player)].flatMap((game) =>
          game ? [gameAsSeen(service, games.opened(game))] : [],
        ),
      };
    },
    async erase() {
      await schedule.dealt(schedule.days().today);
      await players.erase(caller.playerKey);
    },
  };
}
