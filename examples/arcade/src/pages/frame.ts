import { html, type TemplateResult } from 'lit';
import { LANGUAGES } from '../protocol.js';
import { avatar } from './account/avatar.js';
import { chooseLanguage, language, t } from './language/language.js';
import { member } from './link/api.js';

const OWN_NAMES = { es: 'Español', ca: 'Català', en: 'English' };

/** What is around every page. */
export function frame(content: unknown): TemplateResult {
  const me = member();
  return html`
    <header>
      <a class="brand" href="/"><img alt="" src="/icon.svg" />Recreo</a>
      <nav class="row">
        <a href="/rankings">${t('rankings')}</a>
        ${me ? html`<a href="/profile" aria-label=${t('profile')}>${avatar(me)}</a>` : html`<a class="button" href="/log-in">${t('log-in')}</a>`}
      </nav>
    </header>
    <main tabindex="-1">${content}</main>
    <footer>
      <div class="tabs" role="group" aria-label=${t('language')}>
        ${LANGUAGES.map(
          (code) =>
            html`<button
              lang=${code}
              aria-pressed=${code === language()}
              @click=${() => chooseLanguage(code)}
            >
              ${OWN_NAMES[code]}
            </button>`,
        )}
      </div>
    </footer>
  `;
}
