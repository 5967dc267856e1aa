import type { Rejected } from '../game.js';
import type { HangmanAction, HangmanEvent, HangmanView } from '../hangman/types.js';
import { upperCase } from '../letters.js';
import type { Playable } from '../session/playable.js';
import type { Translate } from '../text/translator.js';
import {
  controllerOf,
  type Controller,
  type ControllerOptions,
  type Snapshot,
  type Tools,
} from './controller.js';
import { letterOf } from './keys.js';
import { hangmanControllerMessages, type HangmanControllerKey } from './messages.js';

/** The most that a `solve` action may hold. */
const MAX_LENGTH = 200;

/** What to draw of a hangman. */
export interface HangmanSnapshot extends Snapshot<HangmanView> {
  /** What Enter would try: a letter, or with `solve` the whole word. */
  readonly typed: string;
  /** Whether that is the whole word. */
  readonly isWord: boolean;
  /** What is known of each letter that has been tried. */
  readonly keys: Readonly<Record<string, 'hit' | 'miss' | 'pending'>>;
  /** The moves that wait for an answer. */
  readonly pending: readonly HangmanAction[];
  /** The round's name, such as "Round 2 of 5". */
  readonly round: string;
  /** How the round ended, in a sentence, or `''` during play. */
  readonly verdict: string;
}

/** The options of {@link hangmanController}. */
export interface HangmanControllerOptions extends ControllerOptions<HangmanControllerKey> {
  /** Gives what any key should do once the run is over, if anything. */
  readonly afterRun?: (() => (() => void) | undefined) | undefined;
}

/** What {@link hangmanController} gives. */
export interface HangmanController extends Controller<HangmanAction, HangmanSnapshot> {
  /** Takes a key on the screen: it tries the letter at once, or adds it to the whole word. */
  tap(this: void, letter: string): void;
  /** Goes from letters to spelling the whole word, and back. */
  toggleWord(this: void): void;
}

/**
 * A word so far, for a player who cannot see it.
 *
 * @example
 * ```ts
 * import { describeSlots, hangmanControllerMessages } from '@recreo/core/controllers';
 * import { createTranslator } from '@recreo/core/text';
 *
 * describeSlots(createTranslator(hangmanControllerMessages).translate, ['s', null, 'l']);
 * ```
 */
export function describeSlots(
  t: Translate<'space' | 'blank' | 'word-so-far'>,
  slots: HangmanView['slots'],
): string {
  const spoken = slots.map((slot) =>
    slot === ' ' ? t('space') : upperCase(slot ?? '') || t('blank'),
  );
  const n = slots.filter((slot) => slot === null || /\p{L}/u.test(slot)).length;
  return t('word-so-far', { n, slots: spoken.join(', ') });
}

