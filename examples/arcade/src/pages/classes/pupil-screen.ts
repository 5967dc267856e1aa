import { html, nothing, type TemplateResult } from 'lit';
import { CLASSES } from '../../limits.js';
import { takesWords } from '../../protocol.js';
import { t } from '../language/language.js';
import { member } from '../network/me.js';
import { cover } from '../play/covers.js';
import { nicknameOf, secondsToStart, titleOf, type ClassSeat } from './class-seat.js';
import type { Confirmation } from './confirmation.js';
import { marksStrip } from './marks.js';
import { pupilBoard } from './pupil-board.js';

interface Pupil {
  readonly seat: ClassSeat;
  readonly ask: (question: Confirmation) => void;
  readonly rename: () => void;
  /** Leaves the computer to another pupil. */
  readonly handOver: () => void;
}

const waiting = ({ seat, rename }: Pupil, name: string): TemplateResult => html`
  <section class="card stack narrow centre" tabindex="-1" data-first>
    ${seat.view.options.drawing === 'snowman' ? nothing : cover(seat.table.game)}
    <h1>${titleOf(seat)}</h1>
    <p class="welcome">${t('you-are-in', { name })}</p>
    <div role="status">
      ${
        seat.view.phase === 'countdown'
          ? html`${t('starts-in')} <b class="seconds">${secondsToStart(seat)}</b>`
          : html`<p class="muted">${t('wait-for-teacher')}</p>`
      }
    </div>
    ${seat.view.phase === 'lobby' ? html`<button @click=${rename}>${t('change-nickname')}</button>` : nothing}
  </section>
`;

/** The words that the pupil met, including those that they missed, which the race kept hidden. */
function answers({ view: { words, marks, player, lang } }: ClassSeat): unknown {
  const own = marks[player] ?? [];
  if (words.length === 0 || own.length === 0) return nothing;
  return html`<ol class="answers" aria-label=${t('your-words')}>
    ${words.slice(0, own.length).map(
      ({ word, clue }, index) =>
        html`<li>
          <b
            class=${own[index] ? 'done' : 'failed'}
            role="img"
            aria-label=${t(own[index] ? 'word-got' : 'word-missed')}
            >${own[index] ? '✓' : '✗'}</b
          >
          <span><b lang=${lang}>${word}</b> <small class="muted">${clue}</small></span>
        </li>`,
    )}
  </ol>`;
}

function finished(seat: ClassSeat): TemplateResult {
  const { view, result, table } = seat;
  const place = view.players[0]?.place;
  const standing =
    place && result.cleared > 0 ? t('place-in-class', { place, n: view.pupils }) : t('race-over');
  return html`
    <section class="card stack narrow centre" tabindex="-1" data-first>
      <h1>${titleOf(seat)}</h1>
      <p>
        <b class="figure">${result.cleared}/${view.steps}</b><br />
        ${t(takesWords(table.game) ? 'words-got' : 'levels-got')}
      </p>
      ${marksStrip(view, view.player)}
      <p class="welcome" role="status">
        ${view.phase === 'over' ? standing : t('wait-for-others')}
      </p>
      ${answers(seat)}
    </section>
  `;
}

export function pupilScreen(pupil: Pupil): TemplateResult {
  const { seat, ask, handOver } = pupil;
  const { phase, player, players, board, isLocked, pupils } = seat.view;
  const name = nicknameOf(seat, player);
  const hasRoom = phase !== 'over' && !isLocked && pupils < CLASSES.pupils;
  const askWho = (): void =>
    ask({
      title: t('someone-else'),
      body: html`<p>
        ${t(board === null ? 'hand-over-leaves' : 'hand-over-warning', { name })}
        ${member() ? t('hand-over-logs-out') : nothing}
      </p>`,
      confirm: handOver,
    });
  const playing = (): TemplateResult =>
    html`<h1 class="unseen">${titleOf(seat)}</h1>
      <div class="centre">${pupilBoard(seat)}</div>`;
  return html`
    ${board === null ? waiting(pupil, name) : players[0]?.result?.over ? finished(seat) : playing()}
    <p class="row centred note">
      <span
        >${t('playing-as')} <b><bdi>${name}</bdi></b></span
      >
      ${hasRoom ? html`<button @click=${askWho}>${t('someone-else')}</button>` : nothing}
    </p>
  `;
}
