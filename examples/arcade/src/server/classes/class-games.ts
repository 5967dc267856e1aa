import { hangman, memory, memoryLevels, type Theme } from '@recreo/core';
import { secureRng as rng } from '@recreo/core/server';
import { ALPHABETS, type Lesson, type WordsProgress } from '../../class-protocol.js';
import type { GameName } from '../../protocol.js';
import type { AnyGame } from './pupil-game.js';
import { wordleSeries } from './wordle-series.js';

/** A game as a class races it. None has a time limit, so a lost connection costs no word. */
export interface ClassGame {
  readonly game: AnyGame;
  /** How many words or levels there are. */
  readonly steps: number;
  /** The words or levels that one pupil has finished. It has the missed words too. */
  finished(state: unknown): WordsProgress['history'];
}

const throughWords = (game: AnyGame, { words }: Lesson): ClassGame => ({
  game,
  steps: words.length,
  finished: (state) => (game.view(state) as WordsProgress).history,
});

const themesOf = ({ words }: Lesson): Theme[] =>
  words.map(({ word, clue = '', theme = '' }) => ({
    id: word,
    name: theme,
    words: [word],
    clues: { [word]: clue },
  }));

/** Each throws a `RecreoError` for a word that its game cannot play. */
export const CLASS_GAMES: Record<GameName, (lesson: Lesson) => ClassGame> = {
  hangman: (lesson) =>
    throughWords(
      hangman({
        themes: themesOf(lesson),
        alphabet: ALPHABETS[lesson.lang],
        draw: 'every-word',
        continueOnLoss: true,
        solve: true,
        roundMs: null,
        jokers: [],
        rng,
      }),
      lesson,
    ),
  wordle(lesson) {
    const { words, lang, options } = lesson;
    const rules = { alphabet: ALPHABETS[lang], attempts: Number(options.attempts ?? 6) };
    return throughWords(wordleSeries(words, rules), lesson);
  },
  memory({ options: { look, mode, 'max-errors': errors = '5' } }) {
    const maxErrors = errors === 'none' ? null : Number(errors);
    const game: AnyGame = memory({ look, mode, maxErrors, rng });
    return {
      game,
      steps: memoryLevels.length,
      finished: (state) =>
        Array.from({ length: game.result(state).cleared }, () => ({
          word: null,
          clue: null,
          won: true,
        })),
    };
  },
};
