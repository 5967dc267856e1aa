import { html, nothing, type TemplateResult } from 'lit';
import { SIZES } from '../../limits.js';
import { problemText, t, type Key } from '../language/language.js';
import { codeOf } from '../link/api.js';

/** Runs what a control asks for, and says how it went in the `output` of its form. */
export async function attempt(
  form: HTMLFormElement,
  work: () => Promise<unknown>,
  done?: Key,
): Promise<void> {
  const output = form.querySelector('output');
  if (!output || form.ariaBusy === 'true') return;
  form.ariaBusy = 'true';
  output.value = '';
  try {
    await work();
    Object.assign(output, { className: 'done', value: done ? t(done) : '' });
    for (const input of form.querySelectorAll<HTMLInputElement>('[type=password]'))
      input.value = '';
  } catch (error) {
    Object.assign(output, { className: 'failed', value: problemText(codeOf(error)) });
  }
  form.ariaBusy = 'false';
}

interface Form {
  readonly fields: readonly TemplateResult[];
  readonly action: Key;
  readonly submit: (values: Record<string, FormDataEntryValue>) => Promise<unknown>;
  readonly done?: Key;
  readonly look?: 'primary' | 'danger';
}

export function form({ fields, action, submit, done, look = 'primary' }: Form): TemplateResult {
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const target = event.target as HTMLFormElement;
    void attempt(target, () => submit(Object.fromEntries(new FormData(target))), done);
  };
  return html`
    <form class="stack" method="post" @submit=${send}>
      ${fields}
      <button class=${look}>${t(action)}</button>
      <output></output>
    </form>
  `;
}

const field = (label: Key, input: TemplateResult, hint?: string): TemplateResult =>
  html`<label class="field"
    ><b>${t(label)}</b>${input}${hint ? html`<small class="muted">${hint}</small>` : nothing}</label
  >`;

export const nameField = (value = ''): TemplateResult =>
  field(
    'name',
    html`<input
      name="name"
      required
      maxlength=${SIZES.name}
      autocomplete="nickname"
      .value=${value}
    />`,
    t('name-hint', { n: SIZES.name }),
  );

export const emailField = (value = ''): TemplateResult =>
  field(
    'email',
    html`<input
      name="email"
      type="email"
      required
      maxlength=${SIZES.email}
      autocomplete="email"
      .value=${value}
    />`,
  );

export const passwordField = (name: string, label: Key, age: 'current' | 'new'): TemplateResult =>
  field(
    label,
    html`<input
      name=${name}
      type="password"
      required
      minlength=${age === 'new' ? SIZES.minPassword : 1}
      maxlength=${SIZES.maxPassword}
      autocomplete="${age}-password"
    />`,
    age === 'new' ? t('password-hint', { n: SIZES.minPassword }) : undefined,
  );
