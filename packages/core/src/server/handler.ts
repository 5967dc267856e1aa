import { RecreoError, type PuzzleRefusalCode } from '../error.js';
import { puzzlesOf, type Puzzles } from '../puzzles/create.js';
import { definePuzzle, type AnyPuzzle, type Puzzle } from '../puzzles/define.js';
import { isDamage, RefusalError } from '../puzzles/refusal.js';
import { serviceFor } from '../puzzles/service.js';
import { handlerSetup, type PuzzleHandlerOptions } from './options.js';
import { checkOrigin } from './origins.js';
import { get, post } from './routes.js';

/**
 * A Fetch handler, to mount on one address for GET, POST and OPTIONS.
 *
 * | Request | Answer |
 * | --- | --- |
 * | `GET` | Today's game, as a `PuzzleUpdate`. |
 * | `GET ?puzzle=212` | That day's. `free` is the free game in play or a new one, and `free-3` is that very game. |
 * | `POST { player, puzzle, id, action }` | The update after a move. A repeated `id` changes nothing. |
 * | `POST { player, puzzle, mode }` | The update after choosing a mode. |
 * | `GET ?from=198&to=211` | A `PuzzleArchive` of up to 62 days. |
 * | `GET ?review=212`, `GET ?totals=212` | A `PuzzleReview`, and the day's `PuzzleTotals`. |
 * | `GET ?statistics`, `GET ?export` | A `PlayerSummary`, and a `PuzzleExport`. |
 * | `POST { player, erase: true }` | `{}`, once the player is erased. |
 *
 * A move that the rules forbid is a 200 with a `rejected` event. Any other status has a
 * `PuzzleRefusal`.
 *
 * A guest's cookie, `recreo-<name>`, is `HttpOnly` and lasts 400 days from their last visit. It is
 * `SameSite=Lax`, or for a page on another site `SameSite=None; Secure; Partitioned`. At log-in the
 * account takes the guest's games, except a day that it has begun itself, a loss today that would
 * end its streak, and a free game while its own is unfinished.
 */
export interface PuzzleHandler<Action, View, Event, Mode = string | null, Review = unknown> {
  /** Answers a request. Whatever fails, it gives a response. */
  (request: Request): Promise<Response>;
  /** The same puzzles, for the operator's own calls: a day's totals, and a player's export or erasure. */
  readonly puzzles: Puzzles<Action, View, Event, Mode, Review>;
}

const METHODS = 'GET, POST, OPTIONS';

const STATUSES: Readonly<Record<PuzzleRefusalCode, number>> = {
  'bad-request': 400,
  'other-origin': 403,
  'no-cookie': 403,
  locked: 403,
  'future-day': 403,
  'no-totals': 403,
  'no-review': 404,
  'wrong-method': 405,
  'other-player': 409,
  'game-replaced': 409,
  'too-large': 413,
  'not-json': 415,
  damaged: 500,
  misconfigured: 500,
  unavailable: 503,
};

/** Every answer is for one player at one moment, so no cache may keep it. */
const respond = (status: number, body: object | null, headers: Record<string, string>): Response =>
  new Response(body && JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  });

/** Any other error's message stays on the server, as it may quote an answer. */
function refusalFor(error: unknown): RefusalError {
  if (error instanceof RefusalError) return error;
  return isDamage(error)
    ? new RefusalError('damaged', "This player's stored games cannot be read.")
    : new RefusalError('unavailable', 'The server could not finish. It is safe to try again.');
}

/** Thrown at once, because Express ignores what a route returns, and would wait for ever. */
function checkRequest(request: unknown): void {
  if (typeof (request as Partial<Request> | undefined)?.headers?.get === 'function') return;
  throw new RecreoError(
    'invalid-argument',
    'request: expected a Fetch Request. In Express, mount `getRequestListener(handler)` from @hono/node-server. In Hono, call `handler(c.req.raw)`.',
  );
}

/**
 * A daily puzzle as one Fetch handler: today's game, past days, free play and each player's
 * statistics. No answer leaves the server before its game is over.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { hangmanPuzzle } from '@recreo/core/puzzles';
 * import { memoryStore, puzzleHandler } from '@recreo/core/server';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const handler = puzzleHandler(hangmanPuzzle({ themes }), { store: memoryStore() });
 * export { handler as GET, handler as POST, handler as OPTIONS };
 * ```
 */
export function puzzleHandler<Action, View, Event, Mode extends string | null, Review>(
  puzzle: Puzzle<Action, View, Event, Mode, Review>,
  options: PuzzleHandlerOptions<NoInfer<View>, NoInfer<Mode>>,
): PuzzleHandler<Action, View, Event, Mode, Review> {
  const checked: AnyPuzzle = definePuzzle(puzzle);
  if (checked.pageOnly)
    throw new RecreoError('invalid-options', `puzzle: "${checked.id}" runs in the page only.`);
  const setup = handlerSetup(checked, options);
  const site = { ...serviceFor(checked, setup), setup };

  async function handle(request: Request): Promise<Response> {
    let cors: Record<string, string> = {};
    try {
      const { method } = request;
      cors = checkOrigin(request, setup.origins);
      if (method === 'OPTIONS') return respond(204, null, { ...cors, allow: METHODS });
      if (method !== 'GET' && method !== 'POST')
        throw new RefusalError('wrong-method', `The method must be one of ${METHODS}.`);
      const { body, headers } = await (method === 'GET' ? get : post)(site, request);
      return respond(200, body, { ...cors, ...headers });
    } catch (error) {
      const refusal = refusalFor(error);
      const status = STATUSES[refusal.body.code];
      if (refusal !== error || status === 500) setup.onError(error);
      return respond(status, refusal.body, {
        ...cors,
        ...(status === 405 && { allow: METHODS }),
        ...(status === 503 && { 'retry-after': '2' }),
      });
    }
  }

  function handler(request: Request): Promise<Response> {
    checkRequest(request);
    return handle(request);
  }
  return Object.assign(handler, {
    puzzles: puzzlesOf(site) as Puzzles<Action, View, Event, Mode, Review>,
  });
}
