import type { HangmanAction, HangmanView, Joker, JokerStatus } from '@recreo/core';
import { upperCase } from '@recreo/core/text';
import { html, nothing, type TemplateResult } from 'lit';
import { clueCard, type Clue } from '../clues/clue.js';
import type { Ui } from '../element/board.js';
import { clockText } from '../element/ticker.js';
import { keyboard } from '../input/keyboard.js';
import { icon } from '../look/icon.js';
import type { HangmanBoardKey } from './board-messages.js';
import { entryRow, type Entry } from './entry-row.js';
import { figure, type Drawing } from './figure.js';
import { word, type Spelling } from './word.js';

/** From here on the clock is red, and a screen reader is told. */
export const HURRY_SECONDS = 10;

const JOKER_ICONS: Record<Joker, string> = {
  'extra-time': 'M12 22a8 8 0 1 0 0-16 8 8 0 0 0 0 16M9 2h6M12 11v6M9 14h6',
  reveal: 'M2 12q10-14 20 0-10 14-20 0M12 14.5a2.5 2.5 0 1 0-.1 0',
  'double-time': 'M3 9l7 8M10 9l-7 8M14 9c0-5 8-4 6.5 1L14 18h7',
};

export interface Moves extends Entry {
  readonly pending: readonly HangmanAction[];
  /** What a key of the keyboard on screen does. */
  readonly tap: (letter: string) => void;
  readonly useJoker: (joker: Joker) => void;
}

export const roundName = ({ t }: Ui<HangmanBoardKey>, { round, rounds }: HangmanView): string =>
  t(rounds === null ? 'round' : 'round-of', { round, rounds: rounds ?? 0 });

function jokerButton(
  { t }: Ui<HangmanBoardKey>,
  joker: Joker,
  status: JokerStatus,
  { useJoker, pending }: Moves,
): TemplateResult {
  const isPending = pending.some((move) => move.type === 'joker' && move.joker === joker);
  return html`
    <button
      class="joker ${status} ${isPending ? 'pending' : ''}"
      part="joker ${status}"
      title=${t(`${joker}-rule`)}
      aria-label="${t(joker)}, ${t(`joker-${status}`)}"
      aria-disabled=${status === 'ready' ? 'false' : 'true'}
      @click=${() => status === 'ready' && useJoker(joker)}
    >
      ${icon(JOKER_ICONS[joker])}<small>${t(status === 'ready' ? joker : `joker-${status}`)}</small>
    </button>
  `;
}

/** The whole word that is being typed, or else the one that is on its way. */
function spellingOf({ alphabet }: HangmanView, { typed, isWord, pending }: Moves): Spelling | null {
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

/** @param seconds - The time left, or `null` without a clock. */
export function gameScreen(
  ui: Ui<HangmanBoardKey>,
  view: HangmanView,
  seconds: number | null,
  { drawing, clue }: { readonly drawing: Drawing; readonly clue: Clue | null },
  moves: Moves,
): TemplateResult {
  const { t } = ui;
  const { attempts, attemptsLeft, letters } = view;
  const jokers = Object.entries(view.jokers) as [Joker, JokerStatus][];
  // On a phone the box would bring up a keyboard over the one on screen, so it waits for a tap.
  const hasKeyboard = matchMedia('(pointer: fine)').matches;
  const mark = (letter: string): [name: string, label: string] | undefined => {
    if (letters[letter]) return [letters[letter], t(letters[letter])];
    const isPending = moves.pending.some((move) => move.type === 'guess' && move.letter === letter);
    return isPending ? ['pending', t('sending')] : undefined;
  };

  return html`
    <section
      class="screen round"
      tabindex=${hasKeyboard ? nothing : -1}
      aria-label=${roundName(ui, view)}
      ?data-focus=${!hasKeyboard}
    >
      <header class="bar">
        <dl class="corner ${(seconds ?? Infinity) <= HURRY_SECONDS ? 'hurry' : ''}" part="time">
          <dt>${t('time')}</dt>
          <dd>${seconds === null ? '∞' : clockText(seconds)}</dd>
        </dl>
        <div class="jokers" role="group" aria-label=${t('jokers')}>
          ${jokers.map(([joker, status]) => jokerButton(ui, joker, status, moves))}
        </div>
        <dl class="corner" part="score">
          <dt>${t('score')}</dt>
          <dd>${view.score}</dd>
        </dl>
      </header>
      <h2 class="theme" part="theme">
        <span class="muted">${roundName(ui, view)}</span> ${view.theme || nothing}
      </h2>
      <div class="scene">
        ${figure(drawing, 1 - attemptsLeft / attempts)}
        <p class="muted">${t('attempts-left', { n: attemptsLeft })}</p>
        ${wrongWordsLine(ui, view)}
      </div>
      ${clueCard(ui, clue)} ${word(ui, view.slots, null, spellingOf(view, moves))}
      ${entryRow(ui, view, moves, hasKeyboard)}
      ${keyboard({
        name: t('keyboard'),
        alphabet: view.alphabet,
        mark,
        press: moves.tap,
      })}
    </section>
  `;
}
