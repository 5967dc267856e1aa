import { Hono, type Context } from 'hono';
import { inEachDaily } from '../dailies.js';
import { bodyOf, memberId, shownVisitor, type RouteEnv, type Services } from '../http/requests.js';
import { Refusal } from '../refusal.js';
import {
  changeEmail,
  endSession,
  passwordHashOf,
  register,
  replaceSession,
} from './credentials.js';
import { email, name, newPassword, password, token } from './fields.js';

type Reason = ConstructorParameters<typeof Refusal>;

const WRONG_CREDENTIALS: Reason = ['wrong-credentials', 'Wrong email or password.', 401];
const BAD_LINK: Reason = ['invalid-token', 'That link is used or has expired.'];

/** Better Auth's codes in the arcade's own words, which outlive its versions. */
const REFUSALS: Record<string, Reason | undefined> = {
  INVALID_EMAIL_OR_PASSWORD: WRONG_CREDENTIALS,
  INVALID_PASSWORD: ['wrong-password', 'Wrong password.', 403],
  INVALID_TOKEN: BAD_LINK,
  USER_NOT_FOUND: BAD_LINK,
};

/** An empty answer, with the cookies that Better Auth has set. */
function done(c: Context<RouteEnv>, answer?: Response): Response {
  for (const line of answer?.headers.getSetCookie() ?? [])
    c.header('set-cookie', line, { append: true });
  return c.body(null, 204);
}

/** Only these routes reach Better Auth, and only with the fields checked here. */
export function accountRoutes({
  auth,
  dailies,
  database,
  limits,
  origins,
  closeSockets,
}: Services): Hono<RouteEnv> {
  async function ask(path: string, body: object, more: Record<string, string> = {}) {
    const headers = { 'content-type': 'application/json', origin: origins[0], ...more };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const answer = await auth.handle(new Request(`${origins[0]}/api/auth/${path}`, request));
    if (answer.ok) return answer;
    const { code = '' } = (await answer.json().catch(() => ({}))) as { code?: string };
    const known = REFUSALS[code];
    throw known ? new Refusal(...known) : new Error(`${path}: ${answer.status} ${code}`);
  }

  /** Sends the cookie too. Not for a log-in: given an ended session, Better Auth clears the new one. */
  const askInSession = (c: Context<RouteEnv>, path: string, body: object): Promise<Response> =>
    ask(path, body, { cookie: c.req.header('cookie') ?? '' });

  const routes = new Hono<RouteEnv>();
  routes
    // This comes before the limit on account requests, so that guests cannot shut members out.
    .post('/guest', async (c) => {
      if (await shownVisitor(c)) return done(c);
      limits.spend('newGuestsByAddress', limits.addressOf(c.env.incoming));
      return done(c, await ask('sign-in/anonymous', {}));
    })
    .use(async (c, next) => {
      limits.spend('accountRequestsByAddress', limits.addressOf(c.env.incoming));
      await next();
    })
    .post('/register', async (c) => {
      const body = await bodyOf(c, { name, email, password: newPassword });
      const before = await c.var.visitor();
      const id = await register(database, body, before);
      if (before) closeSockets(before.session);
      return done(c, await auth.startSession(id));
    })
    .post('/log-in', async (c) => {
      const body = await bodyOf(c, { email, password });
      limits.spend('passwordTriesByAccount', body.email);
      const before = await c.var.visitor();
      const hash = await passwordHashOf(database, body.email);
      const answer = await ask('sign-in/email', body);
      // A password that was replaced while it was being checked gets no cookie.
      if (hash !== (await passwordHashOf(database, body.email)))
        throw new Refusal(...WRONG_CREDENTIALS);
      // The new cookie is given only once the old session has ended, and a guest's games have moved.
      if (before) {
        const { user } = (await answer.json()) as { user: { id: string } };
        await database.db
          .transaction()
          .execute((trx) => replaceSession(trx, database, before, user.id));
        closeSockets(before.session);
      }
      return done(c, answer);
    })
    .post('/log-out', async (c) => {
      const visitor = await shownVisitor(c);
      if (visitor) {
        await endSession(database.db, visitor);
        closeSockets(visitor.session);
      }
      return done(c, await ask('sign-out', {}));
    })
    .post('/forgot-password', async (c) => {
      const body = await bodyOf(c, { email });
      if (!auth.sendsMail) throw new Refusal('no-mail', 'This site sends no mail.', 409);
      limits.spend('resetMailsByAccount', body.email);
      await auth.requestReset(body.email, c.req.header('accept-language') ?? '');
      return done(c);
    })
    .post('/reset-password', async (c) =>
      done(c, await ask('reset-password', await bodyOf(c, { token, newPassword }))),
    )
    .post('/password', async (c) => {
      limits.spend('passwordTriesByAccount', await memberId(c));
      const body = await bodyOf(c, { currentPassword: password, newPassword });
      const change = { ...body, revokeOtherSessions: true };
      return done(c, await askInSession(c, 'change-password', change));
    })
    .post('/name', async (c) => {
      await memberId(c);
      return done(c, await askInSession(c, 'update-user', await bodyOf(c, { name })));
    })
    .post('/email', async (c) => {
      const id = await memberId(c);
      limits.spend('passwordTriesByAccount', id);
      const body = await bodyOf(c, { email, password });
      // Whoever holds the address can reset the password, so an open session is not enough.
      await askInSession(c, 'verify-password', { password: body.password });
      await changeEmail(database.db, id, body.email);
      return done(c);
    })
    .post('/delete', async (c) => {
      const id = await memberId(c);
      limits.spend('passwordTriesByAccount', id);
      const body = await bodyOf(c, { password });
      const erase = () => inEachDaily(dailies, id, (own) => own.erase());
      // Before, so that a failure leaves an account that can try again, and after, for a move meanwhile.
      await askInSession(c, 'verify-password', body);
      await erase();
      const answer = await askInSession(c, 'delete-user', body);
      await erase();
      return done(c, answer);
    });
  return routes;
}
