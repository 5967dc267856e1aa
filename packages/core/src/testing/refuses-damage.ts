import { RecreoError } from '../error.js';
import { TICK, type AnyGame } from '../game.js';
import { fieldsIn, kindOf, replaced, valueAt, type Kind, type Occurrence } from './fields.js';
import { isSame } from '../same.js';
import { brief, throughJson } from './json.js';
import type { AnyTurn, StrictLaw } from './laws.js';

/** By kind. `'1'` and `[]` pass a check that coerces, such as `count >= 0`. */
const JUNK = [['damaged', '1'], [-7.5], [true], [[['damaged']], []], [{ damaged: [] }]];
/** A union may take a kind or two that play never shows. A field that takes this many is unchecked. */
const TOO_MANY_KINDS = 3;

interface Parser {
  readonly name: string;
  readonly subject: string;
  input(this: void, turn: AnyTurn): unknown;
  parse(json: unknown): unknown;
  /** Makes the turn again with what the parser gave, and returns all that comes of it. */
  playOn(parsed: unknown, turn: AnyTurn): unknown;
}

const stateParser = (game: AnyGame): Parser => ({
  name: '`parseState`',
  subject: 'state',
  input: ({ before }) => before,
  parse: (json) => game.parseState(json),
  playOn: (state, { action, now }) => [
    state,
    game.view(state),
    game.result(state),
    game.step(state, action, now),
  ],
});

const actionParser = (game: AnyGame): Parser => ({
  name: '`parseAction`',
  subject: 'action',
  input: ({ action }) => action,
  parse: (json) => game.parseAction(json),
  playOn: (action, { before, now }) => [action, game.step(before, action, now)],
});

function refuseNaN(key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new Error(`\`${key}\` became NaN`);
  return value;
}

/** Whether the parser keeps `junk` there. Throws if it crashes, or the game does after it. */
function letsThrough(
  parser: Parser,
  { sample, path }: Occurrence<AnyTurn>,
  junk: unknown,
): boolean {
  const field = [parser.subject, ...path].join('.');
  const damage = junk === undefined ? `without ${field}` : `with ${brief(junk)} as ${field}`;
  const json = throughJson(replaced(parser.input(sample), path, junk));
  const failure = (what: string, cause: unknown): Error =>
    new Error(`${parser.name} ${what}: ${String(cause)}. It was given ${brief(json)}`, { cause });

  let parsed;
  try {
    parsed = parser.parse(json);
  } catch (cause) {
    if (cause instanceof RecreoError) return false;
    throw failure(`throws no RecreoError ${damage}, but`, cause);
  }
  try {
    JSON.stringify(parser.playOn(parsed, sample), refuseNaN);
  } catch (cause) {
    throw failure(`accepts its input ${damage}, and then the game fails`, cause);
  }
  return isSame(valueAt(parsed, path), junk);
}

function checkOccurrence(
  parser: Parser,
  occurrence: Occurrence<AnyTurn>,
  honest: ReadonlySet<Kind>,
): void {
  const isForeign = (junk: unknown): boolean => !honest.has(kindOf(junk));
  const isKept = (junk: unknown): boolean =>
    isForeign(junk) && letsThrough(parser, occurrence, junk);
  const kept = JUNK.flatMap((values: unknown[]) => values.filter(isKept).slice(0, 1));
  if (kept.length >= TOO_MANY_KINDS) {
    const field = [parser.subject, ...occurrence.path].join('.');
    const input = parser.input(occurrence.sample);
    throw new Error(
      `${parser.name} does not check ${field}: in place of ${brief(valueAt(input, occurrence.path))} it accepts ${kept.map(brief).join(', ')}. The ${parser.subject} was ${brief(input)}`,
    );
  }
  // These two are honest in a nullable or an optional field, so only their effects count. Deeper
  // down, a key may be a record's, which no schema can require.
  if (isForeign(null)) letsThrough(parser, occurrence, null);
  if (occurrence.path.length === 1) letsThrough(parser, occurrence, undefined);
  // A move that the game does not have is the likeliest damage, though its type is a string too.
  if (parser.subject === 'action' && occurrence.path.join() === 'type')
    letsThrough(parser, occurrence, 'damaged');
}

/** The parsers refuse or repair a value of the wrong kind, in every field that play has shown. */
export const refusesDamage: StrictLaw = (game, { games }) => {
  const turns = games.flatMap(({ turns }) => turns);
  const moves = turns.filter(({ action }) => action !== TICK);
  for (const [parser, samples] of [
    [stateParser(game), turns],
    [actionParser(game), moves],
  ] as const) {
    for (const { kinds, first, last } of fieldsIn(samples, parser.input)) {
      for (const occurrence of new Set([first, last])) checkOccurrence(parser, occurrence, kinds);
    }
  }
};