function hangmanPart(
  {
    game,
    t,
    say,
    notify,
    changing,
  }: Tools<HangmanAction, HangmanView, HangmanEvent, HangmanControllerKey>,
  { afterRun }: HangmanControllerOptions,
) {
  let typed = '';
  /** Whether the player has asked to spell the whole word, so that even a first letter is part of it. */
  let isSpelling = false;
  /** The last move, if that was a whole word and is not answered yet. */
  let sentWord: string | null = null;

  const isWord = (): boolean => isSpelling || typed.length > 1;
  const roundName = ({ round, rounds }: HangmanView): string =>
    t(rounds === null ? 'round' : 'round-of', { round, rounds: rounds ?? 0 });

  function verdict({ outcome, phase, history, rounds, gaveUp }: HangmanView): string {
    if (outcome === null || gaveUp) return t('run-over');
    if (outcome !== 'won') return t(outcome === 'skipped' ? 'word-skipped' : `out-of-${outcome}`);
    if (phase !== 'over') return t('round-won');
    return t(history.filter(({ won }) => won).length === rounds ? 'run-won' : 'run-over');
  }

  function write(text: string, spells = isSpelling): void {
    [typed, isSpelling] = [text.slice(0, MAX_LENGTH), spells];
    notify('');
  }

  function send(move: HangmanAction): void {
    write('', false);
    sentWord = move.type === 'solve' ? move.word : null;
    game.send(move);
  }

  /** A word of the wrong length is a typo: it costs nothing, and stays to be corrected. */
  function solve(word: string): void {
    const { slots, alphabet, wrongWords } = game.view;
    const n = slots.filter((slot) => slot === null || letterOf(slot, alphabet)).length;
    if (word.length !== n) notify(t('word-length', { n }));
    else if (wrongWords.some((tried) => tried.replaceAll(' ', '') === word))
      notify(t('word-tried'));
    else send({ type: 'solve', word });
  }

  function confirm(): void {
    if (isWord()) solve(typed);
    // A second Enter is ignored while the move is pending.
    else if (typed || game.pending.length === 0) send({ type: 'guess', letter: typed });
  }

  function toggleWord(): void {
    if (isWord()) {
      write('', false);
      return;
    }
    isSpelling = true;
    notify(t('spell-word'));
  }

  const onward = (): (() => void) | undefined =>
    game.result.over ? afterRun?.() : () => game.send({ type: 'continue' });
  const isGivingUp = (): boolean => game.pending.some(({ type }) => type === 'give-up');

  function press(key: string): boolean {
    const { phase, alphabet, canSolve } = game.view;
    if (phase !== 'playing' || game.result.over) {
      const goOn = onward();
      // Arrows scroll a long list of words.
      if (!goOn || /^(Arrow|Page)/.test(key)) return false;
      goOn();
      return true;
    }
    const letter = letterOf(key, alphabet);
    if (isGivingUp()) return Boolean(letter);
    if (key === 'Enter') confirm();
    else if (letter) write(canSolve ? typed + letter : letter);
    else if (key === 'Backspace' || key === 'Delete') write(typed.slice(0, -1));
    else if (key === 'Escape' && isWord()) toggleWord();
    // A phrase's spaces and signs are on the board already, and may be typed or left out.
    else return canSolve && typed !== '' && key.length === 1;
    return true;
  }

  function introduce(): void {
    const { view } = game;
    say([roundName(view), view.theme, describeSlots(t, view.slots)].filter(Boolean).join('. '));
  }

  /** If a whole word is refused, it is typed in again, unless the player has begun another. */
  function refuse(reason: string): void {
    const isKnown = reason in hangmanControllerMessages;
    notify(t(isKnown ? (reason as HangmanControllerKey) : 'move-failed'));
    if (!isKnown && sentWord && !typed) [typed, isSpelling] = [sentWord, true];
  }

  function hear(view: HangmanView, events: readonly (HangmanEvent | Rejected<string>)[]): void {
    const sayMiss = (tried: string): void =>
      say(`${upperCase(tried)}, ${t('miss')}. ${t('attempts-left', { n: view.attemptsLeft })}`);
    for (const event of events) {
      switch (event.type) {
        case 'hit':
        case 'revealed':
          say(`${upperCase(event.letter)}, ${t('hit')}. ${describeSlots(t, view.slots)}`);
          break;
        case 'miss':
          sayMiss(event.letter);
          break;
        case 'wrong-word':
          sentWord = null;
          sayMiss(event.word);
          break;
        case 'joker-used':
          say(`${t(event.joker)}, ${t(`joker-${view.jokers[event.joker] ?? 'used'}`)}`);
          break;
        case 'round-won':
        case 'round-lost':
        case 'gave-up':
          write('', false);
          sentWord = null;
          say(
            `${verdict(view)} ${view.word ?? ''}. ${t('score')}: ${view.score}. ${onward() ? t('any-key') : ''}`,
          );
          break;
        case 'round-started':
          introduce();
          break;
        case 'rejected':
          // A second key or tap can overtake the answer to the first.
          if (!/^(round-|game-over)/.test(event.reason)) refuse(event.reason);
      }
    }
  }

  function draw(): Omit<HangmanSnapshot, keyof Snapshot<HangmanView>> {
    const { view, pending, result } = game;
    let keys: HangmanSnapshot['keys'] = view.letters;
    for (const move of pending)
      if (move.type === 'guess') keys = { [move.letter]: 'pending', ...keys };
    // A match can end a run that the game itself has not ended.
    const shown: HangmanView = result.over ? { ...view, phase: 'over' } : view;
    return {
      typed,
      isWord: isWord(),
      keys,
      pending,
      round: roundName(view),
      verdict: shown.phase === 'playing' ? '' : verdict(shown),
    };
  }

  const tap = (letter: string): void => {
    if (isWord()) press(letter);
    else if (!isGivingUp()) send({ type: 'guess', letter });
  };
  const methods = { tap: changing(tap), toggleWord: changing(toggleWord) };
  return { press, hear, draw, introduce, methods };
}

/**
 * A hangman's board. A letter is typed, and Enter tries it. With `solve`, more letters spell the whole
 * word. Between rounds, any key goes on.
 *
 * @param playable - A session, a remote game or an open puzzle.
 * @example
 * ```ts
 * import { createSession, hangman } from '@recreo/core';
 * import { hangmanController } from '@recreo/core/controllers';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const board = hangmanController(createSession(hangman({ themes, roundMs: null })));
 * board.subscribe(({ view, announcement }) => console.log(view.slots, announcement));
 * board.tap('a');
 * ```
 */
export const hangmanController = (
  playable: Playable<HangmanAction, HangmanView, HangmanEvent | Rejected<string>>,
  options: HangmanControllerOptions = {},
): HangmanController =>
  controllerOf(
    playable,
    options,
    {
      messages: hangmanControllerMessages,
      answers: /^(hit|miss|solved|wrong-word|joker-used|round-started|rejected)$/,
    },
    (tools) => hangmanPart(tools, options),
  );
