import type { TemplateResult } from 'lit';
import { door, enterBy } from './door.js';
import { emailField, form, passwordField } from './form.js';

export const logInScreen = (): TemplateResult =>
  door(
    'log-in',
    form({
      fields: [emailField(), passwordField('password', 'password', 'current')],
      action: 'log-in',
      submit: (values) => enterBy('log-in', values),
    }),
    { '/register': 'register', '/': 'as-guest', '/forgot-password': 'forgot-password' },
  );
