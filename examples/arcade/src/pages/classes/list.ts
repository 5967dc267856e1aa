import { fold, MAX_CLUE_LENGTH, RecreoError, type Theme } from '@recreo/core';
import { parseWordList, wordleAnswers, type WordList } from '@recreo/core/word-list';
import { errorSentence, warningSentence } from '@recreo/web-components/list-sentences';
import { ALPHABETS, type ClassWord } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import type { LanguageCode } from '../../protocol.js';
import { language, t } from '../language/language.js';
import type { Draft } from './draft.js';

/** What was read of a list, and what its author should know, in their language. */
export interface Reading {
  readonly words: readonly ClassWord[];
  readonly notes: readonly string[];
}

const wordsOf = (themes: readonly Theme[]): ClassWord[] =>
  themes.flatMap(({ name, words, clues = {} }) =>
    words.map((word) => ({
      word,
      theme: name,
      clue: Object.hasOwn(clues, word) ? clues[word] : '',
    })),
  );

const readingOf = ({ themes, warnings }: WordList): Reading => ({
  words: wordsOf(themes),
  notes: warnings.map((warning) => warningSentence(warning, language())),
});

function unread(error: unknown): Reading {
  const sentence = error instanceof RecreoError ? errorSentence(error, language()) : undefined;
  return { words: [], notes: [sentence ?? t('list-unread')] };
}

function readText(text: string, lang: LanguageCode): Reading {
  if (text.trim() === '') return { words: [], notes: [] };
  try {
    return readingOf(parseWordList(text, { alphabet: ALPHABETS[lang] }));
  } catch (error) {
    return unread(error);
  }
}

export async function readFile(file: File, lang: LanguageCode): Promise<Reading> {
  try {
    const bytes = await file.arrayBuffer();
    const { isWorkbook, parseWorkbook } = await import('@recreo/core/workbook');
    const read = isWorkbook(bytes) ? parseWorkbook : parseWordList;
    return readingOf(await read(bytes, { alphabet: ALPHABETS[lang] }));
  } catch (error) {
    return unread(error);
  }
}

/** The word as the draft's game plays it, if it can. */
function playedForm(word: string, { game, lang }: Draft): string | undefined {
  const alphabet = ALPHABETS[lang];
  if (game === 'wordle')
    return wordleAnswers([{ id: '', name: '', words: [word] }], { alphabet }).answers[0];
  const hasLetter = Array.from(fold(word, alphabet)).some((letter) => alphabet.includes(letter));
  return hasLetter && word.length <= CLASSES.wordLength ? word : undefined;
}

/** The words that the race will have. A word that comes twice is played once. */
export function listOf(draft: Draft): Reading {
  const read = draft.words ? { words: draft.words, notes: [] } : readText(draft.text, draft.lang);
  const kept = new Map<string, ClassWord>();
  const leftOut: string[] = [];
  for (const { word: entry, clue = '', theme = '' } of read.words) {
    if (kept.size > CLASSES.words) break;
    const word = playedForm(entry.trim().normalize('NFC'), draft);
    if (word === undefined) leftOut.push(entry);
    else if (!kept.has(word.toLowerCase()))
      kept.set(word.toLowerCase(), {
        word,
        clue: clue.slice(0, MAX_CLUE_LENGTH),
        theme: theme.slice(0, CLASSES.wordLength),
      });
  }
  const notes = [
    kept.size > CLASSES.words && t('first-words', { n: CLASSES.words }),
    leftOut.length > 0 && t('left-out', { game: t(draft.game), words: leftOut.join(', ') }),
    ...read.notes,
  ];
  return {
    words: [...kept.values()].slice(0, CLASSES.words),
    notes: notes.filter((note) => note !== false),
  };
}
