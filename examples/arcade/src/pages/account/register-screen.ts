import { html, type TemplateResult } from 'lit';
import { t } from '../language/language.js';
import { door, doorTo, enterBy, guestsWayBack } from './door.js';
import { emailField, form, nameField, passwordField } from './form.js';

export const registerScreen = (): TemplateResult =>
  door(
    'register',
    html`<p class="muted">${t('register-why')}</p>
      ${form({
        fields: [nameField(), emailField(), passwordField('password', 'password', 'new')],
        action: 'register',
        submit: (values) => enterBy('register', values),
      })}`,
    { [doorTo('log-in')]: 'log-in', [guestsWayBack()]: 'as-guest' },
  );
