import { hangmanPuzzle, wordlePuzzle, type PuzzlePlayer } from '@recreo/core/puzzles';
import { puzzleHandler, type PuzzleHandler } from '@recreo/core/server';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { meanings } from '@recreo/words-es/meanings';
import { themes } from '@recreo/words-es/themes';
import type { Logger } from 'pino';
import { DAILIES, type DailyName } from '../protocol.js';
import type { Auth } from './accounts/auth.js';
import type { Database } from './database/database.js';
import { storeIn } from './database/store.js';

export type Dailies = Record<DailyName, PuzzleHandler<unknown, unknown, unknown>>;

/** A guest is known by the handler's own cookie, whose games go to the account that they enter. */
export function openDailies(
  database: Database,
  auth: Auth,
  timeZone: string,
  log: Logger,
): Dailies {
  const options = {
    store: storeIn(database.db),
    timeZone,
    now: () => database.now(),
    onError: (err: unknown) => log.error({ err }, 'daily puzzle failed'),
    async player({ headers }: Request): Promise<string | null> {
      const visitor = await auth.identify(headers.get('cookie') ?? undefined);
      return visitor?.isGuest === false ? visitor.id : null;
    },
  };
  const withMeanings = themes.map((theme) => ({
    ...theme,
    clues: Object.fromEntries(theme.words.map((word) => [word, meanings[word] ?? ''])),
  }));
  return {
    wordle: puzzleHandler(wordlePuzzle({ words: { ...fiveLetters, clues: meanings } }), options),
    hangman: puzzleHandler(hangmanPuzzle({ themes: withMeanings, solve: true }), options),
  } as Dailies;
}

/** Does something with a member in each puzzle, and gives the answers by puzzle. */
export async function inEachDaily<Value>(
  dailies: Dailies,
  id: string,
  work: (player: PuzzlePlayer<unknown, unknown, unknown>) => Promise<Value>,
): Promise<Record<DailyName, Value>> {
  const answers = DAILIES.map(async (name) => [name, await work(dailies[name].puzzles.player(id))]);
  return Object.fromEntries(await Promise.all(answers)) as Record<DailyName, Value>;
}
