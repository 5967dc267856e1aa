import { takesWords, type Design } from '../design.js';
import { checkRows, type CheckedRows } from './check-rows.js';
import { designOf, type Draft } from './draft.js';
import { rowsIn } from './read-list.js';
import { hasList } from './rows.js';

/** A draft's rows as its game reads them, and the game that it makes. */
export interface CheckedDraft extends CheckedRows {
  /** The draft with what is in the box after its rows, so that the game follows the typing. */
  readonly whole: Draft;
  /** `null` while there is no game to give out. */
  readonly design: Design | null;
  /** Whether the box holds what cannot be read unaided. No game is made then, since it would lack those words. */
  readonly isTyped: boolean;
}

export function checkDraft(draft: Draft): CheckedDraft {
  const hasTyped = takesWords(draft.game) && draft.typed.trim() !== '';
  const typed = hasTyped ? rowsIn(draft.typed, draft.wordsLang) : [];
  const whole = { ...draft, rows: [...draft.rows, ...typed] };
  const checked = checkRows(whole);
  const isTyped = hasTyped && typed.length === 0;
  const isEmpty = hasList(whole) && checked.playable.length === 0;
  const design = isTyped || isEmpty ? null : designOf(whole, checked.playable);
  return { ...checked, whole, design, isTyped };
}
