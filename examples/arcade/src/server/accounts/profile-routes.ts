import { Hono } from 'hono';
import * as v from 'valibot';
import { SIZES } from '../../limits.js';
import { inEachDaily } from '../dailies.js';
import {
  bodyOf,
  bodyUpTo,
  memberId,
  pageOf,
  playerId,
  type RouteEnv,
  type Services,
} from '../http/requests.js';
import { setRatingPublic } from '../rankings/ratings.js';
import { exportOf } from './export.js';
import { historyOf } from './history.js';
import { portraitFrom, setPhoto } from './photo.js';
import { profileOf } from './profile.js';
import { memoryRecordsOf, openRoomsOf, wordleRecordsOf } from './records.js';

const photoLimit = bodyUpTo(SIZES.photoBytes, 'photo-too-large');

/** No route here takes an id: each acts on whoever the cookie stands for. */
export function profileRoutes({ dailies, database, limits }: Services): Hono<RouteEnv> {
  const { db } = database;
  const routes = new Hono<RouteEnv>();
  routes
    .get('/', async (c) => {
      const visitor = await c.var.visitor();
      return c.json(visitor && (await profileOf(db, visitor.id)));
    })
    .get('/history', async (c) => c.json(await historyOf(db, await memberId(c), pageOf(c))))
    .get('/records/wordle', async (c) => c.json(await wordleRecordsOf(db, await playerId(c))))
    .get('/records/memory', async (c) => c.json(await memoryRecordsOf(db, await playerId(c))))
    .get('/streaks', async (c) =>
      c.json(
        await inEachDaily(
          dailies,
          await memberId(c),
          async (own) => (await own.statistics()).daily,
        ),
      ),
    )
    .get('/rooms', async (c) => c.json(await openRoomsOf(db, await playerId(c))))
    .get('/export', async (c) => {
      const id = await memberId(c);
      limits.spend('photosAndExportsByAccount', id);
      return c.body(await exportOf(db, dailies, id), 200, {
        'content-type': 'application/json',
        'content-disposition': 'attachment; filename="recreo.json"',
      });
    })
    .put('/rating', async (c) => {
      const id = await memberId(c);
      await setRatingPublic(db, id, (await bodyOf(c, { public: v.boolean() })).public);
      return c.body(null, 204);
    })
    .put(
      '/photo',
      async (c, next) => {
        limits.spend('photosAndExportsByAccount', await memberId(c));
        await next();
      },
      photoLimit,
      async (c) => {
        const portrait = await portraitFrom(new Uint8Array(await c.req.arrayBuffer()));
        await setPhoto(db, await memberId(c), portrait);
        return c.body(null, 204);
      },
    )
    .delete('/photo', async (c) => {
      await setPhoto(db, await memberId(c), null);
      return c.body(null, 204);
    });
  return routes;
}
