import type { SessionEvent, WordleAction, WordleEvent, WordleRow, WordleView } from '@recreo/core';
import {
  describeRow,
  wordleController,
  type WordleController,
  type WordleSnapshot,
  type WordleTile,
} from '@recreo/core/controllers';
import { upperCase } from '@recreo/core/text';
import { html, type TemplateResult } from 'lit';
import {
  ClueAnnouncer,
  clueCard,
  clueFor,
  describeClue,
  heading,
  keyboard,
  typingField,
  variables,
  type Board,
  type BoardGame,
  type Clue,
  type ClueOptions,
  type Ui,
} from '../authoring/index.js';
import type { WordleBoardKey } from './board-messages.js';

export type WordleSessionEvent = SessionEvent<WordleEvent>;

export const tile = (
  letter: string,
  state: WordleTile['state'] = '',
  more = '',
): TemplateResult => {
  const kind = `${state === 'pending' ? 'typed pending' : state} ${more}`.trim();
  return html`<span class="tile ${kind}" part="tile ${kind}">${upperCase(letter)}</span>`;
};

export const playedRow = (
  { t }: Ui<WordleBoardKey>,
  row: WordleRow,
  kind = '',
  faces: readonly string[] = row.word.split(''),
): TemplateResult => html`
  <div class="tiles ${kind}" role="img" aria-label=${describeRow(t, row)}>
    ${row.marks.map((mark, index) => tile(faces[index] ?? '', mark))}
  </div>
`;

/** A word as it is spelled, tile by tile: with its accents, and the dot of l·l after its first L. */
const spelling = (word: string): string[] => word.match(/\p{L}\P{L}*/gu) ?? [];

/** The rows and the keyboard, drawn from a `wordleController`. */
export class WordleBoard implements Board<WordleView, WordleSessionEvent> {
  private readonly controller: WordleController;
  private readonly clues: ClueAnnouncer;
  private wasPlaying: boolean;

  constructor(
    private readonly ui: Ui<WordleBoardKey>,
    game: BoardGame<WordleAction, WordleView, WordleSessionEvent>,
    private readonly options: () => ClueOptions,
  ) {
    this.controller = wordleController(game, { translate: ui.t, announcer: ui.announcer });
    this.controller.subscribe(ui.requestUpdate);
    this.clues = new ClueAnnouncer(ui);
    this.wasPlaying = game.view.phase === 'playing';
  }

  get hasDraft(): boolean {
    const { rows } = this.controller.getSnapshot();
    return rows.flat().some(({ state }) => state === 'typed' || state === 'pending');
  }

  introduce(): void {
    this.controller.introduce();
    this.clues.say(this.clueOf(this.controller.getSnapshot().view));
  }

  hear(view: WordleView): void {
    const isPlaying = view.phase === 'playing';
    if (this.wasPlaying && !isPlaying) this.clues.sayIfNew(this.clueOf(view));
    this.wasPlaying = isPlaying;
  }

  press(key: string): boolean {
    return this.controller.press(key);
  }

  render(ending: unknown, controls?: unknown): TemplateResult {
    const snapshot = this.controller.getSnapshot();
    const { view, rows, row, verdict, keys } = snapshot;
    const { t } = this.ui;
    const clue = this.clueOf(view);
    const card = clueCard(this.ui, clue);
    const typed = rows[row ?? -1]
      ?.map(({ letter }) => letter || '_')
      .join('')
      .replace(/_+$/, '');
    return html`
      ${verdict ? null : card}
      <div
        class="rows"
        part="board"
        role="group"
        aria-label=${t('guesses')}
        ${variables({ length: view.length, rows: view.attempts })}
      >
        ${rows.map((tiles, index) => this.row(snapshot, tiles, index))}
      </div>
      ${
        verdict
          ? html`<div class="verdict centred" part="result" data-screen>
              ${heading(verdict)} ${card} ${ending}
            </div>`
          : html`
              ${typingField(t('your-guess'), typed?.length ? typed : describeClue(this.ui, clue))}
              ${controls}
              ${keyboard({
                name: t('keyboard'),
                alphabet: view.alphabet,
                mark: (letter) => keys[letter] && [keys[letter], t(keys[letter])],
                press: this.controller.press,
                commands: [t('enter'), t('erase')],
              })}
            `
      }
    `;
  }

  private clueOf({ clue, answer }: WordleView): Clue | null {
    return clueFor({ clue, word: answer }, this.options());
  }

  private row(
    { view, row, cursor, effect }: WordleSnapshot,
    tiles: readonly WordleTile[],
    index: number,
  ): TemplateResult {
    const played = view.rows[index];
    if (played) {
      const isLast = index === view.rows.length - 1;
      const isWinning = isLast && view.phase === 'won';
      const kind = `${isLast && effect === 'guessed' ? 'turning' : ''} ${isWinning ? 'winning' : ''}`;
      // The winning row is spelled as the answer is, unless that would not fit the tiles.
      const faces = spelling((isWinning && view.answer) || '');
      return playedRow(this.ui, played, kind, faces.length === view.length ? faces : undefined);
    }
    const isCurrent = index === row;
    const point = ({ target, currentTarget }: Event): void => {
      const place = [...(currentTarget as Element).children].indexOf(target as Element);
      if (isCurrent && place >= 0) this.controller.moveTo(place);
    };
    return html`
      <div
        class="tiles ${isCurrent ? `current ${effect === 'rejected' ? 'refused' : ''}` : ''}"
        aria-hidden="true"
        @click=${point}
      >
        ${tiles.map(({ letter, state }, place) => tile(letter, state, isCurrent && place === cursor ? 'cursor' : ''))}
      </div>
    `;
  }
}
