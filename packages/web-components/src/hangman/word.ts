import { describeSlots, letterOf } from '@recreo/core/controllers';
import { upperCase } from '@recreo/core/text';
import { html, type TemplateResult } from 'lit';
import { variables, type Ui } from '../authoring/index.js';
import type { HangmanBoardKey } from './board-messages.js';

type Slots = readonly (string | null)[];

/** For the ends of the lines of a word that no line can hold. The styles show as many as it needs. */
const ARROWS = '↵ '.repeat(8);

const isLetter = (slot: string | null): boolean => slot === null || /\p{L}/u.test(slot);

/** A try at the whole word, which is written over the slots that take a letter. */
export interface Spelling {
  readonly letters: string;
  readonly alphabet: string;
  readonly isPending: boolean;
}

/** For each slot, the letter that is written over it and how that is drawn, if any. */
function writtenOver(slots: Slots, spelling: Spelling): (readonly [string, string] | null)[] {
  const { letters, alphabet, isPending } = spelling;
  let count = 0;
  return slots.map((slot) => {
    // Spaces, signs and the dot of l·l take no letter.
    if (slot !== null && !letterOf(slot, alphabet)) return null;
    const letter = letters[count++];
    if (letter) return [letter, isPending ? 'typed pending' : 'typed'];
    return count === letters.length + 1 ? [slot ?? '', 'next'] : null;
  });
}

/**
 * The word on its dashes, sized so that its longest part fits one line.
 *
 * @param answer - Fills the slots that were never found.
 */
export function word(
  ui: Ui<HangmanBoardKey>,
  slots: Slots,
  answer: string | null = null,
  spelling: Spelling | null = null,
): TemplateResult {
  const spelled = answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const written = spelling ? writtenOver(slots, spelling) : [];
  const parts: TemplateResult[][] = [[]];
  slots.forEach((slot, index) => {
    const known = isLetter(slot) ? (slot === null ? 'hidden' : 'found') : 'sign';
    const [face, kind] = written[index] ?? [slot ?? spelled[index] ?? '', known];
    if (slot !== ' ')
      parts
        .at(-1)
        ?.push(html`<span class="slot ${kind}" part="slot ${kind}">${upperCase(face)}</span>`);
    if (slot === ' ' || slot === '-') parts.push([]);
  });
  const longest = Math.max(...parts.map(({ length }) => length));
  return html`
    <div
      class="word"
      part="word"
      role="img"
      aria-label=${answer ?? describeSlots(ui.t, slots)}
      ${variables({ longest, slots: slots.length })}
    >
      ${parts.map((part) => html`<span data-arrows=${ARROWS}>${part}</span>`)}
    </div>
  `;
}
