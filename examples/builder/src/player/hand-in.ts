import type { Design } from '../design.js';
import type { Game } from './element.js';
import type { Message } from './messages.js';
import type { ResultKeeper } from './player.js';
import type { Pupils, PupilsGame } from './pupils.js';
import { resultOf, type PupilResult } from './result.js';

/**
 * Keeps a pupil's last result for them to hand in, until they begin another game. It is stored
 * beside the game, because a reload comes back to the game's last screen but fires no `recreo-end`.
 */
export class HandIn implements ResultKeeper {
  readonly name = '';
  result: PupilResult | null;

  constructor(
    private readonly design: Design,
    private readonly pupils: Pupils,
    private readonly own: PupilsGame,
    readonly changePupil: () => void,
  ) {
    this.result = own.result;
  }

  get note(): Message | null {
    return this.result && 'finished';
  }

  follow(game: Game, redraw: () => void): void {
    const { design, pupils, own } = this;
    const keep = (result: PupilResult | null): void => {
      const isNews = result !== this.result;
      this.result = result;
      pupils.keep({ id: own.id, at: Date.now(), result });
      if (isNews) redraw();
    };
    game.storage = pupils.storageOf(own);
    game.addEventListener('recreo-start', () => this.result && keep(null));
    game.addEventListener('recreo-update', ({ detail }) => detail.events[0] && keep(this.result));
    game.addEventListener('recreo-end', () => keep(resultOf(design, game)));
  }
}
