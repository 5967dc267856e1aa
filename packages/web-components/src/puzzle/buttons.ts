import { nothing } from 'lit';
import { button } from '../look/controls.js';
import type { PuzzleContext } from './source.js';

/** Nothing, if the page has turned free play off. */
export function freePlayButton(
  { ui, source, offers }: Pick<PuzzleContext, 'ui' | 'source' | 'offers'>,
  { label = ui.t('free-play'), primary = false } = {},
): unknown {
  return offers('free-play')
    ? button(label, () => source.request(null), { primary, part: 'free-play-button' })
    : nothing;
}

export const reviewButton = ({ ui, current, look, show }: PuzzleContext): unknown =>
  current.canReview && look.review ? button(ui.t('review'), () => show('review')) : nothing;

export const challengeButton = ({ ui, hasChallenges, show }: PuzzleContext): unknown =>
  hasChallenges
    ? button(ui.t('challenge-someone'), () => show('challenge'), { part: 'challenge-button' })
    : nothing;
