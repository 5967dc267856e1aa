import type { HangmanView, Joker, JokerStatus } from '@recreo/core';
import type { HangmanController, HangmanSnapshot } from '@recreo/core/controllers';
import { upperCase } from '@recreo/core/text';
import { html, nothing, type TemplateResult } from 'lit';
import {
  button,
  clockText,
  clueCard,
  clueFor,
  CROSS,
  ERASE,
  figures,
  heading,
  icon,
  iconButton,
  keyboard,
  signed,
  wordList,
  type Clue,
  type ClueOptions,
  type Ui,
} from '../authoring/index.js';
import type { HangmanBoardKey } from './board-messages.js';
import { figure, type Drawing } from './figure.js';
import { word, type Spelling } from './word.js';

/** From here on the clock is red, and a screen reader is told. */
export const HURRY_SECONDS = 10;

export const JOKER_ICONS: Record<Joker, string> = {
  'extra-time': 'M12 22a8 8 0 1 0 0-16 8 8 0 0 0 0 16M9 2h6M12 11v6M9 14h6',
  reveal: 'M2 12q10-14 20 0-10 14-20 0M12 14.5a2.5 2.5 0 1 0-.1 0',
  'double-time': 'M3 9l7 8M10 9l-7 8M14 9c0-5 8-4 6.5 1L14 18h7',
};

/** A joker that cannot be used says what it is for. */
function jokerButton(
  { t, announcer }: Ui<HangmanBoardKey>,
  joker: Joker,
  status: JokerStatus,
  board: HangmanController,
): TemplateResult {
  const { pending } = board.getSnapshot();
  const use = (): void => {
    if (status === 'ready') board.send({ type: 'joker', joker });
    else announcer.notify(`${t(joker)}, ${t(`joker-${status}`)}. ${t(`${joker}-rule`)}`);
  };
  const isPending = pending.some((move) => move.type === 'joker' && move.joker === joker);
  return html`
    <button
      class="joker ${status} ${isPending ? 'pending' : ''}"
      part="joker ${status}"
      title=${t(`${joker}-rule`)}
      aria-label="${t(joker)}, ${t(`joker-${status}`)}"
      aria-disabled=${status === 'ready' ? 'false' : 'true'}
      @click=${use}
    >
      ${icon(JOKER_ICONS[joker])}<small>${t(status === 'ready' ? joker : `joker-${status}`)}</small>
    </button>
  `;
}

/** The whole word that is being typed, or else the one that is on its way. */
function spellingOf({
  view: { alphabet },
  typed,
  isWord,
  pending,
}: HangmanSnapshot): Spelling | null {
  if (isWord) return { letters: typed, alphabet, isPending: false };
  const sent = pending.findLast((move) => move.type === 'solve');
  return sent ? { letters: sent.word, alphabet, isPending: true } : null;
}

/** The latest comes first, as the line may have no room for them all. */
function wrongWordsLine({ t }: Ui<HangmanBoardKey>, { wrongWords }: HangmanView): unknown {
  if (wrongWords.length === 0) return nothing;
  const words = wrongWords.toReversed().map((word) => html`<s>${upperCase(word)}</s> `);
  return html`<p class="tried" part="wrong-words">
    <span class="unseen">${t('words-missed')}:</span> ${words}
  </p>`;
}

interface Look {
  readonly drawing: Drawing;
  readonly clue: Clue | null;
  readonly isOneWord: boolean;
  /** The element's own buttons, which stand beside the box. */
  readonly controls: unknown;
}

/** @param seconds - The time left, or `null` without a clock. */
export function roundScreen(
  ui: Ui<HangmanBoardKey>,
  board: HangmanController,
  seconds: number | null,
  { drawing, clue, isOneWord, controls }: Look,
): TemplateResult {
  const snapshot = board.getSnapshot();
  const { view, keys, round } = snapshot;
  const { t } = ui;
  const { attempts, attemptsLeft } = view;
  const jokers = Object.entries(view.jokers) as [Joker, JokerStatus][];
  // On a phone the box would bring up a keyboard over the one on screen, so it waits for a tap.
  const hasKeyboard = matchMedia('(pointer: fine)').matches;
  const mark = (letter: string): [name: string, label: string] | undefined =>
    keys[letter] && [keys[letter], t(keys[letter] === 'pending' ? 'sending' : keys[letter])];

  return html`
    <section
      class="screen round"
      tabindex=${hasKeyboard ? nothing : -1}
      aria-label=${round}
      ?data-focus=${!hasKeyboard}
    >
      <header class="bar">
        <dl class="corner ${(seconds ?? Infinity) <= HURRY_SECONDS ? 'hurry' : ''}" part="time">
          <dt>${t('time')}</dt>
          <dd>${seconds === null ? '∞' : clockText(seconds)}</dd>
        </dl>
        <div class="jokers" role="group" aria-label=${t('jokers')}>
          ${jokers.map(([joker, status]) => jokerButton(ui, joker, status, board))}
        </div>
        <dl class="corner" part="score">
          <dt>${t('score')}</dt>
          <dd>${view.score}</dd>
        </dl>
      </header>
      <h2 class="theme" part="theme" ?hidden=${isOneWord && !view.theme}>
        <span class="muted" ?hidden=${isOneWord}>${round}</span> ${view.theme || nothing}
      </h2>
      <div class="scene">
        ${figure(drawing, 1 - attemptsLeft / attempts)}
        <p class="muted">${t('attempts-left', { n: attemptsLeft })}</p>
        ${wrongWordsLine(ui, view)}
      </div>
      ${clueCard(ui, clue)} ${word(ui, view.slots, null, spellingOf(snapshot))}
      ${entryRow(ui, board, controls, hasKeyboard)}
      ${keyboard({
        name: t('keyboard'),
        alphabet: view.alphabet,
        mark,
        press: board.tap,
      })}
    </section>
  `;
}

