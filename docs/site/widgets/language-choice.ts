import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Widget } from './widget.js';

const LANGUAGES = { es: 'Español', ca: 'Català', en: 'English' };

/** The choice stands on `<html>`, where every sample's frame reads it. */
const { dataset } = document.documentElement;

function choose({ target }: Event): void {
  dataset.gameLanguage = (target as HTMLSelectElement).value;
  for (const each of document.querySelectorAll<Widget>('manual-language')) each.requestUpdate();
}

export class LanguageChoice extends Widget {
  protected override render(): TemplateResult {
    const chosen = dataset.gameLanguage ?? 'es';
    const options = Object.entries(LANGUAGES).map(
      ([code, name]) =>
        html`<option value=${code} lang=${code} .selected=${live(code === chosen)}>
          ${name}
        </option>`,
    );
    return html`<select aria-label="The language of the games" @change=${choose}>
      ${options}
    </select>`;
  }
}
