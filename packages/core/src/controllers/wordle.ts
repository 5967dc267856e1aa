import type { Rejected } from '../game.js';
import { latest } from '../latest.js';
import { upperCase } from '../letters.js';
import type { Playable } from '../session/playable.js';
import type { Translate } from '../text/translator.js';
import { wordleRejectionText } from '../text/wordle-rejection.js';
import type { Mark, WordleAction, WordleEvent, WordleRow, WordleView } from '../wordle/types.js';
import {
  controllerOf,
  type Controller,
  type ControllerOptions,
  type Snapshot,
  type Tools,
} from './controller.js';
import { letterOf } from './keys.js';
import { wordleControllerMessages, type WordleControllerKey } from './messages.js';
import { TypedRow } from './typed-row.js';

/** One tile of a Wordle. */
export interface WordleTile {
  /** In lower case, or `''`. */
  readonly letter: string;
  /** `pending` while its guess waits for an answer, and `''` while it is empty. */
  readonly state: Mark | 'typed' | 'pending' | '';
}

/** What to draw of a Wordle. */
export interface WordleSnapshot extends Snapshot<WordleView> {
  /** A row for each try, with a tile for each letter. */
  readonly rows: readonly (readonly WordleTile[])[];
  /** The row that is being typed in, or `null` if none is. */
  readonly row: number | null;
  /** The tile of that row that takes the next letter. After the last, it is the word's length. */
  readonly cursor: number;
  /** What is known of each letter that has been tried. */
  readonly keys: WordleView['keys'];
  /** What the last guess led to, for an animation. */
  readonly effect: 'guessed' | 'rejected' | null;
  /** How the word ended, in a sentence, or `''` during play. */
  readonly verdict: string;
}

/** What {@link wordleController} gives. */
export interface WordleController extends Controller<WordleAction, WordleSnapshot> {
  /** Puts the cursor on a tile of the row that is being typed in. */
  moveTo(this: void, place: number): void;
}

/**
 * A played row in words: the guess, and then each letter with its mark.
 *
 * @param t - Translates the marks.
 * @param row - One of `view.rows`.
 * @example
 * ```ts
 * import { describeRow, wordleControllerMessages } from '@recreo/core/controllers';
 * import { createTranslator } from '@recreo/core/text';
 *
 * const { translate } = createTranslator(wordleControllerMessages);
 * describeRow(translate, { word: 'sol', marks: ['correct', 'absent', 'present'] });
 * ```
 */
export const describeRow = (t: Translate<Mark>, { word, marks }: WordleRow): string =>
  `${word}: ${marks.map((mark, index) => `${upperCase(word.charAt(index))} ${t(mark)}`).join(', ')}.`;

type Heard = WordleEvent | Rejected<string>;

const BLANK: WordleTile = { letter: '', state: '' };

