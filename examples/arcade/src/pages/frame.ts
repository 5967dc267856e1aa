import { html, nothing, type TemplateResult } from 'lit';
import { LANGUAGES } from '../protocol.js';
import { avatar } from './account/avatar.js';
import { accountPath } from './account/navigation.js';
import { chooseLanguage, language, LANGUAGE_NAMES, t } from './language/language.js';
import { hasChangedElsewhere, member } from './network/me.js';

/** What is around every page. */
export function frame(content: unknown): TemplateResult {
  const me = member();
  const isDeleted = !me && (history.state as { isDeleted?: boolean } | null)?.isDeleted;
  const changed = me ? t('now-shown', { name: me.name }) : t('now-nobody');
  const news = isDeleted ? t('account-deleted') : hasChangedElsewhere() && changed;
  return html`
    <header>
      <a class="brand" href="/"><img alt="" src="/icon.svg" />Recreo</a>
      <nav class="row">
        <a href="/rankings">${t('rankings')}</a>
        ${me ? html`<a href="/profile" aria-label=${t('profile')}>${avatar(me)}</a>` : html`<a class="button" href=${accountPath('log-in')}>${t('log-in')}</a>`}
      </nav>
    </header>
    <main tabindex="-1">
      <div class="news" role="status">
        ${news ? html`<p class="card centre">${news}</p>` : nothing}
      </div>
      ${content}
    </main>
    <footer>
      <div class="tabs" role="group" aria-label=${t('language')}>
        ${LANGUAGES.map(
          (code) =>
            html`<button
              lang=${code}
              aria-pressed=${code === language()}
              @click=${() => chooseLanguage(code)}
            >
              ${LANGUAGE_NAMES[code]}
            </button>`,
        )}
      </div>
    </footer>
  `;
}
