import type { Rejected } from '../game.js';
import type { HangmanEvent, HangmanView, Joker } from '../hangman/types.js';
import type { PlayedWord } from '../outcomes.js';
import { upperCase } from '../letters.js';
import { optional, strictObject, integer } from '../schema.js';
import { checkArguments, optionFields } from './arguments.js';
import { clueLine, inOneLine, paragraphs, type Line } from './layout.js';
import { hangmanTextMessages, textMessages } from './messages.js';
import { commonRejectionKey, rejectionKey, type ReasonOf } from './rejections.js';
import {
  sharedClueMessages,
  sharedHangmanMessages,
  sharedMessages,
  sharedWordleMessages,
} from './shared-messages.js';
import { createTranslator, type TextOptions, type Translate } from './translator.js';

/** The keys of the messages of {@link hangmanText}. */
export type HangmanTextKey =
  | keyof typeof sharedMessages
  | keyof typeof sharedClueMessages
  | keyof typeof sharedHangmanMessages
  | keyof typeof textMessages
  | keyof typeof hangmanTextMessages
  | 'answer-was';

/** The options of {@link hangmanText}. */
export interface HangmanTextOptions extends TextOptions<HangmanTextKey> {
  /** The game time, as a session or a host gives it. With it, the text has the time that is left. */
  readonly now?: number | undefined;
}

type T = Translate<HangmanTextKey>;

const REJECTIONS: Record<Exclude<ReasonOf<HangmanEvent>, 'game-over'>, HangmanTextKey> = {
  'not-a-letter': 'not-a-letter',
  'already-tried': 'already-tried',
  'solve-unavailable': 'solve-unavailable',
  'joker-unavailable': 'joker-unavailable',
  'joker-used': 'joker-was-used',
  'joker-expired': 'joker-too-late',
  'round-over': 'round-over',
  'round-not-over': 'round-not-over',
};

function eventLine(t: T, view: HangmanView, event: HangmanEvent | Rejected<string>): string {
  switch (event.type) {
    case 'hit':
    case 'miss':
      return t(`letter-${event.type}`, { letter: upperCase(event.letter) });
    case 'solved':
      return t('word-hit', { word: upperCase(view.word ?? event.word) });
    case 'wrong-word':
      return t('word-miss', { word: upperCase(event.word) });
    case 'joker-used':
      return t('joker-played', { joker: t(event.joker) });
    case 'joker-expired':
      return t('joker-lapsed', { joker: t(event.joker) });
    case 'revealed':
      return t('letter-revealed', { letter: upperCase(event.letter) });
    case 'round-started':
      return t('round-started', { round: event.round });
    case 'round-won':
      return t('round-won') + (event.timeBonus ? ` ${t('time-bonus')}: +${event.timeBonus}` : '');
    case 'round-lost':
      return t(event.cause === 'skipped' ? 'word-skipped' : `out-of-${event.cause}`);
    case 'gave-up':
      return t('gave-up');
    case 'over':
      return t(event.won && view.rounds !== 1 ? 'run-won' : 'run-over');
    case 'rejected':
      // The event does not say whether a letter or a word came twice.
      if (event.reason === 'already-tried' && view.wrongWords.length > 0) return t('tried-before');
      return t(commonRejectionKey(event.reason) ?? rejectionKey(REJECTIONS, event.reason));
  }
}

function heading(t: T, { round, rounds, theme }: HangmanView): string {
  const place = rounds === null ? t('round', { round }) : t('round-of', { round, rounds });
  return inOneLine(rounds !== 1 && place, theme);
}

function wordLine(t: T, { slots, word, outcome }: HangmanView): string {
  if (word !== null && outcome !== 'won') return t('answer-was', { word: upperCase(word) });
  return slots
    .map((slot) => (slot === null ? t('hidden-letter') : upperCase(slot.trim() || '/')))
    .join(' ');
}

function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function playingLines(t: T, view: HangmanView, now: number | undefined): Line[] {
  const { letters, wrongWords, jokers, endsAt } = view;
  const misses = [...Object.keys(letters).filter((key) => letters[key] === 'miss'), ...wrongWords];
  const ready = (Object.keys(jokers) as Joker[]).filter((joker) => jokers[joker] === 'ready');
  return [
    misses.length > 0 && `${t('wrong-guesses')}: ${upperCase(misses.join(', '))}`,
    inOneLine(
      t('attempts-left', { n: view.attemptsLeft }),
      `${t('score')}: ${view.score}`,
      endsAt !== null && now !== undefined && `${t('time')}: ${timeLeft(endsAt - now)}`,
    ),
    ready.length > 0 && `${t('jokers')}: ${ready.map((joker) => t(joker)).join(', ')}`,
  ];
}

const playedLine = ({ word, won, clue }: PlayedWord): string =>
  inOneLine(`${won ? '✅' : '❌'} ${word ?? '…'}`, clue ?? false);

/**
 * A hangman's board as plain text, under a line for each event.
 *
 * @throws `RecreoError` with the code `invalid-argument` or `invalid-options`.
 * @example
 * ```ts
 * import { createSession, hangman } from '@recreo/core';
 * import { hangmanText } from '@recreo/core/text';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const session = createSession(hangman({ themes }));
 * const events = session.send({ type: 'guess', letter: 'a' });
 * console.log(hangmanText(session.view, events, { lang: 'ca', now: session.now() }));
 * ```
 */
export function hangmanText(
  view: HangmanView,
  events: readonly (HangmanEvent | Rejected<string>)[] = [],
  options: HangmanTextOptions = {},
): string {
  checkArguments(view, 'slots', events);
  const schema = strictObject({ ...optionFields(), now: optional(integer()) });
  const { now, ...language } = schema(options, 'invalid-options', 'options');
  const catalogue = {
    ...sharedMessages,
    ...sharedClueMessages,
    ...sharedHangmanMessages,
    ...textMessages,
    ...hangmanTextMessages,
    'answer-was': sharedWordleMessages['answer-was'],
  };
  const { translate: t } = createTranslator(catalogue, language);

  const { phase, clue, score, history } = view;
  const standing =
    phase === 'playing'
      ? playingLines(t, view, now)
      : [`${t(phase === 'over' ? 'final-score' : 'score')}: ${score}`];
  return paragraphs(
    events.map((event) => eventLine(t, view, event)),
    [heading(t, view), wordLine(t, view), clueLine(t, clue, view.word !== null), ...standing],
    phase === 'over' && history.length > 1 ? history.map(playedLine) : [],
  );
}
