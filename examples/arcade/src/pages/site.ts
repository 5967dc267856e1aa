import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { routeOf, type Route } from '../routes.js';
import { forgotPasswordScreen } from './account/forgot-password-screen.js';
import { logInScreen } from './account/log-in-screen.js';
import { registerScreen } from './account/register-screen.js';
import { resetPasswordScreen } from './account/reset-password-screen.js';
import { cardScreen } from './card-screen.js';
import './classes/class-page.js';
import './classes/setup-page.js';
import { frame } from './frame.js';
import { language, t } from './language/language.js';
import { followMe, member, shownPlayer } from './network/me.js';
import { go, Page, redraw } from './page.js';
import { codeForm } from './play/code-form.js';
import { dailyScreen } from './play/dailies.js';
import './play/menu-page.js';
import './play/room-page.js';
import './play/solo-page.js';
import './records/profile-page.js';
import './records/rankings-page.js';

function screenOf(route: Route | null): TemplateResult {
  if (!route) return cardScreen('not-found', nothing, { '/': 'games' });
  switch (route.page) {
    case 'menu':
      return html`<arcade-menu></arcade-menu>`;
    case 'play':
      return html`<arcade-solo .game=${route.game}></arcade-solo>`;
    case 'daily':
      return dailyScreen(route.game);
    case 'rooms':
      return html`<arcade-room .code=${route.code}></arcade-room>`;
    case 'join':
      return cardScreen('join', codeForm('stack', html`<b>${t('room-code')}</b>`), {
        '/': 'games',
      });
    case 'class':
      return html`<arcade-class-setup></arcade-class-setup>`;
    case 'class-room':
      return html`<arcade-class .code=${route.code}></arcade-class>`;
    case 'rankings':
      return html`<arcade-rankings .ranking=${route.ranking}></arcade-rankings>`;
    case 'profile':
      return member() ? html`<arcade-profile></arcade-profile>` : logInScreen();
    case 'log-in':
      return logInScreen();
    case 'register':
      return registerScreen();
    case 'forgot-password':
      return forgotPasswordScreen();
    case 'reset-password':
      return resetPasswordScreen();
  }
}

function titleOf(route: Route | null): string {
  if (route && 'code' in route) return t('room', { code: route.code });
  if (route?.page === 'daily') return t(`daily-${route.game}`);
  return t(route?.page === 'play' ? route.game : (route?.page ?? 'not-found'));
}

/** Links within the site change the page without loading it again. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.origin !== location.origin || link.hasAttribute('download') || opensElsewhere) return;
  // The builder is on the same origin, but is no page of this script.
  if (!routeOf(link.pathname)) return;
  event.preventDefault();
  go(link.href);
}

/** The whole site: it shows the page that the address names. */
export class Site extends Page {
  private isReady = false;
  private shownAddress: string | undefined;

  protected override firstUpdated(): void {
    this.addEventListener('click', followLink);
    addEventListener('popstate', redraw);
    // With the server in trouble, the pages still open and say so themselves.
    void followMe().then(() => {
      this.isReady = true;
      this.requestUpdate();
    });
  }

  protected override render(): unknown {
    if (!this.isReady) return nothing;
    const route = routeOf(location.pathname);
    // A page starts again when the player changes. A password reset logs the player out too, but
    // its page must stay to say that it worked, until another link is opened in its tab.
    const player = route?.page === 'reset-password' ? location.hash : shownPlayer();
    return frame(keyed(`${location.pathname}${location.search} ${player}`, screenOf(route)));
  }

  protected override updated(): void {
    document.documentElement.lang = language();
    document.title = `${titleOf(routeOf(location.pathname))} · Recreo`;
    if (this.shownAddress !== undefined && this.shownAddress !== location.href) {
      scrollTo(0, 0);
      this.querySelector('main')?.focus({ preventScroll: true });
    }
    this.shownAddress = location.href;
  }
}
