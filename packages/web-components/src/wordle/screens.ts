import type { GiveUp, Statistics, WordleAction, WordleMode, WordleView } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { Board, BoardGame, Ui } from '../element/board.js';
import { giveUpScreen } from '../element/interruptions.js';
import type { Coach } from './coach.js';
import type { CurrentPuzzle } from './current-puzzle.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import type { WordleKey } from './messages.js';
import { reviewScreen } from './review-screen.js';
import { shareScreen } from './share-screen.js';
import { statisticsScreen } from './statistics-screen.js';

export type Screen = 'game' | 'help' | 'games' | 'statistics' | 'review' | 'share' | 'give-up';

/** What the screens show, and what they can ask of the element. */
export interface WordleContext {
  readonly ui: Ui<WordleKey>;
  readonly current: CurrentPuzzle;
  readonly game: BoardGame<WordleAction | GiveUp, WordleView>;
  readonly board: Board<never, never>;
  /** `null` unless the host has turned it on, and it knows the words. */
  readonly coach: Coach | null;
  readonly canChooseMode: boolean;
  /** The host's, if it keeps them. */
  readonly statistics: Statistics | null;
  readonly show: (screen: Screen) => void;
  readonly back: () => void;
  /** Opens a day's word, or with `null` free play. */
  readonly request: (day: number | null) => void;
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
  'give-up': ({ ui, game, back }) => giveUpScreen(ui, ui.t('counts-as-lost'), game, back),
};
