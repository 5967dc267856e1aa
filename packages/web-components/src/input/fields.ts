import { html, type TemplateResult } from 'lit';

/**
 * For `focus`: selects a field's text, ready to be copied or typed over.
 *
 * @param event - The field's.
 * @example
 * ```ts
 * import { selectAll } from '@recreo/web-components/authoring';
 * import { html } from 'lit';
 *
 * html`<input readonly value="ABCD" @focus=${selectAll} />`;
 * ```
 */
export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

/**
 * The button of a form, which gives its first field to `use`. A sandboxed frame submits no form,
 * but Enter in the field still clicks this button.
 *
 * @example
 * ```ts
 * import { submitButton } from '@recreo/web-components/authoring';
 * import { html } from 'lit';
 *
 * html`<form><input />${submitButton('Save', (field) => console.log(field.value))}</form>`;
 * ```
 */
export function submitButton(
  label: string,
  use: (field: HTMLInputElement) => void,
  kind = 'button',
): TemplateResult {
  const click = (event: Event): void => {
    event.preventDefault();
    const field = (event.currentTarget as HTMLButtonElement).form?.elements[0] as HTMLInputElement;
    if (field.reportValidity()) use(field);
  };
  return html`<button class=${kind} part=${kind} @click=${click}>${label}</button>`;
}

/**
 * The unseen field that holds the focus while a player types at a board. Dead keys and Android's
 * keyboards give their letters to nothing else.
 *
 * @param label - What screen readers call it.
 * @param description - What they say after that, such as the letters typed so far.
 * @example
 * ```ts
 * import { typingField } from '@recreo/web-components/authoring';
 *
 * typingField('Your guess', 'ga');
 * ```
 */
export const typingField = (label: string, description = ''): TemplateResult => html`
  <input
    class="unseen"
    data-focus
    data-typing
    data-screen
    inputmode="none"
    autocomplete="off"
    aria-label=${label}
    aria-description=${description}
  />
`;
