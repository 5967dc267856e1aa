import type { ReactiveControllerHost } from 'lit';
import type { Ui } from '../element/board.js';
import { checkDescription, checkPart } from '../element/check-description.js';
import type { GameDescription } from '../element/description.js';
import { GAMES } from '../games.js';
import { Language, type Messages } from '../language/language.js';
import { commonMessages } from '../language/messages.js';

/** The description of any game, whatever its types. */
export type AnyGameDescription = GameDescription<unknown, unknown, unknown, string>;

/** A game that a match can draw. */
export interface MatchGame {
  readonly description: AnyGameDescription;
  /** Translates with the game's own messages, so that their keys cannot clash with the match's. */
  readonly ui: Ui<string>;
}

/** Frameworks pass a new list of the same descriptions on each render. */
export const areOtherGames = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length !== b.length || a.some((game, index) => game !== b[index])
    : a !== b;

/** The games of one `<recreo-match>`: its page's, and after them the built-in ones. */
export class MatchGames {
  private descriptions: readonly AnyGameDescription[] = GAMES;
  private readonly opened = new WeakMap<AnyGameDescription, MatchGame>();

  constructor(
    private readonly host: ReactiveControllerHost &
      HTMLElement & { messages: Messages | undefined },
    private readonly ui: Ui,
  ) {}

  /** @throws A `RecreoError` that names the part, for a description that is wrong. */
  use(own: readonly AnyGameDescription[]): void {
    checkPart('games', own, ['a list of descriptions', Array.isArray]);
    own.forEach((description, index) => checkDescription(description, `games[${index}]`));
    this.descriptions = [...own, ...GAMES];
  }

  /** Gives nothing for a game that the page draws itself. */
  find(id: string | undefined): MatchGame | undefined {
    const description = this.descriptions.find((each) => each.id === id);
    if (!description) return undefined;
    const game = this.opened.get(description) ?? this.open(description);
    this.opened.set(description, game);
    return game;
  }

  private open(description: AnyGameDescription): MatchGame {
    const catalogue = { ...commonMessages, ...description.messages };
    const { translate } = new Language<string>(this.host, catalogue);
    return { description, ui: { ...this.ui, t: translate } };
  }
}
