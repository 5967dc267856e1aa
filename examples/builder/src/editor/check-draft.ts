import { parseWordList } from '@recreo/core/word-list';
import { ALPHABETS, takesWords, type Design, type Row } from '../design.js';
import { linkIn } from '../link.js';
import { orUndefined } from '../or-undefined.js';
import { checkRows, type CheckedRows } from './check-rows.js';
import { designOf, type Draft } from './draft.js';
import { hasList, tidyRow } from './rows.js';

/** A draft's rows as its game reads them, and the game that it makes. */
export interface CheckedDraft extends CheckedRows {
  /** The draft with what is in the box after its rows, so that the game follows the typing. */
  readonly whole: Draft;
  /** `null` while there is no game to give out. */
  readonly design: Design | null;
  /** Whether the box holds what cannot be read unaided. No game is made then, since it would lack those words. */
  readonly isTyped: boolean;
  /** Set while a long list is being checked. The rest is then that of the list before. */
  readonly isPending?: true;
}

/** The rows in the box, if they can be read with no question. */
function typedRows({ typed, wordsLang }: Draft): Row[] {
  const rows: Row[] = [];
  const options = {
    alphabet: ALPHABETS[wordsLang],
    onEntry: (row: Row) => rows.push(tidyRow(row)),
  };
  return !linkIn(typed) && orUndefined(() => parseWordList(typed, options)) ? rows : [];
}

export function checkDraft(draft: Draft): CheckedDraft {
  const hasTyped = takesWords(draft.game) && draft.typed.trim() !== '';
  const typed = hasTyped ? typedRows(draft) : [];
  const whole = { ...draft, rows: [...draft.rows, ...typed] };
  const checked = checkRows(whole);
  const isTyped = hasTyped && typed.length === 0;
  const isEmpty = hasList(whole) && checked.playable.length === 0;
  const design = isTyped || isEmpty ? null : designOf(whole, checked.playable);
  return { ...checked, whole, design, isTyped };
}
