import { Hono, type Context } from 'hono';
import { bodyOf, member, type Site, type Web } from '../http/requests.js';
import { Refusal } from '../refusal.js';
import { email, name, newPassword, password, token } from './fields.js';

type Reason = ConstructorParameters<typeof Refusal>;

const EMAIL_TAKEN: Reason = ['email-taken', 'That email has an account.', 409];
const BAD_LINK: Reason = ['invalid-token', 'That link is used or has expired.'];
const BAD_EMAIL: Reason = ['invalid-input', 'email: expected an email address'];

/** Better Auth's codes in the arcade's own words, which outlive its versions. */
const REFUSALS: Record<string, Reason | undefined> = {
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: EMAIL_TAKEN,
  INVALID_EMAIL_OR_PASSWORD: ['wrong-credentials', 'Wrong email or password.', 401],
  INVALID_PASSWORD: ['wrong-password', 'Wrong password.', 403],
  INVALID_TOKEN: BAD_LINK,
  USER_NOT_FOUND: BAD_LINK,
  INVALID_EMAIL: BAD_EMAIL,
  VALIDATION_ERROR: BAD_EMAIL,
};

/** Better Auth does the work. Only these routes reach it, and only with the fields checked here. */
export function accountRoutes({ auth, database, limits, origins }: Site): Hono<Web> {
  async function forward(c: Context<Web>, path: string, body: object): Promise<Response> {
    const headers = new Headers({ 'content-type': 'application/json', origin: origins[0] });
    for (const kept of ['cookie', 'accept-language']) headers.set(kept, c.req.header(kept) ?? '');
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const answer = await auth.handle(new Request(`${origins[0]}/api/auth/${path}`, request));
    if (!answer.ok) {
      const { code = '' } = (await answer.json().catch(() => ({}))) as { code?: string };
      const known = REFUSALS[code];
      throw known ? new Refusal(...known) : new Error(`${path}: ${answer.status} ${code}`);
    }
    for (const line of answer.headers.getSetCookie())
      c.header('set-cookie', line, { append: true });
    return c.body(null, 204);
  }

  const routes = new Hono<Web>();
  routes
    .use(async (c, next) => {
      limits.spend('accountRequestsByAddress', limits.addressOf(c.env.incoming));
      await next();
    })
    .post('/guest', async (c) =>
      (await c.var.visitor()) ? c.body(null, 204) : forward(c, 'sign-in/anonymous', {}),
    )
    .post('/register', async (c) =>
      forward(c, 'sign-up/email', await bodyOf(c, { name, email, password: newPassword })),
    )
    .post('/log-in', async (c) => {
      const body = await bodyOf(c, { email, password });
      limits.spend('passwordTriesByAccount', body.email);
      return forward(c, 'sign-in/email', body);
    })
    .post('/log-out', (c) => forward(c, 'sign-out', {}))
    .post('/forgot-password', async (c) => {
      const body = await bodyOf(c, { email });
      limits.spend('resetMailsByAccount', body.email);
      return forward(c, 'request-password-reset', body);
    })
    .post('/reset-password', async (c) =>
      forward(c, 'reset-password', await bodyOf(c, { token, newPassword })),
    )
    .post('/password', async (c) => {
      limits.spend('passwordTriesByAccount', await member(c));
      const body = await bodyOf(c, { currentPassword: password, newPassword });
      return forward(c, 'change-password', { ...body, revokeOtherSessions: true });
    })
    .post('/name', async (c) => {
      await member(c);
      return forward(c, 'update-user', await bodyOf(c, { name }));
    })
    .post('/email', async (c) => {
      const id = await member(c);
      limits.spend('passwordTriesByAccount', id);
      const body = await bodyOf(c, { email, password });
      // Whoever holds the address can reset the password, so an open session is not enough.
      await forward(c, 'verify-password', { password: body.password });
      // Better Auth answers a taken address with a success that changes nothing.
      const holder = await database.db
        .selectFrom('users')
        .select('id')
        .where('email', '=', body.email)
        .executeTakeFirst();
      if (!holder) return forward(c, 'change-email', { newEmail: body.email });
      if (holder.id !== id) throw new Refusal(...EMAIL_TAKEN);
      return c.body(null, 204);
    })
    .post('/delete', async (c) => {
      limits.spend('passwordTriesByAccount', await member(c));
      return forward(c, 'delete-user', await bodyOf(c, { password }));
    });
  return routes;
}
