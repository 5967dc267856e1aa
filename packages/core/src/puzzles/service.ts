import type { AnyPuzzle } from './define.js';
import { Games } from './games.js';
import type { Setup } from './options.js';
import { Players } from './players.js';
import { Reviewer } from './reviewer.js';
import { Schedule } from './schedule.js';
import { Totals } from './totals.js';

/** One puzzle on one store: what all of its players' calls share. */
export interface Service {
  readonly puzzle: AnyPuzzle;
  readonly setup: Setup;
  readonly games: Games;
  readonly schedule: Schedule;
  readonly players: Players;
  readonly totals: Totals;
  readonly reviewer: Reviewer;
}

export function serviceFor(puzzle: AnyPuzzle, setup: Setup): Service {
  const { store, name } = setup;
  const games = new Games(puzzle);
  return {
    puzzle,
    setup,
    games,
    schedule: new Schedule(puzzle, setup),
    players: new Players(store, name, games),
    totals: new Totals(store, name),
    reviewer: new Reviewer(),
  };
}
