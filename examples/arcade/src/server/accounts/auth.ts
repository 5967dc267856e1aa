import { betterAuth } from 'better-auth';
import { anonymous } from 'better-auth/plugins/anonymous';
import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { SIZES } from '../../limits.js';
import type { Config } from '../config.js';
import type { Database } from '../database/database.js';
import { resetSender } from './mail.js';
import { secretIn } from './secret.js';

/** Whoever a request's cookie stands for: a registered player or a guest. */
export interface Visitor {
  readonly id: string;
  readonly isGuest: boolean;
  readonly session: string;
  readonly expiresAt: number;
}

export interface Auth {
  handle(request: Request): Promise<Response>;
  identify(cookie: string | undefined): Promise<Visitor | null>;
}

interface Setting {
  readonly config: Config;
  readonly database: Database;
  readonly origins: readonly [string, ...string[]];
  readonly log: Logger;
  readonly onSessionEnd: (session: string) => void;
}

export function createAuth({ config, database, origins, log, onSessionEnd }: Setting): Auth {
  const [origin] = origins;
  const sendReset = resetSender(config, log);
  // Better Auth lets this variable overrule the option below.
  delete process.env.BETTER_AUTH_TELEMETRY;

  const auth = betterAuth({
    baseURL: origin,
    trustedOrigins: [...origins],
    secret: config.AUTH_SECRET ?? secretIn(config.DATA_DIR),
    database: { db: database.db, type: database.engine },
    telemetry: { enabled: false },
    // Its limits, three log-ins from an address, would shut out a class. The routes have their own.
    rateLimit: { enabled: false },
    logger: { level: 'error', log: (_, message) => log.warn({ from: 'better-auth' }, message) },
    plugins: [anonymous({ generateName: () => String(randomInt(1000, 10_000)) })],
    user: {
      modelName: 'users',
      changeEmail: { enabled: true, updateEmailWithoutVerification: true },
      deleteUser: { enabled: true },
    },
    session: { modelName: 'sessions', expiresIn: 30 * 86_400, disableSessionRefresh: true },
    account: { modelName: 'accounts' },
    verification: { modelName: 'verifications', storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: SIZES.minPassword,
      maxPasswordLength: SIZES.maxPassword,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user, token }, request) => {
        // After the #, the token stays out of the logs of proxies.
        const link = `${origin}/reset-password#${token}`;
        sendReset(user.email, link, request?.headers.get('accept-language') ?? '');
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
    handle: (request) => auth.handler(request),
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
