import type { TemplateResult } from 'lit';
import { askForResetLink } from '../link/api.js';
import { door, doorTo } from './door.js';
import { emailField, form } from './form.js';

export const forgotPasswordScreen = (): TemplateResult =>
  door(
    'forgot-password',
    form({
      fields: [emailField()],
      action: 'send-link',
      submit: askForResetLink,
      done: 'link-sent',
    }),
    { [doorTo('log-in')]: 'log-in' },
  );
