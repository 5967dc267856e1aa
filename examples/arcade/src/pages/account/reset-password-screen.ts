import type { TemplateResult } from 'lit';
import { changeMe } from '../link/api.js';
import { door } from './door.js';
import { form, passwordField } from './form.js';

export const resetPasswordScreen = (): TemplateResult =>
  door(
    'reset-password',
    form({
      fields: [passwordField('newPassword', 'new-password', 'new')],
      action: 'change-password',
      submit: (values) =>
        changeMe('POST', '/account/reset-password', { ...values, token: location.hash.slice(1) }),
      done: 'password-changed',
    }),
    { '/log-in': 'log-in', '/forgot-password': 'forgot-password' },
  );
