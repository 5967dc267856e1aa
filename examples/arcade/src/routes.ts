import {
  DAILIES,
  GAMES,
  RANKINGS,
  type DailyName,
  type GameName,
  type RankingName,
} from './protocol.js';

const PLAIN = [
  'log-in',
  'register',
  'forgot-password',
  'reset-password',
  'profile',
  'class',
  'join',
] as const;

export type Route =
  | { readonly page: 'menu' | (typeof PLAIN)[number] }
  | { readonly page: 'play'; readonly game: GameName }
  | { readonly page: 'daily'; readonly game: DailyName }
  | { readonly page: 'rooms' | 'class-room'; readonly code: string }
  | { readonly page: 'rankings'; readonly ranking: RankingName };

/** The page at an address, or `null` if there is none. */
export function routeOf(path: string): Route | null {
  const [, page = '', part = '', ...rest] = path.replace(/\/$/, '').split('/');
  if (rest.length > 0) return null;
  const game = GAMES.find((name) => name === part);
  const ranking = RANKINGS.find((name) => name === (part || 'memory'));
  if (page === 'play') return game ? { page, game } : null;
  const daily = DAILIES.find((name) => name === part);
  if (page === 'daily') return daily ? { page, game: daily } : null;
  if (page === 'rankings') return ranking ? { page, ranking } : null;
  const isCode = /^[a-z\d]{6}$/i.test(part);
  if (page === 'rooms') return isCode ? { page, code: part } : null;
  if (page === 'class' && isCode) return { page: 'class-room', code: part };
  const plain = page === '' ? 'menu' : PLAIN.find((name) => name === page);
  return plain && !part ? { page: plain } : null;
}
