import type { TemplateResult } from 'lit';
import { request } from '../link/api.js';
import { door } from './door.js';
import { emailField, form } from './form.js';

export const forgotPasswordScreen = (): TemplateResult =>
  door(
    'forgot-password',
    form({
      fields: [emailField()],
      action: 'send-link',
      submit: (values) => request('POST', '/account/forgot-password', values),
      done: 'link-sent',
    }),
    { '/log-in': 'log-in' },
  );
