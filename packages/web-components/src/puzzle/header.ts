import { html, nothing, type TemplateResult } from 'lit';
import { giveUpButton } from '../element/common-screens.js';
import { iconButton } from '../look/controls.js';
import { dateOf } from './dates.js';
import { progressBar, progressText } from './exercise-screens.js';
import { helpButton } from './help-button.js';
import type { PuzzleKey } from './messages.js';
import { modeOf, type PuzzleContext } from './source.js';

const ICONS = {
  games: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  statistics: 'M6 20v-7M12 20V4M18 20V9',
};
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';

function soundButton({ ui, preferences }: PuzzleContext): TemplateResult {
  const { muted } = preferences.current;
  // After a pointer, Enter must send the word that is typed, and not press this again.
  const toggle = ({ detail }: Partial<MouseEvent> = {}): void => {
    preferences.change({ muted: !muted });
    (detail ? ui.refocus : ui.requestUpdate)();
  };
  const waves = muted ? 'M16 9l6 6M22 9l-6 6' : 'M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12';
  return iconButton(ui.t(muted ? 'unmute' : 'mute'), SPEAKER + waves, toggle, 'sound-button');
}

function titleOf({ ui, source, current, leaveChallenge }: PuzzleContext): string {
  const { day, isExternal, exercise } = current;
  if (exercise) return progressText(ui, exercise.progress);
  if (day !== null) return ui.t('puzzle-number', { puzzle: String(day) });
  if (leaveChallenge) return ui.t('challenge');
  return ui.t(source.isFixed || isExternal ? 'own-word' : 'free-play');
}

function underTitle({ ui, source, current, game }: PuzzleContext): unknown {
  const { day, isExternal, exercise } = current;
  const mode = modeOf(source, game.view);
  const showsMode = mode && (mode !== source.modes[0] || (!isExternal && mode !== source.mode));
  const isPast = day !== null && !isExternal && source.hasDates && day < source.days.today;
  return html`
    ${exercise ? progressBar(exercise.progress) : nothing}
    ${isPast ? html`<small class="muted" part="date">${ui.t('day-date', { date: dateOf(source.days, day) })}</small>` : nothing}
    ${showsMode ? html`<small class="muted" part="mode">${ui.t(mode as PuzzleKey)}</small>` : nothing}
  `;
}

/** The bar over the board. */
export function header(context: PuzzleContext, isPlaying: boolean): TemplateResult {
  const { ui, look, source, current, game, offers, show } = context;
  const hasChoice = !source.isFixed || source.canChooseMode || context.hasChallenges;
  const has = {
    games: hasChoice && !current.isExternal && !current.exercise,
    statistics: source.hasStatistics,
  };
  const isBetween = current.isExternal && current.exercise?.progress.stage === 'between';
  const canGiveUp = isPlaying && offers('give-up') && !game.result.over && !isBetween;
  const screenButton = (screen: keyof typeof ICONS): unknown =>
    has[screen] && offers(screen)
      ? iconButton(ui.t(screen), ICONS[screen], () => show(screen), `${screen}-button`)
      : nothing;
  return html`
    <header class="bar" part="header">
      <slot name="header"></slot>
      <div class="tools">
        ${screenButton('games')}
        ${look.help && offers('help') ? helpButton(ui, () => show('help')) : nothing}
        ${canGiveUp ? giveUpButton(ui, () => show('give-up'), 'give-up-button') : nothing}
      </div>
      <div>
        <h2 class="name" part="title">${titleOf(context)}</h2>
        ${underTitle(context)}
      </div>
      <div class="tools">
        ${look.cheers && offers('sound') ? soundButton(context) : nothing}
        ${screenButton('statistics')}
      </div>
    </header>
  `;
}
