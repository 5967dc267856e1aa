import type { WordleAction, WordleView } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { BoardGame, ElementBoard, Ui } from '../element/board.js';
import { giveUpScreen } from '../element/common-screens.js';
import type { Coach } from './coach.js';
import type { WordleFeature } from './features.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import type { WordlePreferences } from './preferences.js';
import { reviewScreen } from './review-screen.js';
import type { ScreenKey } from './screen-messages.js';
import { shareScreen } from './share-screen.js';
import type { OpenPuzzle, PuzzleSource } from './source.js';
import { statisticsScreen } from './statistics-screen.js';

export type Screen =
  'game' | 'help' | 'games' | 'statistics' | 'review' | 'share' | 'give-up' | 'mark';

/** What the screens show, and what they can ask of the element. */
export interface WordleContext {
  readonly ui: Ui<ScreenKey>;
  readonly source: PuzzleSource;
  readonly current: OpenPuzzle;
  readonly game: BoardGame<WordleAction, WordleView>;
  readonly board: ElementBoard<never, never>;
  /** Given by a source that can review this game. */
  readonly coach?: Pick<Coach, 'review'> | undefined;
  readonly preferences: WordlePreferences;
  readonly offers: (feature: WordleFeature) => boolean;
  readonly show: (screen: Screen) => void;
  readonly back: () => void;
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
  // Only an exercise has a mark, and it brings the screen for it.
  mark: gameScreen,
  'give-up': ({ ui, game, back }) => giveUpScreen(ui, ui.t('counts-as-lost'), game, back),
};
