import type { Rejected } from '../game.js';
import { upperCase } from '../letters.js';
import { strictObject } from '../schema.js';
import type { WordleEvent, WordleRow, WordleView } from '../wordle/types.js';
import { checkArguments, optionFields } from './arguments.js';
import { clueLine, paragraphs, type Line } from './layout.js';
import { textMessages, wordleTextMessages } from './messages.js';
import { commonRejectionKey } from './rejections.js';
import { sharedClueMessages, sharedMessages, sharedWordleMessages } from './shared-messages.js';
import { createTranslator, type TextOptions, type Translate } from './translator.js';
import { wordleRejectionText } from './wordle-rejection.js';

/** The keys of the messages of {@link wordleText}. */
export type WordleTextKey =
  | keyof typeof sharedMessages
  | keyof typeof sharedClueMessages
  | keyof typeof sharedWordleMessages
  | keyof typeof textMessages
  | keyof typeof wordleTextMessages;

type T = Translate<WordleTextKey>;

function eventLine(t: T, view: WordleView, event: WordleEvent | Rejected<string>): string {
  switch (event.type) {
    case 'guessed': {
      // No word can be guessed twice, so it has one row.
      const n = view.rows.findIndex(({ word }) => word === event.word) + 1;
      return `${t('try-number', { n })}: ${upperCase(event.word)}`;
    }
    case 'won':
      return t('solved', { n: event.tries });
    case 'gave-up':
      return t('gave-up');
    case 'lost':
      return t(view.gaveUp ? 'run-over' : 'out-of-tries');
    case 'rejected': {
      const common = commonRejectionKey(event.reason);
      return common ? t(common) : wordleRejectionText(t, view, event);
    }
  }
}

/** The squares come first, because they alone are equally wide in every font. */
const rowLine = (t: T, { word, marks }: WordleRow): string =>
  `${marks.map((mark) => t(`square-${mark}`)).join('')} ${upperCase(word)}`;

function playingLines(t: T, { rows, length, attempts, mode, keys, alphabet }: WordleView): Line[] {
  if (rows.length === 0) {
    return [t('wordle-intro', { length, n: attempts }), mode !== 'normal' && t(`in-${mode}-mode`)];
  }
  const absent = alphabet.split('').filter((letter) => keys[letter] === 'absent');
  return [
    absent.length > 0 && `${t('letters-ruled-out')}: ${upperCase(absent.join(' '))}`,
    t('tries-left', { n: attempts - rows.length }),
  ];
}

/**
 * A Wordle's board as plain text, under a line for each event.
 *
 * @throws `RecreoError` with the code `invalid-argument` or `invalid-options`.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { wordleText } from '@recreo/core/text';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const session = createSession(wordle({ words: fiveLetters }));
 * const events = session.send({ type: 'guess', word: 'gatos' });
 * console.log(wordleText(session.view, events, { lang: 'en' }));
 * ```
 */
export function wordleText(
  view: WordleView,
  events: readonly (WordleEvent | Rejected<string>)[] = [],
  options: TextOptions<WordleTextKey> = {},
): string {
  checkArguments(view, 'rows', events);
  const language = strictObject(optionFields())(options, 'invalid-options', 'options');
  const catalogue = {
    ...sharedMessages,
    ...sharedClueMessages,
    ...sharedWordleMessages,
    ...textMessages,
    ...wordleTextMessages,
  };
  const { translate: t } = createTranslator(catalogue, language);

  const { phase, rows, answer, clue } = view;
  const ending = answer === null ? t('run-over') : t('answer-was', { word: upperCase(answer) });
  return paragraphs(
    events.map((event) => eventLine(t, view, event)),
    [
      ...rows.map((row) => rowLine(t, row)),
      ...(phase === 'playing' ? playingLines(t, view) : [ending]),
      clueLine(t, clue, answer !== null),
    ],
  );
}
