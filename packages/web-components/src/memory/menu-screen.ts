import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../look/controls.js';
import type { MemoryContext } from './screens.js';

const EMBLEM = [1, 0, 0, 0, 0, 1, 0, 1, 0];

export const menuScreen = ({ ui: { t }, open, show }: MemoryContext): TemplateResult => html`
  <section class="screen centred paper menu">
    <div class="emblem">
      ${EMBLEM.map((isLit) => html`<span class="cue">${isLit ? html`<span class="face"></span>` : nothing}</span>`)}
    </div>
    <h2 part="title">${t('memory')}</h2>
    <p class="muted">${t('memory-rule')}</p>
    <div class="stack">
      ${button(t('play'), () => open(), { primary: true, focus: true })}
      ${button(t('choose-level'), () => show('choice'))}
      ${button(t('tutorial'), () => show('tutorial'))}
    </div>
  </section>
`;
