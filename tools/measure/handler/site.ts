// One process of a site: a puzzle's handler, and a bare one on the same store.
import { hangmanPuzzle, type PuzzleUpdate } from '@recreo/core/puzzles';
import { puzzleHandler, wordleHandler, type Store } from '@recreo/core/server';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';
import { readAndWrite } from './stores.js';

const ADDRESS = 'https://paper.test/api/puzzle';

type Handler = (request: Request) => Promise<Response>;
type Update = PuzzleUpdate<{ answer?: string; word?: string }, unknown>;

/** Requests that arrive at once. One without a move opens the day. */
export interface Batch {
  readonly today: number;
  readonly isBare: boolean;
  readonly calls: readonly { user: string; move?: object }[];
}

export interface Served {
  /** The milliseconds of the answers and the reading of them, without the making of the requests. */
  readonly took: number;
  readonly answers: readonly { tag: string; word: string; won: boolean; streak: number }[];
}

export type Site = (batch: Batch) => Promise<Served>;

const player = ({ headers }: Request): string => headers.get('x-user') ?? '';

export const PUZZLES = {
  Wordle: {
    handlerOn: (options: Parameters<typeof puzzleHandler>[1] & { mode?: never }): Handler =>
      wordleHandler({ words: fiveLetters, ...options }),
    movesToWin: (answer: string): object[] =>
      [
        ...['salsa', 'mundo', 'libro', 'verde'].filter((word) => word !== answer).slice(0, 3),
        answer,
      ].map((word) => ({ type: 'guess', word })),
  },
  hangman: {
    handlerOn: (options: Parameters<typeof puzzleHandler>[1] & { mode?: never }): Handler =>
      puzzleHandler(hangmanPuzzle({ themes }), options),
    movesToWin: (answer: string): object[] =>
      [...new Set(`wk${answer.toLowerCase()}`.normalize('NFD').match(/n\u0303|[a-z]/g))].map(
        (letter) => ({ type: 'guess', letter: letter.normalize() }),
      ),
  },
};

export type PuzzleName = keyof typeof PUZZLES;

export const moveOf = (tag: string, today: number, turn: number, action: object): object => ({
  player: tag,
  puzzle: today,
  id: `${today}-${turn}`.padStart(28, '0'),
  action,
});

export function siteOf(name: PuzzleName, store: Store): Site {
  let day = 0;
  const now = (): number => Date.parse('2026-01-01T12:00Z') + day * 86_400_000;
  const own = PUZZLES[name].handlerOn({ store, player, now, timeZone: 'Europe/Madrid' });
  const bare: Handler = async (request) => {
    const { action } = (await request.json()) as { action: object };
    const won = await readAndWrite(store, `bare:${player(request)}`, action);
    return Response.json({ result: { won } });
  };

  return async ({ today, isBare, calls }) => {
    day = today;
    const requests = calls.map(({ user, move }) => {
      const headers = { 'x-user': user, 'content-type': 'application/json' };
      const post = move && { method: 'POST', body: JSON.stringify(move) };
      return new Request(ADDRESS, { headers, ...post });
    });
    const handler = isBare ? bare : own;
    const started = performance.now();
    const texts = await Promise.all(requests.map(async (one) => (await handler(one)).text()));
    const took = performance.now() - started;
    const answers = texts.map((text) => {
      const { player: tag = '', view, result, statistics } = JSON.parse(text) as Partial<Update>;
      if (!result) throw new Error(text);
      const word = view?.answer ?? view?.word ?? '';
      return { tag, word, won: result.won, streak: statistics?.daily.streak ?? 0 };
    });
    return { took, answers };
  };
}

/** A scout gives up, to learn the day's word. */
export async function wordOn(site: Site, today: number): Promise<string> {
  const ask = async (call: Batch['calls'][number]): Promise<Served['answers'][number]> =>
    (await site({ today, isBare: false, calls: [call] })).answers[0] as Served['answers'][number];
  const { tag } = await ask({ user: 'scout' });
  return (await ask({ user: 'scout', move: moveOf(tag, today, 0, { type: 'give-up' }) })).word;
}
