// An outsider's script: a small game, made only of what the built packages export.
import { createSession, localSeat, match, RecreoError } from '@recreo/core';
import { defineGame, reject } from '@recreo/core/authoring';
import { createRemote } from '@recreo/core/remote';
import { css, html } from 'lit';
import * as authoring from '../dist/authoring.js';
import { definePuzzleElement } from '../dist/authoring/puzzles.js';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

/** Type the letters of a word. `q` does nothing at all, and `h` changes only the state. */
function spell({ word = 'sol', limitMs = 0 } = {}) {
  if (!word) throw new RecreoError('invalid-options', 'options.word: expected a word');
  return defineGame({
    id: 'spell',
    limits: { errors: 3, timeMs: null },
    state: anything,
    action: anything,
    start: () => ({ typed: '', at: 0 }),
    act(state, { letter }) {
      if (letter === 'q') return { state, events: [] };
      if (letter === 'h') return { state: { ...state }, events: [] };
      if (letter !== word[state.typed.length]) return reject(state, 'not-next');
      return { state: { ...state, typed: state.typed + letter }, events: [{ type: 'typed' }] };
    },
    deadline: () => limitMs || null,
    expire: (state) => ({ state: { ...state, isLate: true }, events: [{ type: 'late' }] }),
    view: ({ typed }) => ({ typed }),
    result: ({ typed, isLate = false, at }) => {
      const won = typed === word;
      return { over: won || isLate, won, score: 0, cleared: typed.length, errors: 0, timeMs: at };
    },
  });
}

/** Its classes and its key `players` are ones that a match might use too. */
const description = {
  id: 'spell',
  styles: [
    authoring.keyboardStyles,
    css`
      .table,
      .players {
        letter-spacing: 3px;
      }
    `,
  ],
  messages: {
    players: ['Escribe', 'Escriu', 'Type'],
    letters: ['{n} letra|{n} letras', '{n} lletra|{n} lletres', '{n} letter|{n} letters'],
    slips: ['Deslices', 'Relliscades', 'Slips'],
    'not-next': ['Esa no toca', 'Aquesta no toca', 'Not that one'],
  },
  needsMargin: true,
  progress: {
    position: (t, { cleared }) => t('letters', { n: cleared }),
    cleared: 'letters',
    errorLimit: 'slips',
  },
  board({ t, announcer }, game) {
    function press(key) {
      const letter = authoring.letterOf(key, 'hloqsz');
      if (letter) game.send({ type: 'type', letter });
      return letter !== '';
    }
    const keys = () => authoring.keyboard({ name: t('keyboard'), alphabet: 'hloqsz', press });
    return {
      press,
      hear: ({ typed }, events) => events.some((e) => e.type === 'typed') && announcer.say(typed),
      render: (ending) => html`
        <p class="table" part="typed">${t('players')}: ${game.view.typed}</p>
        ${game.result.over ? ending : keys()}
      `,
    };
  },
};

const options = { word: 'sol', limitMs: 0, loud: true, extra: [] };
authoring.defineGameElement('recreo-spell', description, { options, rules: spell });
authoring.defineGameElement('other-spell', description, { options, rules: spell });
authoring.defineGameElement('recreo-drawn', description, { intro: ({ t }) => t('players') });
window.own = {
  ...authoring,
  definePuzzleElement,
  spell,
  description,
  createSession,
  createRemote,
  localSeat,
  match,
};
