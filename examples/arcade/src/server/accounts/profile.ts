import type { Me } from '../../protocol.js';
import type { Db } from '../database/schema.js';
import { pointsOf, unrated } from '../rankings/ratings.js';

export async function profileOf(db: Db, id: string): Promise<Me> {
  const [user, rating = unrated(id)] = await Promise.all([
    db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
    db.selectFrom('ratings').selectAll().where('userId', '=', id).executeTakeFirst(),
  ]);
  const guest = Boolean(user.isAnonymous);
  return {
    id,
    name: user.name,
    photo: user.image,
    guest,
    email: guest ? null : user.email,
    rating: { points: pointsOf(rating), matches: rating.matches, public: rating.isPublic === 1 },
  };
}
