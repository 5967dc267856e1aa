// What each request does, once its origin is allowed.
import { adopt } from '../puzzles/adoption.js';
import { guestKey } from '../puzzles/players.js';
import { isDamage, RefusalError } from '../puzzles/refusal.js';
import type { Service } from '../puzzles/service.js';
import type { Caller } from '../puzzles/turn.js';
import { ACCOUNT_TAG, playerTag, visit } from '../puzzles/visit.js';
import { inTime } from '../stores/turns.js';
import { readPost, readQuery, type Call } from './input.js';
import type { HandlerSetup } from './options.js';
import { asGuest, cookieHeader, identify, type Visitor } from './visitor.js';

type Site = Service & { readonly setup: HandlerSetup };

interface Reply {
  readonly body: object;
  readonly headers?: Record<string, string>;
}

function callerOf(
  { setup: { mayOpen }, schedule }: Site,
  { account, playerKey, request }: Visitor,
): Caller {
  return {
    account,
    playerKey,
    mayBegin: async (day, today) =>
      !mayOpen ||
      Boolean(
        await inTime(
          'mayOpen()',
          mayOpen(account, day, { date: schedule.dateOf(day), today, request }),
        ),
      ),
  };
}

/** Says whether an adoption went through. Games that cannot be read must lock nobody else out. */
async function tryToAdopt(site: Site, guest: string, account: string | null): Promise<boolean> {
  try {
    await site.schedule.dealt(site.schedule.days().today);
    await adopt(site, guest, account);
    return true;
  } catch (error) {
    if (!isDamage(error)) throw error;
    site.setup.onError(error);
    return false;
  }
}

async function answer(site: Site, visitor: Visitor, call: Call): Promise<Reply> {
  const { request, account, cookie, playerKey } = visitor;
  // If a guest's games cannot join the account, the cookie stays, so that a later visit tries again.
  const keepsCookie =
    account !== null && cookie !== null && !(await tryToAdopt(site, guestKey(cookie), playerKey));
  try {
    const body = await call(visit(site, callerOf(site, visitor)));
    return { body, headers: keepsCookie ? {} : cookieHeader(site.setup, visitor) };
  } catch (error) {
    if (!(error instanceof RefusalError && error.code === 'other-player')) throw error;
    // The cookie has outlived a log-in and a log-out. Its games are the account's now.
    await tryToAdopt(site, playerKey, null);
    return answer(site, asGuest(request, null), call);
  }
}

export async function get(site: Site, request: Request): Promise<Reply> {
  const call = readQuery(request);
  return answer(site, await identify(site.setup, request), call);
}

export async function post(site: Site, request: Request): Promise<Reply> {
  const { player, call } = await readPost(site, request);
  const visitor = await identify(site.setup, request);
  if ((visitor.account ?? visitor.cookie) === null && !player.startsWith(ACCOUNT_TAG))
    throw new RefusalError('no-cookie', 'A guest needs the cookie that opening a puzzle gives.');
  const caller = callerOf(site, visitor);
  if (player !== playerTag(caller))
    throw new RefusalError('other-player', 'The puzzle was opened by another player.');
  return { body: await call(visit(site, caller)) };
}
