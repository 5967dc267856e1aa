// An account takes a guest's games in four writes: it claims the guest, the guest is closed, the games
// are added, and the guest is emptied. Each is safe to repeat, and a closed guest goes to the account
// that closed it, so any later request can finish what a crash has left.
import { shortDigest } from '../digest.js';
import { randomSeed } from '../system.js';
import { daysLeftOut, merged } from './merge.js';
import { isDaily, newPlayer, type PlayedGame, type Player } from './player.js';
import type { Service } from './service.js';
import { inBatches } from './shelves.js';

/** An emptied guest's record stays, so that a late move of theirs is refused. */
const MAX_GUESTS = 20;

const isEmptied = (guest: Player): boolean => guest.takenBy !== undefined && guest.seq === 0;

/** Lets go of a guest, unless its games are still to be taken. Says whether it did. */
function release({ players }: Service, guestKey: string, accountKey: string): Promise<boolean> {
  return players.changeRecord(guestKey, (guest) => {
    if (guest?.takenBy !== accountKey) return { answer: true };
    return {
      answer: isEmptied(guest),
      write: isEmptied(guest) && players.canDelete ? null : undefined,
    };
  });
}

/** The account names the guest before the guest names the account, so that erasing finds it. */
function claim(service: Service, guestKey: string, accountKey: string): Promise<void> {
  return service.players.change(accountKey, async (account) => {
    if (account.guestKeys.includes(guestKey)) return { answer: undefined, next: account };
    const guestKeys = [guestKey, ...account.guestKeys.slice(0, MAX_GUESTS - 1)];
    for (const older of account.guestKeys.slice(MAX_GUESTS - 1))
      if (!(await release(service, older, accountKey))) guestKeys.push(older);
    return { answer: undefined, next: { ...account, guestKeys } };
  });
}

/** Says whether the account is still there to take them. */
function addGames(
  service: Service,
  guestKey: string,
  guest: Player,
  accountKey: string,
): Promise<boolean> {
  const { players, totals, schedule, games } = service;
  const digest = shortDigest(guestKey);
  return players.change(accountKey, async (account) => {
    const isClaimed = account.guestKeys.includes(guestKey);
    if (!isClaimed || guest.seq === 0 || account.guests.includes(digest))
      return { answer: isClaimed, next: account };
    // The account may have been erased with its guests, and begun again, since the guest was read.
    const current = await players.changeRecord(guestKey, (stored) => ({ answer: stored }));
    if (current?.shelf !== guest.shelf || current.isErasing) return { answer: true, next: account };
    const days = daysLeftOut(account, guest, schedule.days().today);
    const leftOut = (await inBatches(days, (day) =>
      players.shelves.gameOn(guest, day),
    )) as PlayedGame[];
    // Before the write, so that a crash cannot leave one person counted twice.
    await inBatches(leftOut.filter(isDaily), (game) => totals.takeBack(guestKey, game));
    const guests = [digest, ...account.guests].slice(0, MAX_GUESTS);
    return { answer: true, next: { ...merged(account, guest, leftOut, games.firstGrade), guests } };
  });
}

/** @param accountKey - Whoever has logged in, or `null` only to finish an adoption that has begun. */
export async function adopt(
  service: Service,
  guestKey: string,
  accountKey: string | null,
): Promise<void> {
  const { players } = service;
  const found = await players.changeRecord(guestKey, (stored) => ({ answer: stored }));
  const claimant = found?.takenBy ?? accountKey;
  if (claimant === null || (found && (isEmptied(found) || found.isErasing))) return;
  await claim(service, guestKey, claimant);

  const guest = await players.changeRecord(guestKey, (stored) => {
    const closed = { ...(stored ?? newPlayer(randomSeed())), takenBy: stored?.takenBy ?? claimant };
    return { answer: closed, write: stored?.takenBy ? undefined : closed };
  });
  const { takenBy, shelf, hasFiled } = guest;
  if (guest.isErasing || !(await addGames(service, guestKey, guest, takenBy)))
    return players.erase(guestKey, takenBy);

  // A crash while filing leaves a copy on a shelf that the account has no note of.
  if (!hasFiled && players.canDelete)
    await players.shelves.unfile(
      shelf,
      guest.games.filter(isDaily).map(({ puzzle }) => puzzle),
    );
  await players.changeRecord(guestKey, (stored) => ({
    answer: undefined,
    write:
      stored?.shelf === shelf && stored.seq > 0 && !stored.isErasing
        ? { ...newPlayer(shelf), hasFiled, takenBy }
        : undefined,
  }));
}
