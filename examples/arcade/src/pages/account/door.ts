import { html, type TemplateResult } from 'lit';
import { t, type Key } from '../language/language.js';
import { changeMe } from '../link/api.js';
import { go } from '../page.js';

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
  await changeMe('POST', `/account/${route}`, values);
  go('/', { replace: true });
}
