import type { TemplateResult } from 'lit';
import { door, doorTo, enterBy, guestsWayBack } from './door.js';
import { emailField, form, passwordField } from './form.js';

export const logInScreen = (): TemplateResult =>
  door(
    'log-in',
    form({
      fields: [emailField(), passwordField('password', 'password', 'current')],
      action: 'log-in',
      submit: (values) => enterBy('log-in', values),
    }),
    {
      [doorTo('register')]: 'register',
      [guestsWayBack()]: 'as-guest',
      [doorTo('forgot-password')]: 'forgot-password',
    },
  );
