import { GAMES, RANKINGS, type GameName, type RankingName } from './protocol.js';

const PLAIN = ['log-in', 'register', 'forgot-password', 'reset-password', 'profile'] as const;

export type Route =
  | { readonly page: 'menu' | (typeof PLAIN)[number] }
  | { readonly page: 'play'; readonly game: GameName }
  | { readonly page: 'rooms'; readonly code: string }
  | { readonly page: 'rankings'; readonly ranking: RankingName };

/** The page at an address, or `null` if there is none. */
export function routeOf(path: string): Route | null {
  const [, page = '', part = '', ...rest] = path.replace(/\/$/, '').split('/');
  if (rest.length > 0) return null;
  const game = GAMES.find((name) => name === part);
  const ranking = RANKINGS.find((name) => name === (part || 'memory'));
  if (page === 'play') return game ? { page, game } : null;
  if (page === 'rankings') return ranking ? { page, ranking } : null;
  if (page === 'rooms') return /^[a-z\d]{6}$/i.test(part) ? { page, code: part } : null;
  const plain = page === '' ? 'menu' : PLAIN.find((name) => name === page);
  return plain && !part ? { page: plain } : null;
}
