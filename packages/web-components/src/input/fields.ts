import { html, type TemplateResult } from 'lit';

/** For `focus`: selects a field's text, ready to be copied or typed over. */
export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

/**
 * The button of a form, which gives its first field to `use`. A sandboxed frame submits no form,
 * but Enter in the field still clicks this button.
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
