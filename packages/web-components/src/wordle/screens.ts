import { shareText, type Statistics, type WordleMode, type WordleView } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { Board, Ui } from '../element/board.js';
import type { Heard } from './board.js';
import type { Coach } from './coach.js';
import { gameScreen } from './game-screen.js';
import { gamesScreen } from './games-screen.js';
import { helpScreen } from './help-screen.js';
import type { WordleKey } from './messages.js';
import { reviewScreen } from './review-screen.js';
import { shareScreen } from './share-screen.js';
import type { CurrentPuzzle } from './current-puzzle.js';
import { statisticsScreen } from './statistics-screen.js';

export type Screen = 'game' | 'help' | 'games' | 'statistics' | 'review' | 'share';

/** What the screens show, and what they can ask of the element. */
export interface Screens {
  readonly ui: Ui<WordleKey>;
  readonly current: CurrentPuzzle;
  readonly board: Board<WordleView, Heard>;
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

const textToShare = ({ current, options }: Screens): string =>
  shareText(current.session.view, {
    title: options.shareTitle,
    url: options.shareUrl,
    puzzle: current.day,
    hinted: current.isHinted,
  });

function game(screens: Screens): TemplateResult {
  const { ui, current, show, request } = screens;
  const { day, own, isFixed, puzzles } = current;
  const { phase, rows } = current.session.view;
  const { preferences } = puzzles.records;
  const { muted } = preferences.current;
  const today = phase !== 'playing' && day !== null && !isFixed ? puzzles.today : null;
  const coach = current.canCoach ? screens.coach : null;

  return gameScreen(ui, screens.board, {
    title:
      day === null
        ? ui.t(isFixed ? 'own-word' : 'free-play')
        : ui.t('puzzle-number', { puzzle: String(day) }),
    isMuted: muted,
    toggleSound() {
      preferences.change({ muted: !muted });
      ui.requestUpdate();
    },
    help: () => show('help'),
    games:
      own !== null && (!isFixed || screens.options.mode === undefined) && (() => show('games')),
    statistics: (own !== null || Boolean(screens.statistics)) && (() => show('statistics')),
    share: () => screens.share(textToShare(screens)),
    review: coach !== null && (() => show('review')),
    playToday: today !== null && today !== day && (() => request(today)),
    playAgain: (!isFixed || !own) && (() => request(null)),
    nextWordMs: today !== null && today === day && puzzles.untilTomorrowMs,
    coach: phase === 'playing' ? coach?.render(rows, () => current.noteHint()) : null,
  });
}

function games(
  { ui, current, options, statistics, request, chooseMode }: Screens,
  back: () => void,
): TemplateResult {
  const { puzzles, session } = current;
  const { records } = puzzles;
  const { epoch = '2026-01-01' } = options;
  const { mode } = puzzles;
  const calendar = current.isFixed
    ? null
    : { epoch, today: puzzles.today, statistics: statistics ?? records.statistics, open: request };
  const difficulty = options.mode
    ? null
    : { mode, isDeferred: mode !== session.view.mode, choose: chooseMode };
  return gamesScreen(ui, calendar, difficulty, back);
}

/** Gives each screen what it shows. */
export function renderScreen(screen: Screen, screens: Screens): TemplateResult {
  const { ui, current } = screens;
  const { view } = current.session;
  const back = (): void => screens.show('game');
  switch (screen) {
    case 'game':
      return game(screens);
    case 'help':
      return helpScreen(ui, view, back);
    case 'games':
      return games(screens, back);
    case 'statistics': {
      const kind = current.day === null ? 'free' : 'daily';
      const today = current.isFixed ? undefined : current.puzzles.today;
      return statisticsScreen(
        ui,
        current.puzzles.records,
        { kind, today, view, hosted: screens.statistics },
        back,
      );
    }
    case 'review':
      return reviewScreen(ui, view.rows, screens.coach?.review(view.rows) ?? null, back);
    case 'share':
      return shareScreen(ui, textToShare(screens), back);
  }
}
