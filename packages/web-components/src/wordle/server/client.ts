import type { PuzzleDays, PuzzlePost, PuzzleRefusal } from '@recreo/core/puzzles';
import { checkOption } from '../../element/check-option.js';

/** Longer than a remote game waits, so that a slow answer still counts, but no request hangs for ever. */
const TIMEOUT_MS = 30_000;

/** An answer that is not the one asked for. It has no `code` unless `wordleHandler` wrote it. */
export class Refusal extends Error {
  constructor(
    readonly body: Partial<PuzzleRefusal>,
    readonly status = 400,
    readonly retryMs?: number,
  ) {
    super(body.message);
  }
}

/** Whether an error is the server's last word. After any other, the request is worth making again. */
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.status < 500 && ![408, 429].includes(error.status);

export const retryMs = (error: unknown): number | undefined =>
  error instanceof Refusal ? error.retryMs : undefined;

export const hasDays = (body: Partial<PuzzleDays>): body is PuzzleDays => body.today !== undefined;

const urlOf = (address: string): URL => new URL(address, document.baseURI);

function isAddress(server: unknown): boolean {
  try {
    return typeof server === 'string' && server !== '' && /^https?:/.test(urlOf(server).href);
  } catch {
    return false;
  }
}

export const checkAddress = (server: unknown): void =>
  checkOption(server === undefined || isAddress(server), 'server', 'a web address', server);

function fieldsIn(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

export type Query = Readonly<Record<string, string | number>>;

/** One request to a `wordleHandler`. */
export async function ask<Answer>(
  address: string,
  query: Query,
  { post, signal }: { post?: PuzzlePost<unknown>; signal?: AbortSignal } = {},
): Promise<Answer> {
  const url = urlOf(address);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const response = await fetch(url, {
    credentials: 'include',
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    ...(post && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(post),
    }),
  });
  const { ok, status, headers } = response;
  const body = fieldsIn(await response.text());
  if (ok && ('today' in body || 'reviews' in body)) return body as Answer;
  const message = `"${address}" answered HTTP ${status}, and not as wordleHandler does.`;
  const waitMs = Number(headers.get('retry-after')) * 1000 || undefined;
  // A gateway's own JSON says no more than `Not Found`, which would hide the address.
  throw new Refusal('code' in body ? { message, ...body } : { message }, status, waitMs);
}
