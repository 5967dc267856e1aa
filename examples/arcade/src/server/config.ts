import { resolve } from 'node:path';
import * as v from 'valibot';
import { parse } from './refusal.js';

const number = (min: number, max: number) =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max));

const address = (...schemes: string[]) =>
  v.pipe(
    v.string(),
    v.check(
      (text) => schemes.some((scheme) => text.startsWith(`${scheme}://`)),
      `expected a URL that starts with ${schemes.join(':// or ')}://`,
    ),
  );

const environment = v.object({
  PORT: v.optional(number(0, 65_535), '3000'),
  HOST: v.optional(v.string(), '127.0.0.1'),
  PUBLIC_URL: v.optional(
    v.pipe(
      address('http', 'https'),
      v.url(),
      v.check((text) => URL.canParse(text) && new URL(text).pathname === '/', 'expected no path'),
      v.transform((text) => new URL(text).origin),
    ),
  ),
  DATA_DIR: v.optional(v.string(), resolve(import.meta.dirname, '../../data')),
  DATABASE_URL: v.optional(address('postgres', 'postgresql')),
  DATABASE_LISTEN_URL: v.optional(address('postgres', 'postgresql')),
  AUTH_SECRET: v.optional(v.pipe(v.string(), v.minLength(32, 'expected 32 characters or more'))),
  SMTP_URL: v.optional(v.pipe(address('smtp', 'smtps'), v.url())),
  MAIL_FROM: v.optional(v.string(), 'Recreo <recreo@localhost>'),
  TIME_ZONE: v.optional(v.string(), 'Europe/Madrid'),
  TRUSTED_PROXIES: v.optional(number(0, 10), '0'),
  RATE_LIMIT_FACTOR: v.optional(number(1, 1_000_000), '1'),
  LOG_LEVEL: v.optional(v.picklist(['debug', 'info', 'warn', 'error']), 'info'),
});

export type Config = v.InferOutput<typeof environment>;

/** An empty variable counts as unset. */
export const readConfig = (variables: NodeJS.ProcessEnv): Config =>
  parse(environment, Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));

/** The origins that the pages may have. The first is the one that mail links to. */
export const originsOf = ({ PUBLIC_URL }: Config, port: number): [string, ...string[]] =>
  PUBLIC_URL
    ? [PUBLIC_URL]
    : [new URL(`http://localhost:${port}`).origin, new URL(`http://127.0.0.1:${port}`).origin];
