import {
  blankDesign,
  fieldsOf,
  knownOptions,
  languageOf,
  parseDesign,
  takesWords,
  textOf,
  type Design,
  type GameName,
  type Language,
  type Row,
} from '../design.js';
import { optionsInEffect } from './options.js';

/** All that a teacher has entered. Changing the game keeps the words, and each game's own options. */
export interface Draft extends Omit<Design, 'options'> {
  /** What is in the box for a list, and not yet in the table. */
  readonly typed: string;
  readonly wordsLang: Language;
  /** What hangman shows for the words that have no theme. */
  readonly theme: string;
  readonly options: Readonly<Record<GameName, Design['options']>>;
}

/** A teacher's own list is an exercise with a mark, unless they choose otherwise. */
export const blankDraft = (language: Language): Draft => ({
  ...blankDesign('hangman', language),
  typed: '',
  wordsLang: language,
  theme: '',
  options: {
    hangman: { draw: 'every-word' },
    wordle: { draw: 'every-word' },
    memory: { levels: '10' },
  },
});

/** The draft from which a game was made. */
export function draftOf(design: Design): Draft {
  const blank = blankDraft(design.language);
  const { 'words-lang': wordsLang, theme = '', ...options } = design.options;
  return {
    ...blank,
    ...design,
    wordsLang: languageOf(wordsLang),
    theme,
    options: { ...blank.options, [design.game]: options },
  };
}

/** @param rows - Those of the draft's rows that its game can play. */
export function designOf(draft: Draft, rows: readonly Row[]): Design {
  const { game, language, title, instructions, wordsLang, theme, colors, passMark } = draft;
  const isOwn = rows.length > 0;
  const options = {
    ...optionsInEffect(draft),
    ...(takesWords(game) && wordsLang !== 'es' && { 'words-lang': wordsLang }),
    ...(isOwn && game === 'hangman' && theme.trim() && { theme }),
  };
  return { game, language, title, instructions, rows, options, colors, passMark };
}

/** A stored draft. A damaged field goes back to its default, so that it does not cost the rest. */
export function parseDraft(json: unknown): Draft | null {
  const design = parseDesign(json);
  const { typed, wordsLang, theme, options } = fieldsOf(json);
  const optionsOf = (game: GameName): Design['options'] =>
    knownOptions(game, fieldsOf(options)[game]);
  return (
    design && {
      ...design,
      typed: textOf(typed),
      wordsLang: languageOf(wordsLang),
      theme: textOf(theme),
      options: {
        hangman: optionsOf('hangman'),
        wordle: optionsOf('wordle'),
        memory: optionsOf('memory'),
      },
    }
  );
}

/** The same drafts give the same text, in whatever order their fields were set. */
export const draftJson = (draft: Draft): string => JSON.stringify(parseDraft(draft));

export const isUntouched = (draft: Draft): boolean =>
  draft.rows.length === 0 && draftJson(draft) === draftJson(blankDraft(draft.language));
