import type { GiveUp, Statistics, WordleAction, WordleMode, WordleView } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { ClueOptions } from '../clues/clue.js';
import type { Board, BoardGame, Ui } from '../element/board.js';
import { giveUpScreen } from '../element/interruptions.js';
import type { Retry } from '../exercise/retries.js';
import type { Coach } from './coach.js';
import type { CurrentPuzzle } from './current-puzzle.js';
import { leavingScreen, markScreen } from './exercise-screens.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import type { WordleKey } from './messages.js';
import { reviewScreen } from './review-screen.js';
import { shareScreen } from './share-screen.js';
import { statisticsScreen } from './statistics-screen.js';

export type Screen =
  'game' | 'help' | 'games' | 'statistics' | 'review' | 'share' | 'give-up' | 'mark';

/** What the screens show, and what they can ask of the element. */
export interface WordleContext {
  readonly ui: Ui<WordleKey>;
  readonly current: CurrentPuzzle;
  readonly game: BoardGame<WordleAction | GiveUp, WordleView>;
  readonly board: Board<never, never>;
  /** `null` unless the host has turned it on, and it knows the words. */
  readonly coach: Coach | null;
  readonly clues: ClueOptions;
  readonly canChooseMode: boolean;
  /** The host's, if it keeps them. */
  readonly statistics: Statistics | null;
  readonly show: (screen: Screen) => void;
  readonly back: () => void;
  /** Opens a day's word, or with `null` free play or the exercise. */
  readonly request: (day: number | null) => void;
  /** Opens an exercise's missed words, or with `null` goes back to its mark. */
  readonly retry: (retry: Retry | null) => void;
  readonly chooseMode: (mode: WordleMode) => void;
  readonly share: () => void;
  readonly textToShare: () => string;
}

export const SCREENS: Record<Screen, (context: WordleContext) => TemplateResult> = {
  game: gameScreen,
  help: helpScreen,
  games: gamesScreen,
  statistics: statisticsScreen,
  review: reviewScreen,
  share: shareScreen,
  mark(context) {
    const { exercise } = context.current;
    return exercise?.result.over ? markScreen(context, exercise) : gameScreen(context);
  },
  'give-up'(context) {
    const { ui, current, game, back } = context;
    if (current.exercise) return leavingScreen(context, current.exercise);
    return giveUpScreen(ui, ui.t('counts-as-lost'), game, back);
  },
};
