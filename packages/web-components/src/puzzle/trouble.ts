// What the player is shown when the server is out of reach, or says no.
import { html, nothing, type TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { button, heading } from '../look/controls.js';
import { icon, PADLOCK } from '../look/icon.js';
import type { PuzzleKey } from './messages.js';
import type { PuzzleSource } from './source.js';

/** Over a game that is open. */
export function troubleLine({ t }: Ui<PuzzleKey>, source: PuzzleSource): unknown {
  const [trouble] = source.trouble ?? [];
  if (!trouble) return nothing;
  const remedy =
    trouble === 'too-late'
      ? button(t('daily-word'), () => source.request(source.days.today))
      : button(t('retry'), () => source.retry?.());
  return html`
    <div class="row connection" part="connection ${trouble}">
      ${t(trouble)} ${trouble === 'offline' ? null : remedy}
    </div>
  `;
}

/** In place of a game that could not be opened. */
export const troubleScreen = (
  { t }: Ui<PuzzleKey>,
  [trouble, cause]: NonNullable<PuzzleSource['trouble']>,
  retry: () => void,
): TemplateResult => html`
  <section class="screen centred paper trouble" part="connection ${trouble}">
    ${trouble === 'locked' ? icon(PADLOCK) : null} ${heading(t(trouble))}
    ${trouble === 'refused' ? html`<p class="card muted" lang="en">${cause}</p>` : null}
    ${button(t(trouble === 'locked' ? 'unlock' : 'retry'), retry, { primary: true })}
  </section>
`;
