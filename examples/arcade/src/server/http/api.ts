import { Hono } from 'hono';
import { except } from 'hono/combine';
import * as v from 'valibot';
import { SIZES } from '../../limits.js';
import { DAILIES, LANGUAGES, RANKINGS } from '../../protocol.js';
import { accountRoutes } from '../accounts/account-routes.js';
import { token } from '../accounts/fields.js';
import { findPhoto } from '../accounts/photo.js';
import { profileRoutes } from '../accounts/profile-routes.js';
import type { Visitor } from '../accounts/visitor.js';
import { classRoutes } from '../classes/class-routes.js';
import { rankingPage } from '../rankings/rankings.js';
import { parse, Refusal } from '../refusal.js';
import { bodyUpTo, pageOf, shownVisitor, type RouteEnv, type Services } from './requests.js';

const daily = v.object({ lang: v.picklist(LANGUAGES), game: v.picklist(DAILIES) });
const smallBody = bodyUpTo(SIZES.bodyBytes, 'too-large');
/** These routes have limits of their own. */
const LARGE_BODIES = new Set(['PUT /api/me/photo', 'POST /api/classes']);

export function api(services: Services): Hono<RouteEnv> {
  const { auth, limits, origins } = services;
  const { db } = services.database;
  const routes = new Hono<RouteEnv>();
  routes
    .use(async (c, next) => {
      c.header('cache-control', 'no-store');
      limits.spend('requestsByAddress', limits.addressOf(c.env.incoming));
      const isReading = c.req.method === 'GET' || c.req.method === 'HEAD';
      if (!isReading && !origins.includes(c.req.header('origin') ?? ''))
        throw new Refusal('wrong-origin', `The Origin header must be ${origins[0]}.`, 403);
      let visitor: Promise<Visitor | null> | undefined;
      c.set('visitor', () => (visitor ??= auth.identify(c.req.header('cookie'))));
      await next();
    })
    .use(except((c) => LARGE_BODIES.has(`${c.req.method} ${c.req.path}`), smallBody))
    .route('/account', accountRoutes(services))
    .route('/classes', classRoutes(services))
    .route('/me', profileRoutes(services))
    .all('/daily/:lang/:game', (c) => {
      const { lang, game } = parse(daily, c.req.param());
      return services.dailies[lang][game](c.req.raw);
    })
    .get('/rankings/:ranking', async (c) => {
      const { ranking } = parse(v.object({ ranking: v.picklist(RANKINGS) }), c.req.param());
      const reader = (await shownVisitor(c))?.id ?? null;
      return c.json(await rankingPage(db, ranking, pageOf(c), reader));
    })
    .get('/photos/:id', async (c) => {
      const photo = await findPhoto(db, 'id', parse(v.object({ id: token }), c.req.param()).id);
      if (!photo) throw new Refusal('not-found', 'There is no such photo.', 404);
      c.header('cache-control', 'private, max-age=31536000, immutable');
      return c.body(photo, 200, { 'content-type': 'image/webp' });
    })
    .all('*', () => {
      throw new Refusal('not-found', 'There is no such route.', 404);
    });
  return routes;
}
