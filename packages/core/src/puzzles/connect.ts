import type { PuzzleRefusalCode } from '../error.js';
import { LocalData, type LocalStorage } from '../local/data.js';
import { callback, isRecord, optional, satisfying, strictObject, string } from '../schema.js';
import { httpFetch } from '../system.js';
import type { PlayerLine, PlayerSummary, PuzzlePost } from './protocol.js';
import { playerOn, type PuzzlePlayer } from './puzzle-player.js';
import { RefusalError } from './refusal.js';
import { WaitingMoves } from './waiting.js';

/** Longer than a game waits, so that a slow answer still counts, but no request hangs for ever. */
const TIMEOUT_MS = 30_000;

/** The options of {@link connectPuzzles}. */
export interface ConnectOptions {
  /** Makes each request, for instance with a header that says who is logged in. The default is `fetch`. */
  readonly fetch?: ((address: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Keeps the moves that wait for the server across a reload. In a page, give it `localStorage`. */
  readonly storage?: LocalStorage | undefined;
}

/** A gateway's own answer says no more than `Not Found`, which would hide the address. */
function refusalIn(address: string, status: number, body: unknown): RefusalError {
  if (isRecord(body) && typeof body.code === 'string' && typeof body.message === 'string')
    return new RefusalError(body.code as PuzzleRefusalCode, body.message, body);
  const isPassing = status >= 500 || status === 408 || status === 429;
  const message = `"${address}" answered HTTP ${status}, and not as wordleHandler or puzzleHandler does.`;
  return new RefusalError(isPassing ? 'unavailable' : 'bad-request', message);
}

function lineTo(address: string, request: NonNullable<ConnectOptions['fetch']>): PlayerLine {
  /**
   * A browser stores a guest's cookie and hides it from scripts. Other runtimes store nothing, so
   * it is kept here.
   */
  let cookie: string | undefined;

  async function ask<Answer>(
    query: Record<string, string | number>,
    post?: PuzzlePost<unknown>,
    signal = AbortSignal.timeout(TIMEOUT_MS),
  ): Promise<Answer> {
    const pairs = Object.entries(query).map(
      ([name, value]) => `${name}=${encodeURIComponent(value)}`,
    );
    const search = pairs.length === 0 ? '' : (address.includes('?') ? '&' : '?') + pairs.join('&');
    const response = await request(address + search, {
      method: post ? 'POST' : 'GET',
      headers: { ...(cookie && { cookie }), ...(post && { 'content-type': 'application/json' }) },
      body: post ? JSON.stringify(post) : null,
      credentials: 'include',
      signal,
    });
    cookie = /recreo-[\w-]+=\w*/.exec(response.headers.get('set-cookie') ?? '')?.[0] ?? cookie;
    const body: unknown = await response.json().catch((error: unknown) => {
      // An answer that was cut short is no refusal.
      if (!(error instanceof SyntaxError)) throw error;
    });
    if (response.ok && isRecord(body)) return body as Answer;
    const retryMs = Number(response.headers.get('retry-after')) * 1000 || undefined;
    throw Object.assign(refusalIn(address, response.status, body), { retryMs });
  }

  const summary = (): Promise<PlayerSummary> => ask({ statistics: '' });
  return {
    open: (puzzle, signal) => ask(puzzle === 'today' ? {} : { puzzle }, undefined, signal),
    post: (puzzle, move, player) => ask({}, { player, puzzle, ...move }),
    archive: (from, to) => ask({ from, to }),
    summary,
    review: (review) => ask({ review }),
    totals: (totals) => ask({ totals }),
    export: () => ask({ export: '' }),
    async erase() {
      await ask({}, { player: (await summary()).player, erase: true });
    },
  };
}

/**
 * The puzzles of a `puzzleHandler`, for whoever is logged in at its site or else for a guest.
 *
 * @param address - Where the handler is mounted.
 * @example
 * ```ts
 * import type { WordleAction, WordleEvent, WordleView } from '@recreo/core';
 * import { connectPuzzles } from '@recreo/core/remote';
 *
 * const reader = connectPuzzles<WordleAction, WordleView, WordleEvent>('/api/wordle');
 * const game = await reader.open('today');
 * await game.send({ type: 'guess', word: 'gatos' });
 * ```
 */
export function connectPuzzles<Action = unknown, View = unknown, Event = unknown>(
  address: string | URL,
  options: ConnectOptions = {},
): PuzzlePlayer<Action, View, Event> {
  const given = string(1, 10_000)(
    address instanceof URL ? address.href : address,
    'invalid-argument',
    'address',
  );
  const { fetch: request = httpFetch, storage } = strictObject<ConnectOptions>({
    fetch: optional(callback()),
    storage: optional(
      satisfying('an object with getItem and setItem', (value) => 'setItem' in Object(value)),
    ),
  })(options, 'invalid-options', 'options');
  const data = new LocalData({ storage: () => storage, prefix: () => `recreo:server:${given}:` });
  return playerOn(lineTo(given, request), new WaitingMoves(data)) as PuzzlePlayer<
    Action,
    View,
    Event
  >;
}
