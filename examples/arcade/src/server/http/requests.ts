import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { SIZES } from '../../limits.js';
import { SHOWN_HEADER } from '../../protocol.js';
import type { Auth } from '../accounts/auth.js';
import { ensureShown, type Visitor } from '../accounts/visitor.js';
import type { Dailies } from '../dailies.js';
import type { Database } from '../database/database.js';
import type { RateLimits } from '../rate-limits.js';
import { parse, Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';

/** What the routes work with. */
export interface Services {
  readonly auth: Auth;
  readonly dailies: Dailies;
  readonly database: Database;
  /** Closes the sockets of a session that has ended. */
  readonly closeSockets: (session: string) => void;
  readonly hall: Hall;
  readonly limits: RateLimits;
  readonly log: Logger;
  readonly origins: readonly [string, ...string[]];
}

/** Hono's `Env`: what each request's context holds. */
export interface RouteEnv {
  Bindings: HttpBindings;
  Variables: { visitor: () => Promise<Visitor | null> };
}

const paged = v.object({
  page: v.optional(
    v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(1), v.maxValue(SIZES.lastPage)),
    '1',
  ),
});

export const pageOf = (c: Context<RouteEnv>): number => parse(paged, c.req.query()).page;

/** Refuses with `code` a body of more than `maxSize` bytes. */
export const bodyUpTo = (maxSize: number, code: string): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(code, `This body has at most ${maxSize} bytes.`, 413);
    },
  });

/** The named fields of a JSON body. Any other is dropped. */
export async function bodyOf<Fields extends v.ObjectEntries>(
  c: Context<RouteEnv>,
  fields: Fields,
): Promise<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const body = await c.req.json<unknown>().catch(() => {
    throw new Refusal('invalid-input', 'The body is not JSON.');
  });
  return parse(v.object(fields), body);
}

const notLoggedIn = (): Refusal => new Refusal('not-logged-in', 'Log in first.', 401);

/** Whoever asks, if that is who their page shows. */
export async function shownVisitor(c: Context<RouteEnv>): Promise<Visitor | null> {
  const visitor = await c.var.visitor();
  ensureShown(visitor, c.req.header(SHOWN_HEADER));
  return visitor;
}

/** The id of the player who asks, registered or a guest. */
export async function playerId(c: Context<RouteEnv>): Promise<string> {
  const visitor = await shownVisitor(c);
  if (!visitor) throw notLoggedIn();
  return visitor.id;
}

/** The id of the registered player who asks. */
export async function memberId(c: Context<RouteEnv>): Promise<string> {
  const visitor = await shownVisitor(c);
  if (!visitor || visitor.isGuest) throw notLoggedIn();
  return visitor.id;
}
