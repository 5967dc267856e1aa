import { RefusalError } from '../puzzles/refusal.js';

/** Whether a browser sends this on behalf of a page of the handler's own origin, or of no page. */
function isOwn({ headers, url }: Request, origin: string | null): boolean {
  // The browser's own verdict holds behind any proxy, but it gives one only over HTTPS.
  const site = headers.get('sec-fetch-site');
  if (site !== null) return site === 'same-origin' || site === 'none';
  if (origin === null) return true;
  // A page cannot set the forwarded host without a preflight, which is refused.
  const forwarded = headers.get('x-forwarded-host')?.split(',')[0];
  const hosts = [forwarded?.trim(), headers.get('host'), new URL(url).host];
  return hosts.includes(origin.replace(/^https?:\/\//, ''));
}

/** Refuses a page of another origin, and gives the headers that one of `origins` needs. */
export function checkOrigin(request: Request, origins: readonly string[]): Record<string, string> {
  const origin = request.headers.get('origin');
  if (origin !== null && origins.includes(origin)) {
    return {
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': 'content-type',
      'access-control-expose-headers': 'retry-after',
      'access-control-max-age': '7200',
      vary: 'origin',
    };
  }
  if (isOwn(request, origin)) return {};
  throw new RefusalError('other-origin', 'This page is of another origin. Name it in `origins`.');
}
