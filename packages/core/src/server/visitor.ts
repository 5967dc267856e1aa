import { checkPlayerId } from '../puzzles/arguments.js';
import { accountKey, guestKey } from '../puzzles/players.js';
import { inTime } from '../stores/turns.js';
import { randomSeed } from '../system.js';
import type { HandlerSetup } from './options.js';

/** The longest that browsers keep a cookie. Each opening renews it. */
const COOKIE_SECONDS = 400 * 86_400;

/** Whom a request is served for. */
export interface Visitor {
  readonly request: Request;
  /** What `player` gave, or `null` for a guest. */
  readonly account: string | null;
  /** The id in the guest's cookie, if the request has one. */
  readonly cookie: string | null;
  /** A guest without a cookie gets a new one. */
  readonly playerKey: string;
}

export const asGuest = (request: Request, cookie: string | null): Visitor => ({
  request,
  account: null,
  cookie,
  playerKey: guestKey(cookie ?? randomSeed()),
});

function cookieOf({ name }: HandlerSetup, request: Request): string | null {
  const start = `recreo-${name}=`;
  const pairs = request.headers.get('cookie')?.split(';') ?? [];
  const ids = pairs.map((pair) => pair.trim()).filter((pair) => pair.startsWith(start));
  return ids.map((pair) => pair.slice(start.length)).find((id) => /^[a-z\d]{28}$/.test(id)) ?? null;
}

export async function identify(setup: HandlerSetup, request: Request): Promise<Visitor> {
  const cookie = cookieOf(setup, request);
  const id = (setup.player && (await inTime('player()', setup.player(request)))) ?? '';
  if (id === '') return asGuest(request, cookie);
  const account = checkPlayerId(id, 'options.player()');
  return { request, account, cookie, playerKey: accountKey(account) };
}

/** From another site, browsers send only a cookie that is kept apart for that site. */
function cookieFlags({ origins }: HandlerSetup, { headers, url }: Request): string {
  const isSecure = /^https/.test(headers.get('x-forwarded-proto') ?? url);
  const site = headers.get('sec-fetch-site');
  const isOtherSite =
    site === null
      ? isSecure && origins.includes(headers.get('origin') ?? '')
      : site === 'cross-site';
  if (isOtherSite) return 'SameSite=None; Secure; Partitioned';
  return isSecure ? 'SameSite=Lax; Secure' : 'SameSite=Lax';
}

/** The header that gives a guest their cookie, or takes it from someone who has logged in. */
export function cookieHeader(
  setup: HandlerSetup,
  { request, account, cookie, playerKey }: Visitor,
): Record<string, string> {
  if (account !== null && cookie === null) return {};
  const [id, age] =
    account === null ? [playerKey.slice(guestKey('').length), COOKIE_SECONDS] : ['', 0];
  return {
    'set-cookie': `recreo-${setup.name}=${id}; Max-Age=${age}; Path=/; HttpOnly; ${cookieFlags(setup, request)}`,
  };
}
