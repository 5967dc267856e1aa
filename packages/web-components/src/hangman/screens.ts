import type { HangmanView, Joker, TopScore } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import {
  backButton,
  button,
  choice,
  figures,
  icon,
  page,
  selectAll,
  submitButton,
  type Ui,
} from '../authoring/index.js';
import { helpButton, type PuzzleLook } from '../authoring/puzzles.js';
import { figure, type Drawing } from './figure.js';
import type { HangmanKey } from './messages.js';
import type { TimeChoice } from './records.js';
import { JOKER_ICONS } from './round-screens.js';

type HangmanUi = Ui<HangmanKey>;

const emblem = ({ t }: HangmanUi, drawing: Drawing): TemplateResult => html`
  ${figure(drawing, 1)}
  <h2 part="title">${t(drawing === 'gallows' ? 'hangman' : drawing)}</h2>
  <p class="muted">${t('hangman-rule')}</p>
`;

/** The rule of the game, and that of each joker on offer. */
export const rules = ({ t }: HangmanUi, { attempts, jokers }: HangmanView): TemplateResult => html`
  <p>${t('hangman-rule')} ${t('misses-allowed', { n: attempts })}</p>
  <dl class="joker-rules">
    ${(Object.keys(jokers) as Joker[]).map(
      (joker) => html`
        <dt>${icon(JOKER_ICONS[joker])} ${t(joker)}</dt>
        <dd>${t(`${joker}-rule`)}</dd>
      `,
    )}
  </dl>
`;

/** What hangman adds to the screens of every puzzle. */
export const hangmanLook: PuzzleLook<HangmanView, HangmanKey> = {
  chart: 'misses',
  bars: ({ attempts }) => attempts,
  help: rules,
  intro: ({ t }) => html`<p>${t('hangman-rule')}</p>`,
};

interface Menu {
  readonly drawing: Drawing;
  readonly play: () => void;
  readonly scores: () => void;
  /** The element's other buttons. */
  readonly others: unknown;
  readonly help: () => void;
  /** `null` where the page has fixed the time, or turned the clock off already. */
  readonly time: {
    readonly chosen: TimeChoice;
    readonly choose: (time: TimeChoice) => void;
  } | null;
}

export function menuScreen(
  ui: HangmanUi,
  { drawing, play, scores, help, others, time }: Menu,
): TemplateResult {
  const { t } = ui;
  const times = [
    ['normal', t('normal')],
    ['longer', t('longer-time')],
    ['none', t('no-time')],
  ] as const;
  return html`
    <section class="screen centred paper menu">
      ${emblem(ui, drawing)}
      <div class="stack">
        ${button(t('play'), play, { primary: true, focus: true })} ${button(t('scores'), scores)}
        ${others} ${time && choice(t('time'), times, time.chosen, time.choose)}
      </div>
      <div class="aside">${helpButton(ui, help)}</div>
    </section>
  `;
}

/** @param time - The player's choice, since each has a table of its own. */
export function scoresScreen(
  ui: Ui<HangmanKey>,
  scores: readonly TopScore[],
  time: TimeChoice,
  back: () => void,
): TemplateResult {
  const body =
    scores.length === 0
      ? html`<p class="screen centred muted">${ui.t('no-scores')}</p>`
      : html`
          <ol class="scores" part="scores">
            ${scores.map(({ nickname, score }) => html`<li><bdi>${nickname}</bdi> <b>${score}</b></li>`)}
          </ol>
        `;
  const label =
    time === 'normal'
      ? null
      : html`<p class="muted">
          ${ui.t('time')}: ${ui.t(time === 'none' ? 'no-time' : 'longer-time')}
        </p>`;
  return page(ui, ui.t('scores'), back, [label, body]);
}

const MAX_NICKNAME = 30;

interface Ending {
  readonly score: number;
  /** In the top ten. */
  readonly place: number;
  /** The last one used here. */
  readonly nickname: string;
  /** Goes back to the run's result. */
  readonly back: () => void;
  /** `null` saves nothing. */
  readonly finish: (nickname: string | null) => void;
}

export function nicknameScreen(
  ui: Ui<HangmanKey>,
  { score, place, nickname, back, finish }: Ending,
): TemplateResult {
  const { t } = ui;
  const save = ({ value }: HTMLInputElement): void => finish(value.trim().slice(0, MAX_NICKNAME));
  return html`
    <section class="screen centred paper">
      <h2 part="title">${t('run-over')}</h2>
      ${figures([t('final-score'), score])}
      <p>${t(score > 0 ? 'top-ten-place' : 'top-ten-entry', { place })}</p>
      <form class="stack">
        <label class="nickname">
          <span class="muted">${t('nickname')}</span>
          <input
            data-focus
            required
            pattern=".*\\S.*"
            maxlength=${MAX_NICKNAME}
            autocomplete="nickname"
            .value=${nickname}
            @focus=${selectAll}
          />
        </label>
        ${submitButton(t('save'), save, 'button primary')}
        <button class="button" part="button" type="button" @click=${() => finish(null)}>
          ${t('skip')}
        </button>
      </form>
      <div class="aside">${backButton(ui, back)}</div>
    </section>
  `;
}

/** What stands under the result of a run that asks for no nickname. */
export const runEnding = (
  { t }: Ui<HangmanKey>,
  missesTopTen: boolean,
  playAgain: () => void,
  menu: () => void,
): TemplateResult => html`
  ${missesTopTen ? html`<p class="muted">${t('off-top-ten')}</p>` : null}
  <div class="stack">
    ${button(t('play-again'), playAgain, { primary: true })} ${button(t('menu'), menu)}
  </div>
`;
