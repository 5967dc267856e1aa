import { html, nothing, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { button } from '../look/controls.js';
import type { MemoryKey } from './messages.js';

const EMBLEM = [1, 0, 0, 0, 0, 1, 0, 1, 0];

type Menu = Readonly<Record<'play' | 'choose' | 'tutorial', () => void>>;

export const menuScreen = (
  { t }: Ui<MemoryKey>,
  { play, choose, tutorial }: Menu,
): TemplateResult => html`
  <section class="screen centred paper menu">
    <div class="emblem">
      ${EMBLEM.map((isLit) => html`<span class="cue">${isLit ? html`<span class="face"></span>` : nothing}</span>`)}
    </div>
    <h2 part="title">${t('memory')}</h2>
    <p class="muted">${t('memory-rule')}</p>
    <div class="stack">
      ${button(t('play'), play, { primary: true, focus: true })}
      ${button(t('choose-level'), choose)} ${button(t('tutorial'), tutorial)}
    </div>
  </section>
`;
