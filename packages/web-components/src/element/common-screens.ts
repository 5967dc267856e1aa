import type { GiveUp, RecreoError, Skip } from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import { html, type TemplateResult } from 'lit';
import { button, heading, iconButton } from '../look/controls.js';
import type { BoardGame, Ui } from './board.js';
import { clockText } from './ticker.js';

const explained = ({ t }: Ui, sentence: string, message: string): TemplateResult => html`
  <p class="card">${sentence}</p>
  <details class="muted">
    <summary>${t('details')}</summary>
    <p lang="en">${message}</p>
  </details>
`;

/** @param sentence - The cause in the player's language. The English one is then a detail. */
export const errorScreen = (
  ui: Ui,
  { code, message }: RecreoError,
  sentence: string | undefined,
  retry: () => void,
): TemplateResult => html`
  <section class="screen centred" part="error" role="alert">
    ${heading(ui.t(code === 'part-unreachable' ? 'not-loaded' : code.startsWith('word-list') ? 'bad-words' : 'bad-options'))}
    ${sentence ? explained(ui, sentence, message) : html`<p class="card" lang="en">${message}</p>`}
    ${code.endsWith('-unreachable') ? button(ui.t('retry'), retry, { primary: true }) : null}
  </section>
`;

/** A game that the player cannot resume offers no button for it. */
export const pausedScreen = ({ t }: Ui, game: { resume?(): void }): TemplateResult => html`
  <section class="screen centred paper">
    <h2 part="title">${t('paused')}</h2>
    ${game.resume && button(t('continue'), () => game.resume?.(), { primary: true, focus: true })}
  </section>
`;

/**
 * What shows while something loads.
 *
 * @param ui - The element's.
 * @example
 * ```ts
 * import { type Ui, waitingScreen } from '@recreo/web-components/authoring';
 *
 * const loading = (ui: Ui) => waitingScreen(ui);
 * ```
 */
export const waitingScreen = ({ t }: Ui): TemplateResult => html`
  <section class="screen centred paper" aria-busy="true">
    <p class="muted" tabindex="-1" data-focus>${t('loading')}</p>
  </section>
`;

/**
 * The flag that asks whether to give up.
 *
 * @param ui - The element's.
 * @param ask - Opens the question.
 * @param part - The button's own part name.
 * @example
 * ```ts
 * import { giveUpButton, type Ui } from '@recreo/web-components/authoring';
 *
 * const flag = (ui: Ui, ask: () => void) => giveUpButton(ui, ask);
 * ```
 */
export const giveUpButton = ({ t }: Ui, ask: () => void, part?: string): TemplateResult =>
  iconButton(t('give-up'), 'M6 21V4M6 5h12l-3 4 3 4H6', ask, part);

/**
 * Giving up cannot be undone, so it is asked first.
 *
 * @param ui - The element's.
 * @param outcome - What it would mean in this game.
 * @param game - Gets the move.
 * @param back - Closes the question.
 * @param moves - The moves to offer, each with its button's label.
 * @example
 * ```ts
 * import { type GiveUp } from '@recreo/core';
 * import { type BoardGame, giveUpScreen, type Ui } from '@recreo/web-components/authoring';
 *
 * const ask = (ui: Ui, game: BoardGame<GiveUp, unknown, unknown>, back: () => void) =>
 *   giveUpScreen(ui, 'It counts as a loss.', game, back);
 * ```
 */
export function giveUpScreen<Move extends GiveUp | Skip = GiveUp>(
  { t, ticker }: Ui,
  outcome: string,
  game: Pick<BoardGame<Move, unknown>, 'view' | 'now' | 'send'>,
  back: () => void,
  moves: readonly (readonly [Move['type'], label: string])[] = [['give-up', t('give-up')]],
): TemplateResult {
  const { endsAt } = fieldsOf(game.view);
  const send = (type: Move['type']) => (): void => {
    back();
    game.send({ type } as Move);
  };
  return html`
    <section class="screen centred paper">
      ${heading(t('confirm-give-up'))}
      <p>${outcome}</p>
      ${typeof endsAt === 'number' ? html`<p class="muted" role="timer">${t('time')}: ${clockText(ticker.seconds(endsAt - game.now()))}</p>` : null}
      <div class="stack">
        ${button(t('keep-playing'), back, { primary: true })}
        ${moves.map(([type, label]) => button(label, send(type)))}
      </div>
    </section>
  `;
}
