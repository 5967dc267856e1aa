// What the element's options make of a Wordle in the page.
import {
  digest,
  fold,
  wordle,
  type WordleAction,
  type WordleEvent,
  type WordleGame,
  type WordleMode,
  type WordleOptions,
  type WordleView,
} from '@recreo/core';
import type { ListName, LocalData } from '@recreo/core/local';
import { wordleGrading, type Deal, type Puzzle } from '@recreo/core/puzzles';
import type { GuessReview } from '@recreo/core/solver';
import { checkChoice, checkOption, fixedList, nameList } from '../authoring/index.js';
import type { PageSetup } from '../authoring/puzzles.js';
import { oldListName, upgraded } from './migrations.js';
import type { Solvers } from './solver.js';
import { isWordleWords, type Settings, type Vocabulary } from './vocabulary.js';

export function checkSettings({ puzzle, dictionary, clueAt, draw, daily, answer }: Settings): void {
  checkChoice('dictionary', dictionary, ['none']);
  checkChoice('clueAt', clueAt, ['start', 'end']);
  checkChoice('draw', draw, ['every-word']);
  const isOneWord = daily || (answer ?? puzzle) !== undefined;
  checkOption(!draw || !isOneWord, 'draw', 'none beside daily, puzzle or answer', draw);
}

export const rulesOf = (
  settings: Settings,
  { alphabet }: Vocabulary,
): Pick<WordleOptions, 'attempts' | 'accents' | 'alphabet'> => ({
  attempts: settings.attempts,
  accents: settings.accents,
  alphabet,
});

export function setupOf(
  settings: Settings,
  vocabulary: Vocabulary,
  solvers: Solvers | undefined,
  isChallenge: boolean,
): Omit<PageSetup, 'list'> {
  const { answer, mode, seed, draw, words, src } = settings;
  const { answers, dailies, clues = {} } = vocabulary;
  const rules = rulesOf(settings, vocabulary);

  /** A list may have words of several lengths, and each takes the dictionary of its own. */
  function game({ word, clue, mode }: Omit<Deal<WordleMode>, 'seed'>): WordleGame {
    const listed = Object.hasOwn(clues, word) ? clues[word] : undefined;
    const shown = clue ?? (isChallenge ? undefined : listed);
    // A calendar's note is for after the game, as it is on a server, so it may well name its word.
    const { clueAt = clue ? 'end' : 'start' } = isChallenge
      ? { clueAt: 'start' as const }
      : settings;
    const ofLength = vocabulary.wordsOf(fold(word, rules.alphabet).length);
    return wordle({
      ...rules,
      words: { ...ofLength, clues: { [word]: shown ?? '' } },
      answer: word,
      mode,
      clueAt,
    });
  }

  const puzzle: Puzzle<WordleAction, WordleView, WordleEvent, WordleMode, GuessReview> = {
    ...wordleGrading,
    words: answers,
    game,
    ...(solvers && {
      review: (view) => solvers.forGame(view, view.answer).reviewing(view.rows),
      canReview: (view) => view.rows.length > 0 && solvers.knows(view),
    }),
  };
  return {
    puzzle,
    rules,
    dailies,
    answer,
    mode,
    seed,
    isExercise: draw !== undefined,
    hasOwnWords: (words ?? src) !== undefined,
    triesOfLoss: ({ rows }: WordleView) => rows.length,
    upgrade: (old, exercise) => upgraded(old, exercise, game),
  };
}

/**
 * A number that an editor gives to `answer`, or that counts from another `epoch`, is another puzzle
 * than the day with that number, so each has a name of its own.
 */
export function listOf(
  host: Settings & Element,
  data: LocalData,
  { answers, lang }: Vocabulary,
  isReplacement: boolean,
): ListName {
  const { words, src, answer, epoch } = host;
  const length = isWordleWords(words) ? words.answers[0]?.normalize('NFC').length : undefined;
  const variant = { length, isEditors: answer === undefined ? undefined : true, epoch };
  if ((words ?? src) !== undefined)
    return nameList(host, data, answers, {
      variant,
      isReplacement,
      earlier: [oldListName(host, variant)],
    });
  if (lang !== 'es' && answer === undefined) return fixedList(digest([lang, epoch]).slice(0, 12));
  return fixedList((answer ?? epoch) === undefined ? 'spanish' : digest(variant).slice(0, 12));
}
