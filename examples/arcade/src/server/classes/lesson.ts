import { MAX_CLUE_LENGTH, RecreoError } from '@recreo/core';
import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import {
  CLASS_OPTIONS,
  type ClassOptions,
  type ClassWord,
  type Lesson,
} from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import { GAMES, LANGUAGES, takesWords } from '../../protocol.js';
import type { TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import { WORDS } from '../words.js';
import { CLASS_GAMES } from './class-games.js';

const text = (max: number) => v.pipe(v.string(), v.normalize('NFC'), v.trim(), v.maxLength(max));

const word = v.object({
  word: text(CLASSES.wordLength),
  clue: v.optional(text(MAX_CLUE_LENGTH)),
  theme: v.optional(text(CLASSES.wordLength)),
});

const options = v.object(
  Object.fromEntries(
    Object.values(CLASS_OPTIONS)
      .flatMap((own) => Object.entries<readonly string[]>(own))
      .map(([name, values]) => [name, v.optional(v.picklist(values))]),
  ),
) as v.GenericSchema<unknown, ClassOptions>;

export const lessonFields = {
  game: v.picklist(GAMES),
  title: v.optional(text(CLASSES.title), ''),
  lang: v.optional(v.picklist(LANGUAGES), 'es'),
  words: v.optional(
    v.pipe(
      v.array(word),
      v.maxLength(CLASSES.words),
      v.check(
        (words) => new Set(words.map((each) => each.word.toLowerCase())).size === words.length,
        'expected each word once',
      ),
    ),
    [],
  ),
  options: v.optional(options, {}),
};

/** Some of the site's own words, each with its meaning for a clue. */
function builtInWords({ game, lang, options }: Lesson): ClassWord[] {
  const { fiveLetters, themes, meanings } = WORDS[lang];
  const all: ClassWord[] =
    game === 'wordle'
      ? fiveLetters.answers.map((word) => ({ word }))
      : themes.flatMap(({ name, words }) => words.map((word) => ({ word, theme: name })));
  const drawn = new Map<string, ClassWord>();
  while (drawn.size < ((game === 'hangman' && Number(options.rounds)) || CLASSES.builtInWords)) {
    const each = all[randomInt(all.length)] as ClassWord;
    drawn.set(each.word.toLowerCase(), { ...each, clue: meanings[each.word] });
  }
  return [...drawn.values()];
}

/** The lesson as it is stored, once its game is known to be able to play it. */
export function checkLesson(lesson: Lesson): Lesson {
  if (!takesWords(lesson.game)) return { ...lesson, words: [] };
  if (lesson.words.length === 0) return { ...lesson, words: builtInWords(lesson) };
  try {
    CLASS_GAMES[lesson.game](lesson, '', null);
  } catch (error) {
    if (!(error instanceof RecreoError)) throw error;
    throw new Refusal('invalid-input', `words: ${error.message}`, 400, { field: 'words' });
  }
  return lesson;
}

/** A class room's `options` are its lesson. */
export const lessonOf = ({ options }: Pick<TableRow, 'options'>): Lesson =>
  JSON.parse(options) as Lesson;
