import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { t } from '../language/language.js';

/** Something to choose or to confirm. */
export interface Confirmation {
  /** It names the button that confirms, too. */
  readonly title: string;
  readonly body: unknown;
  readonly isHarmless?: boolean;
  /** Takes the values of the body's fields. */
  readonly confirm: (values: FormData) => void;
}

/** A dialog can be opened only once it is in the page, which is just after it is made. */
function show(dialog: Element | undefined): void {
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}

/** Cancel comes first, so that a second Enter confirms nothing. Nor does a double click. */
export function confirmationDialog(
  { title, body, isHarmless, confirm }: Confirmation,
  closed: () => void,
): TemplateResult {
  const cancel = (event: Event): void => (event.target as Element).closest('dialog')?.close();
  const skipDouble = (event: MouseEvent): void => {
    if (event.detail > 1) event.preventDefault();
  };
  return html`
    <dialog class="card narrow" aria-labelledby="question" ${ref(show)} @close=${closed}>
      <form
        class="stack"
        method="dialog"
        @submit=${(event: Event) => confirm(new FormData(event.target as HTMLFormElement))}
      >
        <h2 id="question">${title}</h2>
        ${body}
        <div class="row even">
          <button type="button" @click=${cancel}>${t('cancel')}</button>
          <button class=${isHarmless ? 'primary' : 'danger'} @click=${skipDouble}>${title}</button>
        </div>
      </form>
    </dialog>
  `;
}