/**
 * The box in which a letter or the whole word is typed, and its buttons. A phone's own keyboard
 * would correct a word and cover its slots, so a game with `solve` keeps to the one on screen.
 */
function entryRow(
  { t, refocus }: Ui<HangmanBoardKey>,
  board: HangmanController,
  controls: unknown,
  takesFocus: boolean,
): TemplateResult {
  const { view, typed, isWord } = board.getSnapshot();
  const { canSolve } = view;
  const toggleWord = (): void => {
    board.toggleWord();
    refocus();
  };
  const others = isWord
    ? html`${iconButton(t('erase-letter'), ERASE, () => board.press('Backspace'))}
      ${iconButton(t('back-to-letters'), CROSS, toggleWord)}`
    : html`${canSolve ? button(t('solve'), toggleWord) : nothing} ${controls}`;
  return html`
    <div class="row entry ${canSolve ? 'solvable' : ''}">
      <input
        class="letter ${isWord ? 'whole' : ''}"
        part="letter"
        aria-label=${t(isWord ? 'whole-word' : 'letter')}
        placeholder=${isWord ? '…' : '?'}
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="send"
        inputmode=${canSolve ? 'none' : nothing}
        ?data-focus=${takesFocus}
        data-typing=${upperCase(typed)}
        .value=${upperCase(typed)}
      />
      ${button(t('try-letter'), () => board.press('Enter'), { primary: isWord })} ${others}
    </div>
  `;
}

/**
 * A round won or lost, and at the end of a finite run its words.
 *
 * @param goOn - What a tap anywhere does, if the screen leads on.
 * @param buttons - The element's: Play again and Menu after a run, and Give up between rounds.
 */
export function roundEndScreen(
  ui: Ui<HangmanBoardKey>,
  { view, over: isOver, verdict }: HangmanSnapshot,
  { drawing, ...clues }: ClueOptions & { readonly drawing: Drawing },
  goOn: (() => void) | null,
  buttons: unknown,
): TemplateResult {
  const { t } = ui;
  const { history, outcome } = view;
  const listsWords = isOver && history.length > 1;
  const picture =
    outcome === 'won'
      ? html`<svg class="figure star" viewBox="0 0 120 120" aria-hidden="true">
          <path d="M60 12l14 31 34 4-25 23 7 34-30-17-30 17 7-34-25-23 34-4z" />
        </svg>`
      : figure(drawing, 1 - view.attemptsLeft / view.attempts);

  return html`
    <section
      class="screen centred paper ended"
      part="result"
      data-screen=${isOver ? 'over' : view.phase}
      @click=${goOn}
    >
      ${listsWords ? nothing : picture} ${heading(verdict)} ${word(ui, view.slots, view.word)}
      ${listsWords ? nothing : clueCard(ui, clueFor(view, clues))}
      ${
        isOver
          ? figures([t('final-score'), view.score])
          : figures(
              [t('this-round'), signed(view.roundScore - view.timeBonus)],
              [t('time-bonus'), signed(view.timeBonus)],
              [t('total'), view.score],
            )
      }
      ${listsWords ? [true, false].map((won) => wordList(ui, history, won, clues)) : nothing}
      ${
        goOn
          ? html`
              <button class="button primary" part="button primary">${t('continue')}</button>
              <p class="muted any-key">${t('any-key')}</p>
            `
          : buttons
      }
      ${isOver ? nothing : html`<div class="aside" @click=${(event: Event) => event.stopPropagation()}>${buttons}</div>`}
    </section>
  `;
}
