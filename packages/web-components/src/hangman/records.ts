import {
  addTopScore,
  emptyTopTen,
  parseTopTen,
  topTenPlace,
  type HangmanAction,
  type HangmanView,
  type TopScore,
  type TopTen,
} from '@recreo/core';
import { field, Preferences } from '@recreo/core/local';
import type { Lifecycle } from '../authoring/index.js';
import type { HangmanSessionEvent } from './board.js';
import type { Runs } from './setup.js';

const TIMES = ['normal', 'longer', 'none'] as const;

/** A player may lengthen the page's time limit, or turn it off. */
export type TimeChoice = (typeof TIMES)[number];

/** What hangman remembers of its players: their choices, and this browser's top tens. */
export class Records {
  readonly preferences: Preferences<{ nickname: string; time: TimeChoice }>;

  constructor(
    private readonly host: { readonly scores: readonly TopScore[] | null },
    private readonly lifecycle: Lifecycle<HangmanAction, HangmanView, HangmanSessionEvent, Runs>,
  ) {
    this.preferences = new Preferences(lifecycle.store, {
      nickname: field.text,
      time: field.oneOf(TIMES),
    });
  }

  /** That of the present words and rules. */
  get topTen(): TopTen {
    const { store, setup: runs } = this.lifecycle;
    const name = runs?.topTen.map((key) => `top-ten:${key}`).find((each) => store.has(each));
    return store.read(name ?? '', parseTopTen) ?? emptyTopTen;
  }

  /** The place that the score of the run on screen would take, if any. */
  get place(): number | null {
    return this.score === null ? null : topTenPlace(this.topTen, this.score);
  }

  /** Whether that run counts for the top ten, and its score is too low. */
  get isMissed(): boolean {
    return this.score !== null && this.place === null;
  }

  get isEntered(): boolean {
    return this.lifecycle.own?.has('entered') ?? false;
  }

  /** Enters that run, once. */
  enter(nickname: string): void {
    const { score } = this;
    const { own, setup: runs, store } = this.lifecycle;
    // Another tab may have entered this run already, or have left it.
    if (score !== null && !own?.has('closed') && !this.isEntered) {
      store.write(
        `top-ten:${runs?.topTen[0] ?? ''}`,
        addTopScore(this.topTen, { nickname, score }),
      );
      this.preferences.change({ nickname });
    }
    // Any other run is closed next, but an exercise stays open on its mark.
    if (runs?.isExercise) own?.raise('entered');
  }

  /** A page's session and a retry do not count, and nothing does beside a page's own ranking. */
  private get score(): number | null {
    const { own, setup: runs, isPractice } = this.lifecycle;
    return !own || !runs || this.host.scores || isPractice ? null : own.result.score;
  }
}
