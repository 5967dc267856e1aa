import { html, nothing, type TemplateResult } from 'lit';
import { CLASSES, SIZES } from '../limits.js';
import { problemText, t, type Key } from './language/language.js';
import { codeOf, Problem } from './network/problem.js';

/** The names that the field at fault may have, for the refusals that do not give one. */
const FIELDS: Record<string, string[] | undefined> = {
  'email-taken': ['email'],
  'nickname-taken': ['nickname'],
  'wrong-password': ['password', 'currentPassword'],
};

/** What each field must be. */
const RULES: Record<string, Key | undefined> = {
  name: 'invalid-name',
  nickname: 'invalid-nickname',
  email: 'invalid-email',
  password: 'invalid-password',
  currentPassword: 'invalid-password',
  newPassword: 'invalid-password',
  token: 'invalid-token',
};

const waitText = (n: number): string =>
  n > 90 ? t('wait-minutes', { n: Math.ceil(n / 60) }) : t('wait-seconds', { n });

function explain(error: unknown): string {
  if (!(error instanceof Problem)) return problemText(codeOf(error));
  if (error.retryMs) return waitText(error.retryMs / 1000);
  const rule = RULES[error.field ?? ''];
  const sizes = {
    name: SIZES.name,
    nickname: CLASSES.nickname,
    min: SIZES.minPassword,
    max: SIZES.maxPassword,
  };
  return rule ? t(rule, sizes) : problemText(codeOf(error));
}

function pointAtField(form: HTMLFormElement, error: unknown): void {
  const names = error instanceof Problem ? (FIELDS[error.message] ?? [error.field]) : [];
  for (const input of form.querySelectorAll('input')) {
    const isWrong = names.includes(input.name);
    input.setAttribute('aria-invalid', String(isWrong));
    if (isWrong) input.focus();
  }
}

/** Runs what a control asks for, and says how it went in the `output` of its form. */
export async function runInForm(
  form: HTMLFormElement,
  work: () => Promise<unknown>,
  done?: Key,
): Promise<void> {
  const output = form.querySelector('output');
  if (!output || form.ariaBusy === 'true') return;
  form.ariaBusy = 'true';
  output.value = '';
  pointAtField(form, null);
  try {
    await work();
    Object.assign(output, { className: 'done', value: done ? t(done) : '' });
    for (const input of form.querySelectorAll<HTMLInputElement>('[type=password]'))
      input.value = '';
  } catch (error) {
    Object.assign(output, { className: 'failed', value: explain(error) });
    pointAtField(form, error);
  }
  form.ariaBusy = 'false';
}

interface Form {
  readonly fields: readonly TemplateResult[];
  readonly action: Key;
  readonly submit: (values: Record<string, FormDataEntryValue>) => Promise<unknown>;
  readonly done?: Key;
  readonly kind?: 'primary' | 'danger' | 'plain';
}

export function form({ fields, action, submit, done, kind = 'primary' }: Form): TemplateResult {
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const target = event.target as HTMLFormElement;
    void runInForm(target, () => submit(Object.fromEntries(new FormData(target))), done);
  };
  return html`
    <form class="stack" method="post" @submit=${send}>
      ${fields}
      <button class=${kind}>${t(action)}</button>
      <output></output>
    </form>
  `;
}

export const field = (label: Key, input: TemplateResult, hint?: string): TemplateResult =>
  html`<label class="field"
    ><b>${t(label)}</b>${input}${hint ? html`<small class="muted">${hint}</small>` : nothing}</label
  >`;
