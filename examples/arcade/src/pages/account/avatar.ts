import { html, type TemplateResult } from 'lit';
import type { Person } from '../../protocol.js';

export const avatar = ({ name, photo }: Omit<Person, 'guest'>): TemplateResult =>
  html`<span class="avatar" aria-hidden="true"
    >${photo ? html`<img alt="" src=${photo} />` : Array.from(name)[0]}</span
  >`;
