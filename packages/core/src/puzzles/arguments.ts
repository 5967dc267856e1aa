// Checks what a player's call asks for, in a program or in a request.
import { within } from '../field-error.js';
import { isRecord, oneOf, string, integer, type Schema } from '../schema.js';
import { puzzleNameSchema } from './parse.js';
import type { PuzzleAsked, PuzzleMove, PuzzleName } from './protocol.js';
import type { Service } from './service.js';

const CODE = 'invalid-argument';
const MAX_DAY = 1_000_000;

const puzzleName = /* @__PURE__ */ puzzleNameSchema();

export const checkName = (given: unknown, field: string): PuzzleName =>
  puzzleName(given, CODE, field);

export const checkAsked = (given: unknown): PuzzleAsked =>
  given === 'today' || given === 'free' ? given : checkName(given, 'puzzle');

export const checkDay = (given: unknown, field: string): number =>
  integer(0, MAX_DAY)(given, CODE, field);

export function checkRange(
  first: unknown,
  last: unknown,
  most: number,
): [from: number, to: number] {
  const from = checkDay(first, 'from');
  return [from, integer(from, from + most - 1)(last, CODE, 'to')];
}

export function checkMove({ puzzle, games }: Service, given: unknown): PuzzleMove<unknown> {
  const { mode, action, id } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (action !== undefined || mode === undefined)
    return {
      id: string(1)(id, CODE, 'body.id'),
      action: within(CODE, 'body', () => games.parseAction(action)),
    };
  return { mode: (oneOf(puzzle.modes ?? [undefined]) as Schema<string>)(mode, CODE, 'body.mode') };
}

/** An object would turn into the same string for everybody, so only a string or an integer will do. */
export const checkPlayerId = (id: unknown, field: string): string =>
  typeof id === 'bigint' || Number.isSafeInteger(id) ? String(id) : string(1, 500)(id, CODE, field);
