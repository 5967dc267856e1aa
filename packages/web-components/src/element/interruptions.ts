import type { RecreoError } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { button, heading } from '../look/controls.js';
import type { Ui } from './board.js';

export const errorScreen = ({ t }: Ui, { code, message }: RecreoError): TemplateResult => html`
  <section class="screen centred" part="error" role="alert">
    ${heading(t(code.startsWith('word-list') ? 'bad-words' : 'bad-options'))}
    <p class="card" lang="en">${message}</p>
  </section>
`;

/** A game that the player cannot resume offers no button for it. */
export const pausedScreen = ({ t }: Ui, game: { resume?(): void }): TemplateResult => html`
  <section class="screen centred paper">
    <h2 part="title">${t('paused')}</h2>
    ${game.resume && button(t('continue'), () => game.resume?.(), { primary: true, focus: true })}
  </section>
`;

export const waitingScreen = ({ t }: Ui): TemplateResult => html`
  <section class="screen centred paper" aria-busy="true">
    <p class="muted" tabindex="-1" data-focus>${t('loading')}</p>
  </section>
`;
