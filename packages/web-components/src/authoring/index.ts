/**
 * The kit that the built-in elements are made with, for your own game's. It defines no tag, and holds
 * no built-in game or word.
 *
 * @module @recreo/web-components/authoring
 */
export { defineGameElement } from './define-element.js';
export { defineWordGameElement } from './define-word-element.js';
export * from './public-types.js';
export type * from './types.js';

// A description and its board.
export { letterOf } from '@recreo/core/controllers';
export type { Board, BoardGame, Ui } from '../element/board.js';
export {
  reached,
  type BoardOptions,
  type GameDescription,
  type ProgressWords,
} from '../element/description.js';
export type { Catalogue, LanguageHost, Translate } from '../language/language.js';

// An element as a class of your own.
export { asJson, asLimit, asList, asNumber, asText, differs } from '../element/attributes.js';
export { checkChoice, checkOption } from '../element/check-option.js';
export { define } from '../element/define.js';
export type { RecordsProperty } from '../element/external-records.js';
export { inSlices } from '../element/in-slices.js';
export { Lifecycle, type Hooks } from '../element/lifecycle.js';
export { Part } from '../element/part.js';
export { SessionHolder } from '../element/session-holder.js';
export { baseStyles } from '../look/styles.js';
export { openStored } from '../storage/element-storage.js';

// Words, clues and exercises.
export {
  ClueAnnouncer,
  clueCard,
  clueFor,
  describeClue,
  type Clue,
  type ClueOptions,
} from '../clues/clue.js';
export { clueMessages, type ClueKey } from '../clues/messages.js';
export { clueOptions } from '../clues/options.js';
export { clueStyles } from '../clues/styles.js';
export { wordList } from '../clues/word-list.js';
export { describeExercise, exerciseScreen, type ExerciseActions } from '../exercise/end-screen.js';
export type { ExerciseKey } from '../exercise/messages.js';
export { exerciseStyles } from '../exercise/styles.js';
export { alphabetOf, type WordsLang } from '../words/language.js';
export type { ListKey } from '../words/list-catalogue.js';
export { fixedList, nameList } from '../words/list-place.js';
export type { LanguageWords, Meanings } from '../words/offers.js';
export { OwnWords, type WordsSource } from '../words/own-words.js';

// Screens and controls.
export { giveUpButton, giveUpScreen, waitingScreen } from '../element/common-screens.js';
export { clockText } from '../element/ticker.js';
export { selectAll, submitButton, typingField } from '../input/fields.js';
export { keyboardStyles } from '../input/key-mark-styles.js';
export { plainKeyboardStyles } from '../input/keyboard-styles.js';
export { keyboard, type KeyboardOptions } from '../input/keyboard.js';
export {
  backBar,
  backButton,
  button,
  choice,
  figures,
  heading,
  iconButton,
  page,
} from '../look/controls.js';
export { CROSS, ERASE, icon } from '../look/icon.js';
export { signed } from '../look/signed.js';
export { onElement, variables } from '../look/variables.js';
