import * as text from '@recreo/core/text';
import type { Catalogue } from '@recreo/core/text';
import { RecreoHangman, RecreoMatch, RecreoMemory, RecreoWordle } from '@recreo/web-components';
import { RecreoKeyboard } from '@recreo/web-components/keyboard';
import * as textOnly from '../../../packages/core/src/text/messages.js';
import { listMessages } from '../../../packages/web-components/src/words/list-catalogue.js';

/** No package exports its catalogues, so this asks each element for the one that it speaks from. */
function catalogueOf(Element: new () => object): Catalogue<string> {
  const { language } = new Element() as { language?: { catalogue?: Catalogue<string> } };
  if (!language?.catalogue) throw new Error(`${Element.name} has no language.catalogue.`);
  return language.catalogue;
}

const inBothTexts = {
  ...text.sharedMessages,
  ...text.sharedClueMessages,
  ...textOnly.textMessages,
};

export const CATALOGUES = {
  lists: listMessages,
  hangman: catalogueOf(RecreoHangman),
  wordle: catalogueOf(RecreoWordle),
  memory: catalogueOf(RecreoMemory),
  match: catalogueOf(RecreoMatch),
  keyboard: catalogueOf(RecreoKeyboard),
  hangmanText: {
    ...inBothTexts,
    ...text.sharedHangmanMessages,
    ...textOnly.hangmanTextMessages,
    'answer-was': text.sharedWordleMessages['answer-was'],
  },
  wordleText: { ...inBothTexts, ...text.sharedWordleMessages, ...textOnly.wordleTextMessages },
};
