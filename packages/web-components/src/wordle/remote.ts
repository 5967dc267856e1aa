/**
 * Defines a `<recreo-wordle>` that plays on a server, and so holds no words, solver or list reader.
 *
 * @module @recreo/web-components/wordle-remote
 */
import { checkOption, define } from '../authoring/index.js';
import { onServer } from '../authoring/puzzles.js';
import { WordleElement } from './base-element.js';

/** A page that was rendered on a server sets `server` only once its framework has hydrated it. */
const HYDRATION_MS = 5000;

/**
 * `<recreo-wordle>` for a page whose puzzles all come from its `server`.
 *
 * @example
 * ```ts
 * import { RecreoWordleRemote } from '@recreo/web-components/wordle-remote';
 *
 * const wordle = document.querySelector<RecreoWordleRemote>('recreo-wordle');
 * wordle?.addEventListener('recreo-locked', ({ detail }) => console.log(detail.date));
 * ```
 */
export class RecreoWordleRemote extends WordleElement {
  private timer: number | undefined;
  private hasWaited = false;

  constructor() {
    super({ server: onServer }, { options: [] });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = setTimeout(() => {
      this.hasWaited = true;
      if (!this.hasGame && !this.lifecycle.error) this.lifecycle.configure();
    }, HYDRATION_MS);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  /** @ignore */
  protected readPuzzle(): null {
    checkOption(!this.hasWaited, 'server', 'a web address', this.server);
    return null;
  }

  private get hasGame(): boolean {
    return this.server !== undefined;
  }
}

define('recreo-wordle', RecreoWordleRemote);

export * from '../authoring/public-types.js';
export type { WordleKey } from './messages.js';
