import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../../class-protocol.js';
import { dateText, language, t, type Key } from '../language/language.js';
import { nicknameOf, type ClassSeat } from './class-seat.js';
import type { Confirmation } from './confirmation.js';
import { saveResults } from './results-file.js';

export interface Teacher {
  readonly seat: ClassSeat;
  readonly ask: (question: Confirmation) => void;
  readonly deleteRoom: () => void;
  readonly raceAgain: (list: string) => void;
}

const sendCommand = ({ seat }: Teacher, action: Command): void =>
  seat.send({ type: 'move', action });

const button = (label: Key, press: () => void, look = ''): TemplateResult =>
  html`<button class=${look} @click=${press}>${t(label)}</button>`;

/** The rows of the table move, so the pupil is chosen from a list that does not. */
export function askToRemove(teacher: Teacher, chosen?: string): void {
  const { seat } = teacher;
  const pupils = seat.view.players
    .map(({ id }) => ({ id, name: nicknameOf(seat, id) }))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  teacher.ask({
    title: t('remove-pupil'),
    body: html`<select name="pupil" required aria-label=${t('nickname')}>
        <option value="">${t('choose-pupil')}</option>
        ${pupils.map(({ id, name }) => html`<option value=${id} ?selected=${id === chosen}>${name}</option>`)}
      </select>
      <p>${t('remove-warning')}</p>`,
    confirm: (values) =>
      sendCommand(teacher, { type: 'remove', pupil: values.get('pupil') as string }),
  });
}

/** What the teacher can do next, with the main thing first. */
export function mainControls(teacher: Teacher): unknown {
  const { seat, ask } = teacher;
  const { phase, pupils, words, marks } = seat.view;
  const askToEnd = (): void =>
    ask({
      title: t('end-race'),
      body: html`<p>${t('end-warning')}</p>`,
      confirm: () => sendCommand(teacher, { type: 'end' }),
    });
  const hasMissed = words.length > 0 && Object.values(marks).flat().includes(false);
  const lists = hasMissed ? (['same', 'missed', 'other'] as const) : (['same', 'other'] as const);
  const again = (): void =>
    ask({
      title: t('race-again'),
      body: html`${lists.map((list) => html`<label class="row"><input type="radio" name="list" value=${list} ?checked=${list === 'same'} /> ${t(`list-${list}`)}</label>`)}
        <p class="muted">${t('race-again-keeps')}</p>`,
      isHarmless: true,
      confirm: (values) => teacher.raceAgain(values.get('list') as string),
    });
  switch (phase) {
    case 'lobby':
      return html`<button
        class="primary"
        ?disabled=${pupils === 0}
        @click=${() => sendCommand(teacher, { type: 'start' })}
      >
        ${t('start-race')}
      </button>`;
    case 'countdown':
      return nothing;
    case 'playing':
      return html`<button @click=${askToEnd}>${t('end-race')}</button>`;
    case 'over':
      return [
        button('download-results', () => saveResults(seat), 'primary'),
        button('race-again', again),
      ];
  }
}

/** Who may be in the room, and for how long it is kept. */
export function roomControls(teacher: Teacher): TemplateResult {
  const { seat, ask, deleteRoom } = teacher;
  const { phase, pupils, removedCount, isLocked } = seat.view;
  const isOpen = phase !== 'over';
  const askToDelete = (): void =>
    ask({
      title: t('delete-room'),
      body: html`<p>${t('delete-room-warning')}</p>`,
      confirm: deleteRoom,
    });
  return html`
    <div class="row room-controls">
      ${pupils > 0 ? button('remove-pupil', () => askToRemove(teacher)) : nothing}
      ${isOpen ? button(isLocked ? 'unlock-room' : 'lock-room', () => sendCommand(teacher, { type: isLocked ? 'unlock' : 'lock' })) : nothing}
      ${isOpen && removedCount > 0 ? button('readmit', () => sendCommand(teacher, { type: 'readmit' })) : nothing}
      ${button('delete-room', askToDelete)}
      <span class="muted">${t('deleted-on', { date: dateText(seat.table.expiresAt ?? 0) })}</span>
    </div>
  `;
}
