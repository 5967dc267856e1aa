import type { IncomingMessage } from 'node:http';
import { RATES } from '../limits.js';
import type { Config } from './config.js';
import { Refusal } from './refusal.js';

/** Counts what each address, account and player does in this process, in fixed windows. */
export class RateLimits {
  private readonly windows = new Map<string, { count: number; endsAt: number }>();

  constructor(private readonly config: Pick<Config, 'RATE_LIMIT_FACTOR' | 'TRUSTED_PROXIES'>) {}

  spend(rate: keyof typeof RATES, who: string): void {
    const [count, windowMs] = RATES[rate];
    const key = `${rate} ${who}`;
    const now = performance.now();
    let window = this.windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { count: 0, endsAt: now + windowMs };
      this.windows.set(key, window);
    }
    if (++window.count <= count * this.config.RATE_LIMIT_FACTOR) return;
    const retryAfter = Math.ceil((window.endsAt - now) / 1000);
    const message = `Too many requests. Try again in ${retryAfter} s.`;
    throw new Refusal('rate-limited', message, 429, { retryAfter });
  }

  /** A client can write anything in X-Forwarded-For, so only what our own proxies added counts. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress];
    return hops[Math.max(0, hops.length - 1 - this.config.TRUSTED_PROXIES)] ?? 'unknown';
  }

  forgetPast(): void {
    const now = performance.now();
    for (const [key, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(key);
  }
}
