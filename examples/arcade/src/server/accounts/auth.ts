import { betterAuth } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { anonymous } from 'better-auth/plugins/anonymous';
import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { SIZES } from '../../limits.js';
import type { Config } from '../config.js';
import type { Database } from '../database/database.js';
import type { SendReset } from './mail.js';
import { passwords } from './passwords.js';
import { secretIn } from './secret.js';
import type { Visitor } from './visitor.js';

export interface Auth {
  /** Whether a reset link can reach its owner. */
  readonly sendsMail: boolean;
  /** Makes a reset link and sends it, if that address has an account. */
  requestReset(email: string, language: string): Promise<void>;
  handle(request: Request): Promise<Response>;
  /** Starts the session of someone who has just registered. The answer has its cookie. */
  startSession(userId: string): Promise<Response>;
  identify(cookie: string | undefined): Promise<Visitor | null>;
}

/** A plugin that starts a user's session. It has no path, so no request can reach it. */
const sessionStarter = {
  id: 'session-starter',
  endpoints: {
    startSession: createAuthEndpoint.serverOnly(
      { method: 'POST', body: v.object({ userId: v.string() }) },
      async (call) => {
        const { internalAdapter } = call.context;
        const user = await internalAdapter.findUserById(call.body.userId);
        if (!user) throw new Error('The new account is gone.');
        await setSessionCookie(call, {
          user,
          session: await internalAdapter.createSession(user.id),
        });
        return call.json({});
      },
    ),
  },
};

interface AuthOptions {
  readonly config: Config;
  readonly database: Database;
  readonly origins: readonly [string, ...string[]];
  readonly log: Logger;
  readonly onSessionEnd: (session: string) => void;
  readonly sendReset: SendReset | null;
}

export function createAuth(options: AuthOptions): Auth {
  const { config, database, origins, log, onSessionEnd, sendReset } = options;
  const [origin] = origins;
  // Better Auth lets this variable overrule the option below.
  delete process.env.BETTER_AUTH_TELEMETRY;

  const auth = betterAuth({
    baseURL: origin,
    trustedOrigins: [...origins],
    secret: config.AUTH_SECRET ?? secretIn(config.DATA_DIR),
    database: { db: database.db, type: database.engine, transaction: true },
    telemetry: { enabled: false },
    // Otherwise an unforeseen failure goes to the console, and not to the log.
    onAPIError: { throw: true },
    // Its limits, three log-ins from an address, would shut out a class. The routes have their own.
    rateLimit: { enabled: false },
    logger: { level: 'error', log: (_, message) => log.warn({ from: 'better-auth' }, message) },
    plugins: [anonymous({ generateName: () => String(randomInt(1000, 10_000)) }), sessionStarter],
    user: { modelName: 'users', deleteUser: { enabled: true } },
    session: { modelName: 'sessions', expiresIn: 30 * 86_400, disableSessionRefresh: true },
    account: { modelName: 'accounts' },
    verification: { modelName: 'verifications', storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      password: passwords,
      minPasswordLength: SIZES.minPassword,
      maxPasswordLength: SIZES.maxPassword,
      // The password's trigger ends them too, but only this fires the hook that closes sockets at once.
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user, token }, request) => {
        // After the #, the token stays out of the logs of proxies.
        const link = `${origin}/reset-password#${token}`;
        sendReset?.(user.email, link, request?.headers.get('accept-language') ?? '');
        return Promise.resolve();
      },
    },
    databaseHooks: {
      session: { delete: { after: ({ id }) => Promise.resolve(id).then(onSessionEnd) } },
    },
    advanced: {
      cookiePrefix: 'recreo',
      useSecureCookies: origin.startsWith('https:'),
      defaultCookieAttributes: { sameSite: 'strict', httpOnly: true },
      ipAddress: { disableIpTracking: true },
    },
  });

  return {
    sendsMail: sendReset !== null,
    async requestReset(email, language) {
      const request = new Request(origin, { headers: { 'accept-language': language } });
      await auth.api.requestPasswordReset({ body: { email }, request, asResponse: false });
    },
    handle: (request) => auth.handler(request),
    startSession: (userId) => auth.api.startSession({ body: { userId }, asResponse: true }),
    async identify(cookie) {
      const found = cookie ? await auth.api.getSession({ headers: { cookie } }) : null;
      if (!found) return null;
      const { user, session } = found;
      return {
        id: user.id,
        isGuest: user.isAnonymous === true,
        session: session.id,
        expiresAt: session.expiresAt.getTime(),
      };
    },
  };
}
