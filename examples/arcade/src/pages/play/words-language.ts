import { html, type TemplateResult } from 'lit';
import { LANGUAGES, type LanguageCode } from '../../protocol.js';
import { language, LANGUAGE_NAMES, t } from '../language/language.js';
import { redraw } from '../page.js';
import { playersStorage } from './preferences.js';

const KEY = 'words-lang';

/** The choice, where storage is blocked. */
let unstored: string | undefined;

/** The language of the words in a new game: the one that the player has chosen, or else the page's. */
export function wordsLanguage(): LanguageCode {
  let chosen: string | null | undefined = unstored;
  try {
    chosen ??= playersStorage().getItem(KEY);
  } catch {
    // Storage is blocked, and nothing has been chosen in this page.
  }
  return LANGUAGES.find((code) => code === chosen) ?? language();
}

function choose({ target }: Event): void {
  const { value } = target as HTMLSelectElement;
  try {
    playersStorage().setItem(KEY, value);
  } catch {
    unstored = value;
  }
  redraw();
}

export const wordsLanguageField = (): TemplateResult => html`
  <label class="row centred">
    ${t('words-language')}
    <select @change=${choose}>
      ${LANGUAGES.map((code) => html`<option value=${code} lang=${code} .selected=${code === wordsLanguage()}>${LANGUAGE_NAMES[code]}</option>`)}
    </select>
  </label>
`;
