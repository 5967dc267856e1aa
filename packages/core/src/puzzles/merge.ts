// Logging in never costs an account anything. Its begun games stand, and a guest's fill the rest.
import {
  begunDays,
  bestStreakOf,
  freeGameOf,
  inSequence,
  isDaily,
  outcomeOn,
  plus,
  statisticsOf,
  summaryOf,
  withOutcome,
  type PlayedGame,
  type Player,
  type Shelf,
} from './player.js';
import type { Outcome } from './streaks.js';

/** The guest's days that the account does not take: those it has begun, and a loss that would end its streak. */
export function daysLeftOut(account: Player, guest: Player, today: number): number[] {
  const endsStreak =
    outcomeOn(guest, today) === 'lost' && statisticsOf(account, today).daily.streak > 0;
  return begunDays(guest).filter((day) => outcomeOn(account, day) ?? (day === today && endsStreak));
}

/** The guest's games stay where they are filed, and the account notes the place. */
function shelvesOf(guest: Player, without: number | undefined): Shelf[] {
  const own = {
    id: guest.shelf,
    from: guest.firstDay,
    to: guest.firstDay + guest.marks.length - 1,
  };
  return [...(guest.hasFiled ? [own] : []), ...guest.shelves].map((shelf) => ({
    ...shelf,
    without,
  }));
}

/** @param leftOut - The guest's games on {@link daysLeftOut}. */
export function merged(
  account: Player,
  guest: Player,
  leftOut: readonly PlayedGame[],
  firstGrade: number,
): Player {
  const seq = account.seq + guest.seq;
  const isTaken = (day: number): boolean => leftOut.every(({ puzzle }) => puzzle !== day);
  const days = begunDays(guest)
    .filter(isTaken)
    .reduce((all, day) => withOutcome(all, day, outcomeOn(guest, day) as Outcome), {
      firstDay: account.firstDay,
      marks: account.marks,
    });
  const daily = leftOut
    .filter(({ outcome }) => outcome !== 'unfinished')
    .reduce(
      (all, game) => plus(all, summaryOf(game, firstGrade), -1),
      plus(account.daily, guest.daily),
    );
  const unplayed = leftOut.filter(isDaily).find(({ puzzle }) => !outcomeOn(account, puzzle));

  // A player has one free game, so the guest's is dropped if the account is in the middle of its own.
  const free = freeGameOf(account)?.outcome === 'unfinished' ? undefined : freeGameOf(guest);
  const freeGames = account.freeGames + (free ? 1 : 0);
  const brought: PlayedGame[] = [
    ...guest.games.filter((game) => isDaily(game) && isTaken(game.puzzle)),
    ...(free ? [{ ...free, puzzle: `free-${freeGames}` as const }] : []),
  ];
  return {
    ...account,
    ...days,
    seq,
    mode: account.mode ?? guest.mode,
    daily: { ...daily, bestStreak: bestStreakOf(days) },
    // The guest's go first, so that a loss among them ends no streak of the account's.
    free: inSequence(guest.free, account.free),
    freeGames,
    games: [
      ...account.games.filter((game) => !free || isDaily(game)),
      ...brought.map((game) => ({ ...game, seq })),
    ],
    shelves: [...account.shelves, ...shelvesOf(guest, unplayed?.puzzle)],
  };
}
