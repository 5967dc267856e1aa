import { hangmanPuzzle, wordlePuzzle, type PuzzlePlayer } from '@recreo/core/puzzles';
import { puzzleHandler, type PuzzleHandler } from '@recreo/core/server';
import type { Logger } from 'pino';
import { ALPHABETS } from '../class-protocol.js';
import { DAILIES, LANGUAGES, type DailyName, type LanguageCode } from '../protocol.js';
import type { Auth } from './accounts/auth.js';
import type { Database } from './database/database.js';
import { storeIn } from './database/store.js';
import { WORDS } from './words.js';

type Handlers = Record<DailyName, PuzzleHandler<unknown, unknown, unknown>>;

export type Dailies = Record<LanguageCode, Handlers>;

async function byName<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Promise<Value>,
): Promise<Record<Name, Value>> {
  const entries = names.map(async (name) => [name, await make(name)]);
  return Object.fromEntries(await Promise.all(entries)) as Record<Name, Value>;
}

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
  function handlersOf(lang: LanguageCode): Handlers {
    const { fiveLetters, themes, meanings } = WORDS[lang];
    const alphabet = ALPHABETS[lang];
    const withMeanings = themes.map((theme) => ({
      ...theme,
      clues: Object.fromEntries(theme.words.map((word) => [word, meanings[word] ?? ''])),
    }));
    const wordle = wordlePuzzle({ words: { ...fiveLetters, clues: meanings }, alphabet });
    const hangman = hangmanPuzzle({ themes: withMeanings, alphabet, solve: true });
    return {
      wordle: puzzleHandler(wordle, { ...options, name: `wordle-${lang}` }),
      hangman: puzzleHandler(hangman, { ...options, name: `hangman-${lang}` }),
    };
  }
  return { es: handlersOf('es'), ca: handlersOf('ca'), en: handlersOf('en') };
}

/** Does something with a member in each puzzle, and gives the answers by language and puzzle. */
export const inEachDaily = <Value>(
  dailies: Dailies,
  id: string,
  work: (player: PuzzlePlayer<unknown, unknown, unknown>) => Promise<Value>,
): Promise<Record<LanguageCode, Record<DailyName, Value>>> =>
  byName(LANGUAGES, (lang) =>
    byName(DAILIES, (name) => work(dailies[lang][name].puzzles.player(id))),
  );