function wordlePart({
  game,
  t,
  say,
  notify,
  changing,
}: Tools<WordleAction, WordleView, WordleEvent, WordleControllerKey>) {
  /**
   * The unsent rows. Keys go to the first. There are more only if a guess was refused after the
   * next was begun.
   */
  let drafts: TypedRow[] = [];
  /** The rows that are on their way, and how many had been played when each was sent. */
  let sent: { action: WordleAction; row: TypedRow; word: string; played: number }[] = [];
  /** How many of the drafts have come back since the last key, so that they keep their order. */
  let returned = 0;
  let effect: WordleSnapshot['effect'] = null;
  let played = game.view.rows.length;

  /** A series goes on after a word has ended, and a match may end a word that has not. */
  const isOver = (): boolean => game.result.over || game.view.phase !== 'playing';
  const guesses = (): string[] =>
    game.pending.filter((move) => move.type === 'guess').map(({ word }) => word);

  function firstDraft(): TypedRow {
    if (drafts.length === 0) drafts.push(new TypedRow());
    return drafts[0] as TypedRow;
  }

  function typingRow(): number | null {
    const row = game.view.rows.length + guesses().length;
    const isGivingUp = game.pending.some(({ type }) => type !== 'guess');
    return isOver() || isGivingUp || row >= game.view.attempts ? null : row;
  }

  function verdict({ phase, rows, answer, gaveUp }: WordleView): string {
    if (phase === 'playing') return t('run-over');
    if (phase === 'won') return t('solved', { n: rows.length });
    if (answer !== null) return t('answer-was', { word: upperCase(answer) });
    return t(gaveUp ? 'run-over' : 'out-of-tries');
  }

  /**
   * Enter on an empty row is a double tap. A short row is refused here, without waiting for pending
   * guesses.
   */
  function enter(row: TypedRow): void {
    const { length, rows } = game.view;
    const word = row.wordOf(length);
    if (word === '' || (word.length < length && game.pending.length > 0)) return;
    const action = { type: 'guess', word } as const;
    drafts.shift();
    if (guesses().includes(word)) return;
    sent.push({ action, row, word, played: rows.length });
    game.send(action);
  }

  function press(key: string): boolean {
    const { length, alphabet } = game.view;
    const letter = letterOf(key, alphabet);
    if (isOver() || !(letter || /^(Enter|Backspace|Arrow(Left|Right)| )$/.test(key))) return false;
    if (typingRow() === null) return true;
    const row = firstDraft();
    returned = 0;
    if (effect === 'rejected') effect = null;
    notify('');

    if (key === 'Enter') enter(row);
    else if (key === 'Backspace') row.erase();
    else if (key === 'ArrowLeft') row.moveTo(row.cursor - 1, length);
    else if (key === 'ArrowRight') row.moveTo(row.cursor + 1, length);
    // If a guess is refused, letters typed past its end move to the next row.
    else (row.cursor < length ? row : (drafts.at(-1) ?? row)).type(letter, length);
    return true;
  }

  function takeBack({ rows, phase, length }: WordleView): void {
    const answered = sent.filter(({ action }) => !game.pending.includes(action));
    sent = sent.filter((each) => !answered.includes(each));
    const refused = answered.filter((each) =>
      rows.slice(each.played).every(({ word }) => word !== each.word),
    );
    if (refused.length > 0) drafts = drafts.filter((row) => row.wordOf(length) !== '');
    for (const { row } of refused) drafts.splice(returned++, 0, row);
    if (phase !== 'playing') [drafts, sent] = [[], []];
  }

  function hear(view: WordleView, events: readonly Heard[]): void {
    const told = events as readonly WordleEvent[];
    // Another device's guesses have no event, nor has one whose first answer was lost.
    const untold = view.rows
      .slice(played)
      .filter(({ word }) => !told.some((each) => each.type === 'guessed' && each.word === word))
      .map((row) => ({ type: 'guessed' as const, ...row }));
    played = view.rows.length;
    takeBack(view);
    for (const event of [...untold, ...events]) {
      if (event.type === 'rejected' && !/^(game-over|round-)/.test(event.reason)) {
        effect = 'rejected';
        notify(wordleRejectionText(t, view, event));
      } else if (event.type === 'guessed') {
        effect = 'guessed';
        say(describeRow(t, event));
        say(
          view.phase === 'playing'
            ? t('tries-left', { n: view.attempts - view.rows.length })
            : verdict(view),
        );
      } else if (event.type === 'gave-up') say(verdict(view));
    }
  }

  const blankRow = latest((length: number) => Array<WordleTile>(length).fill(BLANK));
  const marked = latest((rows: WordleView['rows']) =>
    rows.map(({ word, marks }) => marks.map((state, at) => ({ letter: word.charAt(at), state }))),
  );

  function draw(): Omit<WordleSnapshot, keyof Snapshot<WordleView>> {
    const { view } = game;
    const blank = blankRow(view.length);
    const written = (letters: ArrayLike<string>, state: 'typed' | 'pending'): WordleTile[] =>
      blank.map((_, place) => (letters[place] ? { letter: letters[place], state } : BLANK));
    const rows: (readonly WordleTile[])[] = marked(view.rows).slice();
    for (const word of guesses()) rows.push(written(word, 'pending'));
    for (const { letters } of drafts) rows.push(written(letters, 'typed'));
    while (rows.length < view.attempts) rows.push(blank);
    return {
      rows: rows.slice(0, view.attempts),
      row: typingRow(),
      cursor: drafts[0]?.cursor ?? 0,
      keys: view.keys,
      effect,
      verdict: isOver() ? verdict(view) : '',
    };
  }

  return {
    press,
    hear,
    draw,
    introduce() {
      const { length, attempts, rows } = game.view;
      say(t('wordle-intro', { length, n: attempts - rows.length }));
    },
    methods: {
      moveTo: changing((place: number) => {
        if (typingRow() !== null) firstDraft().moveTo(place, game.view.length);
      }),
    },
  };
}

/**
 * A Wordle's board. It takes letters, Enter and Backspace; the left and right arrows, which move the
 * cursor; and a space, which leaves a blank.
 *
 * @param playable - A session, a remote game or an open puzzle.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { wordleController } from '@recreo/core/controllers';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const board = wordleController(createSession(wordle({ words: fiveLetters })), { lang: 'en' });
 * board.subscribe(({ rows, notice }) => console.log(rows[0], notice));
 * for (const key of [...'gatos', 'Enter']) board.press(key);
 * ```
 */
export const wordleController = (
  playable: Playable<WordleAction, WordleView, WordleEvent | Rejected<string>>,
  options: ControllerOptions<WordleControllerKey> = {},
): WordleController =>
  controllerOf(
    playable,
    options,
    { messages: wordleControllerMessages, answers: /^(guessed|gave-up|rejected|item-started)$/ },
    wordlePart,
  );
