import { html, nothing, type TemplateResult } from 'lit';
import { SIZES } from '../../limits.js';
import type { Me } from '../../protocol.js';
import { form, runInForm } from '../form.js';
import { t } from '../language/language.js';
import { changeMe, download } from '../network/api.js';
import { Problem } from '../network/problem.js';
import { go } from '../page.js';
import { emailField, nameField, passwordField } from './fields.js';

function choosePhoto({ target }: Event): void {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file || !input.form) return;
  const upload = async (): Promise<void> => {
    if (file.size > SIZES.photoBytes) throw new Problem({ code: 'photo-too-large' });
    await changeMe('PUT', '/me/photo', file);
  };
  // Emptied, the input reports the same file again after a failure.
  void runInForm(input.form, upload, 'saved').then(() => (input.value = ''));
}

function removePhoto(event: SubmitEvent): void {
  event.preventDefault();
  void runInForm(event.target as HTMLFormElement, () => changeMe('DELETE', '/me/photo'), 'saved');
}

async function submitAndGoHome(route: 'log-out' | 'delete', values?: object): Promise<void> {
  await changeMe('POST', `/account/${route}`, values);
  go('/', { state: { isDeleted: route === 'delete' } });
}

const details = (me: Me): TemplateResult => html`
  <section class="card stack">
    <h2>${t('details')}</h2>
    <form class="field" @submit=${removePhoto}>
      <b>${t('photo')}</b>
      <div class="row">
        <label class="button">
          ${t('choose-photo')}
          <input
            class="unseen"
            type="file"
            accept="image/jpeg,image/png,image/webp"
            @change=${choosePhoto}
          />
        </label>
        ${me.photo ? html`<button>${t('remove-photo')}</button>` : nothing}
      </div>
      <small class="muted">${t('photo-hint')}</small>
      <output></output>
    </form>
    ${form({
      fields: [nameField(me.name)],
      action: 'save',
      done: 'saved',
      submit: (values) => changeMe('POST', '/account/name', values),
    })}
  </section>
`;

export const settingsScreen = (me: Me): TemplateResult => html`
  ${details(me)}
  <section class="card stack">
    <h2>${t('your-account')}</h2>
    <details>
      <summary>${t('change-email')}</summary>
      ${form({
        fields: [emailField(me.email ?? ''), passwordField('password', 'password', 'current')],
        action: 'change-email',
        submit: (values) => changeMe('POST', '/account/email', values),
        done: 'saved',
      })}
    </details>
    <details>
      <summary>${t('change-password')}</summary>
      ${form({
        fields: [
          passwordField('currentPassword', 'current-password', 'current'),
          passwordField('newPassword', 'new-password', 'new'),
        ],
        action: 'change-password',
        submit: (values) => changeMe('POST', '/account/password', values),
        done: 'password-changed',
      })}
    </details>
    <details>
      <summary>${t('delete-account')}</summary>
      ${form({
        fields: [
          html`<p>${t('delete-warning')}</p>`,
          passwordField('password', 'password', 'current'),
        ],
        action: 'delete-for-good',
        kind: 'danger',
        submit: (values) => submitAndGoHome('delete', values),
      })}
    </details>
    ${form({ fields: [], action: 'export', kind: 'plain', submit: () => download('/me/export', 'recreo.json') })}
    ${form({ fields: [], action: 'log-out', submit: () => submitAndGoHome('log-out') })}
  </section>
`;
