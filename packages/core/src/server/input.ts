// Reads what a request asks for, and trusts none of it.
import { RecreoError } from '../error.js';
import { checkAsked, checkDay, checkMove, checkName, checkRange } from '../puzzles/arguments.js';
import type { PlayerLine } from '../puzzles/protocol.js';
import { RefusalError } from '../puzzles/refusal.js';
import type { Service } from '../puzzles/service.js';
import { isRecord, string } from '../schema.js';

/** A move takes about 130. */
const MAX_BODY_BYTES = 4096;
/** Two months, as each day may cost a call of `mayOpen`. */
const MAX_ARCHIVE_DAYS = 62;

/** What a request asks of its player. */
export type Call = (line: PlayerLine) => Promise<object>;

function orRefuse<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof RecreoError ? new RefusalError('bad-request', error.message) : error;
  }
}

export function readQuery({ url }: Request): Call {
  const parameters = new URL(url).searchParams;
  const given = (name: string): unknown => {
    const value = parameters.get(name);
    return value !== null && /^\d+$/.test(value) ? Number(value) : value;
  };
  return orRefuse((): Call => {
    if (parameters.has('statistics')) return (line) => line.summary();
    if (parameters.has('export')) return (line) => line.export();
    if (parameters.has('review')) {
      const puzzle = checkName(given('review'), 'review');
      return (line) => line.review(puzzle);
    }
    if (parameters.has('totals')) {
      const day = checkDay(given('totals'), 'totals');
      return (line) => line.totals(day);
    }
    if (parameters.has('from') || parameters.has('to')) {
      const range = checkRange(given('from'), given('to'), MAX_ARCHIVE_DAYS);
      return (line) => line.archive(...range);
    }
    const asked = checkAsked(given('puzzle') ?? 'today');
    return (line) => line.open(asked);
  });
}

const alreadyRead = (): RefusalError =>
  new RefusalError(
    'misconfigured',
    'Something has read the body already, as express.json() does. Mount the handler before it.',
  );

/** Counts the bytes as they come, since a streamed body has no length and a length may be false. */
async function readBody(request: Request): Promise<Uint8Array> {
  const tooLarge = () => new RefusalError('too-large', `A body has up to ${MAX_BODY_BYTES} bytes.`);
  const length = Number(request.headers.get('content-length'));
  if (length > MAX_BODY_BYTES) throw tooLarge();
  if (request.bodyUsed) throw alreadyRead();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; ;) {
    const chunk = await reader?.read().catch(() => {
      throw new RefusalError('bad-request', 'The body was cut short.');
    });
    if (!chunk?.value) break;
    size += chunk.value.length;
    // The rest is left unread. Cancelling it would close the socket before the refusal is out.
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk.value);
  }
  const [first, second] = chunks;
  if (!first && length > 0) throw alreadyRead();
  return first && !second ? first : Uint8Array.from(chunks.flatMap((chunk) => [...chunk]));
}

const decoder = /* @__PURE__ */ new TextDecoder();

function parseJson(body: Uint8Array): Record<string, unknown> {
  try {
    const json: unknown = JSON.parse(decoder.decode(body));
    return isRecord(json) ? json : {};
  } catch {
    throw new RefusalError('bad-request', 'The body is not JSON.');
  }
}

/** Gives the call, and the tag of the player whom the page made it for. */
export async function readPost(
  service: Service,
  request: Request,
): Promise<{ player: string; call: Call }> {
  // No form can send this type, and no script of another origin without a preflight.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? ''))
    throw new RefusalError('not-json', 'The content type must be application/json.');
  const body = parseJson(await readBody(request));
  return orRefuse(() => {
    const player = string(1)(body.player, 'invalid-argument', 'body.player');
    if (body.erase === true) return { player, call: (line) => line.erase().then(() => ({})) };
    const [puzzle, move] = [checkName(body.puzzle, 'body.puzzle'), checkMove(service, body)];
    return { player, call: (line) => line.post(puzzle, move, player) };
  });
}
