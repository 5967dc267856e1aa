// A game on a device belongs to someone. Each pupil's is kept apart, with its result, so that the next
// pupil neither sees it nor destroys it. No name is stored: a game is known by when it was played.
import { digest, randomSeed } from '@recreo/core';
import type { RecreoStorage } from '@recreo/web-components';
import type { Design } from '../design.js';
import { orUndefined } from '../or-undefined.js';
import { rulesOf } from './element.js';
import { unownedGame } from './migrations.js';
import type { PupilResult } from './result.js';
import { jsonAt, keysFrom } from './stored-json.js';

const FORMAT = 1;
/** More than a computer sees of one exercise. Past it, the oldest goes. */
const MAX_GAMES = 40;

/** One pupil's game of one exercise. */
export interface PupilsGame {
  /** `''` is a game that was stored before games had owners. */
  readonly id: string;
  /** When it was last played, if that is known. */
  readonly at: number | null;
  readonly result: PupilResult | null;
}

export const newGame = (): PupilsGame => ({ id: randomSeed().slice(0, 8), at: null, result: null });

/** Storage that is blocked throws only once it is used, which an element expects. */
export const partOf = (storage: () => Storage, prefix: string): RecreoStorage => ({
  getItem: (key) => storage().getItem(prefix + key),
  setItem: (key, value) => storage().setItem(prefix + key, value),
  removeItem: (key) => storage().removeItem(prefix + key),
});

/** The games of one exercise on this device. Its title, instructions and look may change. */
export class Pupils {
  private readonly prefix: string;

  constructor(private readonly design: Design) {
    this.prefix = `recreo:pupil:${digest(rulesOf(design)).slice(0, 16)}:`;
  }

  /** The latest first. */
  get games(): PupilsGame[] {
    const games = keysFrom(`${this.prefix}game:`)
      .map(jsonAt)
      .filter(({ format }) => format === FORMAT) as unknown as PupilsGame[];
    const unowned = games.some(({ id }) => id === '') ? null : unownedGame(this.design);
    return [...games, ...(unowned ? [unowned] : [])].sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  }

  storageOf({ id }: PupilsGame): RecreoStorage {
    return partOf(() => localStorage, id && `${this.prefix}${id}:`);
  }

  /** If storage refuses, the element says so, and the result lasts as long as the page. */
  keep(game: PupilsGame): void {
    const text = JSON.stringify({ ...game, format: FORMAT });
    orUndefined(() => localStorage.setItem(`${this.prefix}game:${game.id}`, text));
  }

  makeRoom(): void {
    const oldest = this.games.slice(MAX_GAMES - 1).filter(({ id }) => id !== '');
    for (const { id } of oldest)
      for (const key of [`${this.prefix}game:${id}`, ...keysFrom(`${this.prefix}${id}:`)])
        localStorage.removeItem(key);
  }
}
