import type { Logger } from 'pino';
import * as v from 'valibot';
import type { Refused } from '../protocol.js';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429 | 503;

/** A request that is not carried out, and why. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status: Status = 400,
    readonly details: Pick<Refused['error'], 'field' | 'retryAfter'> = {},
  ) {
    super(message);
  }

  get body(): Refused {
    return { error: { code: this.code, message: this.message, ...this.details } };
  }
}

/** An unforeseen failure, most often of the database, goes to the log and not to the client. */
export function asRefusal(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, 'request failed');
  return new Refusal('unavailable', 'The server cannot do that now. Try again shortly.', 503);
}

/** Checks what comes from outside. The message names the field, and never repeats its value. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ expected, type }) => `expected ${expected ?? type}`,
  });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? 'input';
  throw new Refusal('invalid-input', `${field}: ${issue.message}`, 400, { field });
}
