import { routeOf } from '../../routes.js';
import { changeMe } from '../network/api.js';
import { member } from '../network/me.js';
import { go } from '../page.js';
import { takeGuestsPreferences } from '../play/preferences.js';

const ACCOUNT_PAGES = ['log-in', 'register', 'forgot-password', 'reset-password'] as const;

/** Where the player was before coming to log in. It is only ever a page of this site. */
function returnPath(): string {
  const path = new URLSearchParams(location.search).get('back') ?? location.pathname;
  const page = path.startsWith('/') && !path.startsWith('//') ? routeOf(path)?.page : undefined;
  return page && !ACCOUNT_PAGES.some((name) => name === page) ? path : '/';
}

/** The address of one of those pages, with the page to return to afterwards. */
export const accountPath = (name: (typeof ACCOUNT_PAGES)[number]): string =>
  returnPath() === '/' ? `/${name}` : `/${name}?back=${returnPath()}`;

/** Where someone returns who stays a guest, and so has no profile. */
export const guestReturnPath = (): string => (returnPath() === '/profile' ? '/' : returnPath());

/** Logs in or registers, and returns to the page that the player came from. */
export async function submitAndReturn(route: 'log-in' | 'register', values: object): Promise<void> {
  const back = returnPath();
  const wasGuest = !member();
  await changeMe('POST', `/account/${route}`, values);
  if (wasGuest) takeGuestsPreferences();
  go(back, { replace: true });
}
