import { shareText, type Statistics, type WordleMode } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { Stage } from '../element/board.js';
import type { WordleBoard } from './board.js';
import type { Coach } from './coach.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import type { WordleKey } from './messages.js';
import { reviewScreen } from './review-screen.js';
import { shareScreen } from './share-screen.js';
import type { Sitting } from './sitting.js';
import { statisticsScreen } from './statistics-screen.js';

export type Screen = 'game' | 'help' | 'games' | 'statistics' | 'review' | 'share';

/** What the screens show, and what they can ask of the element. */
export interface Scene {
  readonly stage: Stage<WordleKey>;
  readonly sitting: Sitting;
  readonly board: WordleBoard;
  /** `null` unless the host has turned it on. */
  readonly coach: Coach | null;
  readonly options: Readonly<
    Record<'epoch' | 'shareTitle' | 'shareUrl' | 'mode', string | undefined>
  >;
  /** The host's, if it keeps them. */
  readonly statistics: Statistics | null;
  readonly show: (screen: Screen) => void;
  /** Opens a day's word, or with `null` free play. */
  readonly request: (day: number | null) => void;
  readonly chooseMode: (mode: WordleMode) => void;
  readonly share: (text: string) => void;
}

const textToShare = ({ sitting, options }: Scene): string =>
  shareText(sitting.session.view, {
    title: options.shareTitle,
    url: options.shareUrl,
    puzzle: sitting.day,
    hinted: sitting.isHinted,
  });

function game(scene: Scene): TemplateResult {
  const { stage, sitting, show, request } = scene;
  const { day, own, isFixed, puzzles } = sitting;
  const { phase, rows } = sitting.session.view;
  const { preferences } = sitting.records;
  const { muted } = preferences.current;
  const today = phase !== 'playing' && day !== null && !isFixed ? puzzles.today : null;
  const coach = sitting.canCoach ? scene.coach : null;

  return gameScreen(stage, scene.board, {
    title:
      day === null
        ? stage.t(isFixed ? 'own-word' : 'free-play')
        : stage.t('puzzle-number', { puzzle: String(day) }),
    isMuted: muted,
    toggleSound() {
      preferences.change({ muted: !muted });
      stage.requestUpdate();
    },
    help: () => show('help'),
    games: own !== null && (!isFixed || scene.options.mode === undefined) && (() => show('games')),
    statistics: (own !== null || Boolean(scene.statistics)) && (() => show('statistics')),
    share: () => scene.share(textToShare(scene)),
    review: coach !== null && (() => show('review')),
    playToday: today !== null && today !== day && (() => request(today)),
    playAgain: (!isFixed || !own) && (() => request(null)),
    nextWordMs: today !== null && today === day && puzzles.untilTomorrowMs,
    coach: phase === 'playing' ? coach?.render(rows, () => sitting.noteHint()) : null,
  });
}

function games(
  { stage, sitting, options, statistics, request, chooseMode }: Scene,
  back: () => void,
): TemplateResult {
  const { puzzles, records, session } = sitting;
  const { epoch = '2026-01-01' } = options;
  const { mode } = puzzles;
  const calendar = sitting.isFixed
    ? null
    : { epoch, today: puzzles.today, statistics: statistics ?? records.statistics, open: request };
  const difficulty = options.mode
    ? null
    : { mode, isDeferred: mode !== session.view.mode, choose: chooseMode };
  return gamesScreen(stage, calendar, difficulty, back);
}

/** Gives each screen what it shows. */
export function renderScreen(screen: Screen, scene: Scene): TemplateResult {
  const { stage, sitting } = scene;
  const { view } = sitting.session;
  const back = (): void => scene.show('game');
  switch (screen) {
    case 'game':
      return game(scene);
    case 'help':
      return helpScreen(stage, view, back);
    case 'games':
      return games(scene, back);
    case 'statistics': {
      const kind = sitting.day === null ? 'free' : 'daily';
      const today = sitting.isFixed ? undefined : sitting.puzzles.today;
      return statisticsScreen(
        stage,
        sitting.records,
        { kind, today, view, hosted: scene.statistics },
        back,
      );
    }
    case 'review':
      return reviewScreen(stage, view.rows, scene.coach?.review(view.rows) ?? null, back);
    case 'share':
      return shareScreen(stage, textToShare(scene), back);
  }
}
