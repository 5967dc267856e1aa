import { html, nothing } from 'lit';
import type { Ui } from '../element/board.js';
import type { ClueKey } from './messages.js';

/** A page's clue, or the meaning of a built-in word. */
export interface Clue {
  /** Which of the two it is. */
  readonly kind: 'clue' | 'meaning';
  /** Plain text. */
  readonly text: string;
  /** The language of the text, if it is known. */
  readonly lang: string | undefined;
}

/** What an element tells a board about its words. */
export interface ClueOptions {
  /** The element's `words-lang`. */
  readonly wordsLang?: string | undefined;
  /** What a view's own clue is. A server sends a word's meaning in that place too. */
  readonly kind?: Clue['kind'];
  /** Finds a word's meaning, if the page has loaded the meanings. */
  readonly meaningOf?: ((word: string) => string | undefined) | undefined;
}

/** The most characters of a clue in large type, and in ordinary type. Longer ones are set small. */
const SHORT = 40;
const MEDIUM = 130;

/**
 * A word's own clue, or else its meaning.
 *
 * @param entry - Its `word` is `null` until it is revealed, so no meaning can give it away.
 * @param options - What the element knows of its words.
 * @example
 * ```ts
 * import { clueFor } from '@recreo/web-components/authoring';
 *
 * clueFor({ clue: 'cat', word: null }, { wordsLang: 'es' });
 * ```
 */
export function clueFor(
  entry: { readonly clue: string | null; readonly word: string | null },
  { wordsLang, kind = 'clue', meaningOf }: ClueOptions,
): Clue | null {
  if (entry.clue) return { kind, text: entry.clue, lang: wordsLang };
  const text = entry.word && meaningOf?.(entry.word);
  return text ? { kind: 'meaning', text, lang: wordsLang ?? 'es' } : null;
}

/**
 * For screen readers. It is empty without a clue.
 *
 * @param ui - The element's.
 * @param clue - What {@link clueFor} gave.
 * @example
 * ```ts
 * import { clueFor, type ClueKey, describeClue, type Ui } from '@recreo/web-components/authoring';
 *
 * const line = (ui: Ui<ClueKey>) => describeClue(ui, clueFor({ clue: 'cat', word: null }, {}));
 * ```
 */
export const describeClue = ({ t }: Ui<ClueKey>, clue: Clue | null): string =>
  clue ? `${t(clue.kind)}: ${clue.text}` : '';

/** Says a word's clue once, so that the end of a word does not repeat what its start said. */
export class ClueAnnouncer {
  private said = '';

  constructor(private readonly ui: Ui<ClueKey>) {}

  /** Announces a clue. */
  say(clue: Clue | null): void {
    this.said = describeClue(this.ui, clue);
    if (this.said) this.ui.announcer.say(this.said);
  }

  /** Announces a clue, unless it is the one announced last. */
  sayIfNew(clue: Clue | null): void {
    if (describeClue(this.ui, clue) !== this.said) this.say(clue);
  }
}

/**
 * Where there is no room for all of it, it scrolls, so the keyboard must be able to reach it.
 *
 * @param ui - The element's.
 * @param clue - With `null`, nothing is drawn.
 * @example
 * ```ts
 * import { clueCard, clueFor, type ClueKey, type Ui } from '@recreo/web-components/authoring';
 *
 * const card = (ui: Ui<ClueKey>) => clueCard(ui, clueFor({ clue: 'cat', word: null }, {}));
 * ```
 */
export function clueCard({ t }: Ui<ClueKey>, clue: Clue | null): unknown {
  if (!clue) return nothing;
  const { kind, text, lang } = clue;
  const size = text.length <= SHORT ? 'short' : text.length <= MEDIUM ? 'medium' : 'long';
  return html`
    <p
      class="clue ${size}"
      part=${kind === 'clue' ? 'clue' : 'clue meaning'}
      role="note"
      aria-label=${t(kind)}
      tabindex=${size === 'short' ? nothing : 0}
    >
      <bdi lang=${lang ?? nothing}>${text}</bdi>
    </p>
  `;
}
