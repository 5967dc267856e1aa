import type { Rejected, WordleAction, WordleView } from '@recreo/core';
import { describeRow, wordleController, wordleControllerMessages } from '@recreo/core/controllers';
import {
  heading,
  keyboard,
  keyboardStyles,
  typingField,
  type GameDescription,
} from '@recreo/web-components/authoring';
import { definePuzzleElement } from '@recreo/web-components/authoring/puzzles';
import { html } from 'lit';
import { duoPuzzle, type DuoEvent, type DuoView } from './puzzle.js';
import { styles } from './styles.js';

const messages = {
  ...wordleControllerMessages,
  rule: [
    'Adivina dos palabras a la vez.',
    'Endevina dues paraules alhora.',
    'Guess two words at once.',
  ],
  board: ['Palabra {n}', 'Paraula {n}', 'Word {n}'],
  enter: ['Enviar', 'Envia', 'Enter'],
  erase: ['Borrar', 'Esborra', 'Erase'],
} as const;

const description: GameDescription<
  WordleAction,
  DuoView,
  DuoEvent | Rejected<string>,
  keyof typeof messages
> = {
  id: 'duo',
  messages,
  styles: [keyboardStyles, styles],
  needsMargin: true,
  explainsRejections: true,
  board({ t, announcer, requestUpdate }, game) {
    const { press, introduce, getSnapshot, subscribe } = wordleController(game, {
      translate: t,
      announcer,
    });
    subscribe(requestUpdate);

    /** A board's own rows, and under them whatever is being typed, unless it is solved. */
    function grid({ rows, phase, answer }: WordleView, index: number): unknown {
      const tiles = getSnapshot().rows.flatMap((row, at) =>
        row.map(({ letter, state }, place) => {
          const isShown = at < rows.length || phase === 'playing';
          return html`<b class=${rows[at]?.marks[place] ?? (isShown ? state : '')}
            >${isShown ? letter : ''}</b
          >`;
        }),
      );
      const label = [t('board', { n: index + 1 }), ...rows.map((row) => describeRow(t, row))];
      return html`<div>
        <div class="grid" role="img" aria-label=${label.join(' ')}>${tiles}</div>
        <p>${answer}</p>
      </div>`;
    }

    /** A key is grey once no unsolved word has it, and otherwise shows its best mark. */
    function mark(letter: string): [string, string] | undefined {
      const marks = game.view.boards
        .filter(({ phase }) => phase === 'playing')
        .map(({ keys }) => keys[letter]);
      const best = (['correct', 'present', 'absent'] as const).find((one) => marks.includes(one));
      return best && [best, t(best)];
    }

    return {
      press,
      introduce,
      render(ending, controls) {
        const { over, won } = game.result;
        const { boards, alphabet } = game.view;
        return html`
          <div class="duo" part="board">${boards.map(grid)}</div>
          ${
            over
              ? html`<div class="centred" part="result" data-screen>
                  ${heading(won ? getSnapshot().verdict : t('run-over'))} ${ending}
                </div>`
              : [
                  typingField(t('rule')),
                  controls,
                  keyboard({
                    name: t('keyboard'),
                    alphabet,
                    mark,
                    press,
                    commands: [t('enter'), t('erase')],
                  }),
                ]
          }
        `;
      },
    };
  },
};

definePuzzleElement('recreo-duo', description, {
  puzzle: () => duoPuzzle,
  help: ({ t }) => html`<p>${t('rule')}</p>`,
});
