import type { Company, Profile } from '../../protocol.js';

/** Whoever holds a seat now. */
export interface Holder {
  readonly userId: string;
  readonly profile: Profile;
  readonly isRatingPublic: boolean;
  readonly hasRematchSeat: boolean;
}

/** The holder of each of a table's seats, by player. A deleted player's seat has `null`. */
export type Roster = ReadonlyMap<string, Holder | null>;

const DELETED: Profile = {
  name: '',
  photo: null,
  guest: false,
  ratingChange: null,
  away: false,
  deleted: true,
};

/** The name that a user's seat has in the table's moves. */
export const playerOf = (roster: Roster, userId: string): string | undefined =>
  [...roster].find(([, holder]) => holder?.userId === userId)?.[0];

/** What one player may know of a roster. The change of a private rating is its owner's alone. */
export function companyFor(roster: Roster, viewer: string): Company {
  const profiles = [...roster].map(([player, holder]): [string, Profile] => {
    if (!holder) return [player, DELETED];
    const { profile, isRatingPublic } = holder;
    if (player === viewer) return [player, { ...profile, away: false }];
    return [player, isRatingPublic ? profile : { ...profile, ratingChange: null }];
  });
  const rematch = roster.get(viewer)?.hasRematchSeat ?? false;
  return { profiles: Object.fromEntries(profiles), rematch };
}
