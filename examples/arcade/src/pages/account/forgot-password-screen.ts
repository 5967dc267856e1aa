import { html, type TemplateResult } from 'lit';
import { MAIL_META } from '../../protocol.js';
import { cardScreen } from '../card-screen.js';
import { form } from '../form.js';
import { t } from '../language/language.js';
import { askForResetLink } from '../network/api.js';
import { emailField } from './fields.js';
import { accountPath } from './navigation.js';

export const forgotPasswordScreen = (): TemplateResult =>
  cardScreen(
    'forgot-password',
    document.querySelector(`meta[name=${MAIL_META}]`)
      ? form({
          fields: [emailField()],
          action: 'send-link',
          submit: askForResetLink,
          done: 'link-sent',
        })
      : html`<p>${t('no-mail')}</p>`,
    { [accountPath('log-in')]: 'log-in' },
  );
