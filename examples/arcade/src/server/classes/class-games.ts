import {
  fold,
  hangman,
  memory,
  memoryLevels,
  series,
  wordle,
  type Game,
  type WordleWords,
} from '@recreo/core';
import { secureRng as rng } from '@recreo/core/server';
import { ALPHABETS, type Lesson } from '../../class-protocol.js';
import type { GameName } from '../../protocol.js';

/** A game as a class races it. */
interface ClassGame {
  readonly game: Game<unknown, unknown, unknown, unknown>;
  /** How many words or levels there are. */
  readonly steps: number;
}

const limit = (choice: string): number | null => (/^\d/.test(choice) ? Number(choice) : null);

/** In an order that the seed gives. Stored races depend on this very draw. */
function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const next = rng(`${seed}/order`);
  return items
    .map((item) => ({ item, place: next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Each throws a `RecreoError` for a word that it cannot play. `dictionary` is the site's, for Wordle. */
export const CLASS_GAMES: Record<
  GameName,
  (lesson: Lesson, seed: string, dictionary: WordleWords | null) => ClassGame
> = {
  hangman({ words, lang, options }) {
    const steps = Math.min(words.length, limit(options.rounds ?? 'all') ?? Infinity);
    const game = hangman({
      themes: words.map(({ word, clue = '', theme = '' }) => ({
        id: word,
        name: theme,
        words: [word],
        clues: { [word]: clue },
      })),
      alphabet: ALPHABETS[lang],
      draw: 'every-word',
      continueOnLoss: true,
      clueAt: options['clue-at'],
      solve: options.solve !== 'no',
      roundMs: limit(options['round-ms'] ?? 'none'),
      ...(steps < words.length && { rounds: steps }),
      ...(options.jokers !== 'yes' && { jokers: [] }),
      rng,
    });
    return { game, steps };
  },
  wordle({ words, lang, options }, seed, dictionary) {
    const alphabet = ALPHABETS[lang];
    const rules = { alphabet, attempts: Number(options.attempts ?? 6), clueAt: options['clue-at'] };
    const checks = (word: string): boolean =>
      options.dictionary === 'words' && fold(word, alphabet).length === 5;
    const games = shuffled(words, seed).map(({ word, clue = '' }) => {
      const guesses = checks(word) ? (dictionary?.guesses ?? null) : null;
      return wordle({ words: { answers: [word], guesses, clues: { [word]: clue } }, ...rules });
    });
    return { game: series(games, (game) => game, { shuffle: false }), steps: words.length };
  },
  memory({ options: { look, mode, levels = 'all', 'max-errors': errors = '5' } }) {
    const table = memoryLevels.slice(0, limit(levels) ?? undefined);
    const game = memory({ look, mode, levels: table, maxErrors: limit(errors), rng });
    return { game, steps: table.length };
  },
};
