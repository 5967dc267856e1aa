import { callback, object, string } from './schema.js';

/** Names a part that a game lacks, before a player has anything to lose by it. */
export function checkGame(game: unknown): void {
  const part = callback();
  const parts = { start: part, step: part, deadline: part, view: part, result: part };
  const parsers = { parseState: part, parseAction: part };
  object({ ...parts, ...parsers, id: string(1) })(game, 'invalid-argument', 'game');
}
