import { html, nothing } from 'lit';
import type { Ui } from '../element/board.js';
import type { WordOutcome } from '../element/events.js';
import { clueFor, type ClueOptions } from './clue.js';
import type { ClueKey } from './messages.js';

/**
 * The words that were got, or those missed: on a line each if any has a clue, or else run on.
 *
 * @param ui - The element's.
 * @param words - All that were played.
 * @param won - Whether to list those that were won, or the others.
 * @param options - What the element knows of its words.
 * @example
 * ```ts
 * import { type ClueKey, type Ui, wordList } from '@recreo/web-components/authoring';
 *
 * const got = (ui: Ui<ClueKey>) => wordList(ui, [{ word: 'sol', clue: null, won: true }], true, {});
 * ```
 */
export function wordList(
  { t }: Ui<ClueKey>,
  words: readonly WordOutcome[],
  won: boolean,
  options: ClueOptions,
): unknown {
  const entries = words
    .filter((entry) => entry.won === won)
    .map((entry) => ({ word: entry.word ?? '?', clue: clueFor(entry, options) }));
  if (entries.length === 0) return nothing;
  const lang = options.wordsLang ?? nothing;
  const lines = entries.map(
    ({ word, clue }) => html`
      <li>
        <b lang=${lang}>${word}</b>
        ${clue && html`<bdi lang=${clue.lang ?? nothing}>${clue.text}</bdi>`}
      </li>
    `,
  );
  return html`
    <div class="card words ${won ? 'got' : 'lost'}" part="words">
      <h3>${t(won ? 'words-got' : 'words-missed')} · ${entries.length}</h3>
      ${
        entries.some(({ clue }) => clue)
          ? html`<ul>
              ${lines}
            </ul>`
          : html`<p lang=${lang}>${entries.map(({ word }) => word).join(', ')}</p>`
      }
    </div>
  `;
}
