import { Hono } from 'hono';
import { join } from 'node:path';
import { healthCheck } from '../database/health.js';
import { asRefusal } from '../refusal.js';
import { api } from './api.js';
import { builder } from './builder.js';
import { pages } from './pages.js';
import type { RouteEnv, Services } from './requests.js';
import { securityHeaders } from './security-headers.js';

export function createApp(services: Services): Hono<RouteEnv> {
  const { database, hall, log, origins } = services;
  const self = ["'self'"];
  const none = ["'none'"];
  const checkHealth = healthCheck(database.db);
  const routes = new Hono<RouteEnv>();
  routes
    .use(async (c, next) => {
      const began = performance.now();
      await next();
      const { method, path } = c.req;
      const ms = Math.round(performance.now() - began);
      log[path === '/healthz' ? 'debug' : 'info'](
        { method, path, status: c.res.status, ms },
        'request',
      );
    })
    // It comes before the site's own policy, which would keep its games out of other sites.
    .route('/', builder(join(import.meta.dirname, '../builder'), origins[0]))
    .use(
      securityHeaders(origins[0], {
        xFrameOptions: 'DENY',
        contentSecurityPolicy: {
          defaultSrc: none,
          scriptSrc: self,
          styleSrc: self,
          imgSrc: self,
          connectSrc: [...self, ...origins.map((origin) => origin.replace('http', 'ws'))],
          formAction: self,
          baseUri: none,
          frameAncestors: none,
        },
      }),
    )
    .get('/healthz', async (c) => {
      c.header('cache-control', 'no-store');
      await checkHealth();
      return c.json({ status: 'ok', database: database.engine, tables: hall.tables.size });
    })
    .route('/api', api(services))
    .route('/', pages(join(import.meta.dirname, '../public'), services.auth.sendsMail))
    .onError((error, c) => {
      const { body, status, details } = asRefusal(error, log);
      if (details.retryAfter) c.header('retry-after', String(details.retryAfter));
      return c.json(body, status);
    });
  return routes;
}
