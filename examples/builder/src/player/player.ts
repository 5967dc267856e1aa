import { html, nothing, render } from 'lit';
import type { Design } from '../design.js';
import { elementOf, type Game } from './element.js';
import { translator, type Message } from './messages.js';
import { page, titleOf } from './page.js';
import { resultStyles } from './result-styles.js';
import { ResultSheet } from './result-sheet.js';
import type { PupilResult } from './result.js';

/** Where a pupil's result goes: to a platform, or into their own hands. */
export interface ResultKeeper {
  /** The pupil's name, or `''` if it is not known. */
  readonly name: string;
  readonly result: PupilResult | null;
  /** What the pupil should know about their result. */
  readonly note: Message | null;
  /** Leaves the device to another pupil, where that is this page's business. */
  readonly changePupil?: () => void;
  /** Called before the game is in the page. `redraw` shows a new result or note. */
  follow(game: Game, redraw: () => void): void;
}

const PHONE_PX = 480;
const WARNINGS: readonly Message[] = ['no-platform', 'progress-unsaved', 'mark-unsaved'];
const HANDED_IN_BY_PUPIL: readonly unknown[] = ['finished', 'no-platform'] satisfies Message[];

/**
 * A pupil who types at a game's menu wants to play, so a letter presses its main button as Enter
 * does. Hangman then holds the letter as a draft, which costs nothing until it is tried.
 */
function startOnLetter(game: Game, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (game.session || ctrlKey || metaKey || altKey || repeat || !/^\p{L}$/u.test(key)) return;
  game.shadowRoot
    ?.querySelector<HTMLElement>('[part=frame]:not([data-guarded]) [part~=primary]')
    ?.click();
}

/** Fills `main` with the pupil's page, and gives its game. */
export function showPlayer(main: HTMLElement, design: Design, keeper: ResultKeeper): Game {
  const t = translator(design.language);
  // On a phone the page has the whole screen already, and the button would only take a line of it.
  const canGrow = window !== top || Math.min(screen.width, screen.height) > PHONE_PX;
  const game = Object.assign(elementOf(design), { fill: true, fullscreenButton: canGrow });
  let sheet = new ResultSheet(design, keeper.name, draw);
  let hasAsked = false;
  const hasMark = (): boolean => (keeper.result?.total ?? null) !== null;
  const isMarkAtStake = (): boolean => hasMark() && HANDED_IN_BY_PUPIL.includes(keeper.note);

  function draw(): void {
    const { result, note, changePupil } = keeper;
    // The next result may be someone else's, so it does not come with this name.
    if (!result) sheet = new ResultSheet(design, keeper.name, draw);
    const isWarning = note !== null && WARNINGS.includes(note);
    const button = html`<button class="primary" @click=${() => sheet.open()}>
      ${t(note === 'saved' || note === 'saving' ? 'see-result' : 'hand-in')}
    </button>`;
    const below = html`
      <style>
        ${resultStyles}
      </style>
      <div class="bar ${isWarning ? 'warning' : ''}">
        <p role="status">${note ? html`<span>${t(note)}</span>` : nothing}</p>
        ${result ? button : nothing}
        ${result && changePupil ? html`<button @click=${changePupil}>${t('someone-else')}</button>` : nothing}
      </div>
      ${result ? sheet.render(result) : nothing}
    `;
    game.globalKeys = !sheet.isOpen;
    // Full screen holds the game alone, and would hide the way to hand in a mark.
    game.fullscreenButton = canGrow && !hasMark();
    render(page(design, game, { below }), main);
  }

  game.addEventListener('recreo-play', (event) => {
    if (hasAsked || !isMarkAtStake()) return;
    event.preventDefault();
    sheet.open(() => {
      hasAsked = true;
      sheet.close();
      game.start();
    });
  });
  game.addEventListener('recreo-end', () => (hasAsked = false));
  game.addEventListener('keydown', (event) => startOnLetter(game, event));
  document.documentElement.lang = design.language;
  document.title = titleOf(design);
  keeper.follow(game, draw);
  draw();
  return game;
}
