import { html, type TemplateResult } from 'lit';
import { routeOf } from '../../routes.js';
import { t, type Key } from '../language/language.js';
import { changeMe } from '../link/api.js';
import { go } from '../page.js';

const DOORS = ['log-in', 'register', 'forgot-password', 'reset-password'] as const;

/** Where the player was before coming to log in. It is only ever a page of this site. */
function wayBack(): string {
  const path = new URLSearchParams(location.search).get('back') ?? location.pathname;
  const page = path.startsWith('/') && !path.startsWith('//') ? routeOf(path)?.page : undefined;
  return page && !DOORS.some((name) => name === page) ? path : '/';
}

/** The address of a way into an account, from which the player comes back to where they are. */
export const doorTo = (name: (typeof DOORS)[number]): string =>
  wayBack() === '/' ? `/${name}` : `/${name}?back=${wayBack()}`;

/** Where a guest goes on. A profile is of no use to one. */
export const guestsWayBack = (): string => (wayBack() === '/profile' ? '/' : wayBack());

/** The card around each way into an account, with links to the other ways. */
export const door = (
  title: Key,
  content: unknown,
  links: Partial<Record<string, Key>>,
): TemplateResult => html`
  <section class="card stack narrow">
    <h1>${t(title)}</h1>
    ${content}
    <p class="row centred links">
      ${Object.entries(links).map(([path, label]) => label && html`<a href=${path}>${t(label)}</a>`)}
    </p>
  </section>
`;

export async function enterBy(route: 'log-in' | 'register', values: object): Promise<void> {
  const back = wayBack();
  await changeMe('POST', `/account/${route}`, values);
  go(back, { replace: true });
}
