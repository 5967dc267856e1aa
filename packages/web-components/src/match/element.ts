import type { MatchEvent, SeatAction } from '@recreo/core';
import {
  adoptStyles,
  nothing,
  supportsAdoptingStyleSheets,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { property, state } from 'lit/decorators.js';
import { clueOptions } from '../clues/options.js';
import { asJson, asText } from '../element/attributes.js';
import { waitingScreen } from '../element/common-screens.js';
import { emit } from '../element/events.js';
import { GameElement } from '../element/game-element.js';
import { Lifecycle } from '../element/lifecycle.js';
import { checkDrawing } from '../hangman/board.js';
import type { Drawing } from '../hangman/figure.js';
import { restyle } from '../look/adoption.js';
import { baseStyles } from '../look/styles.js';
import { alphabetOf, type WordsLang } from '../words/language.js';
import type { Meanings } from '../words/offers.js';
import { lobbyScreen } from './lobby-screen.js';
import { areOtherGames, MatchGames, type AnyGameDescription } from './match-games.js';
import { matchMessages, type MatchKey } from './messages.js';
import { absences, newsOf, refusalKey } from './news.js';
import type { Profile, Room } from './players.js';
import { raceControls, raceScreen } from './race-screen.js';
import { seatAnswers, SeatBoard, type AnySeatView, type SeatGame } from './seat-board.js';
import { matchStyles } from './styles.js';

/**
 * One player's seat at a match of any game. Set `session` to a `Seat`: the element knows nothing of
 * where the match runs.
 *
 * @tag recreo-match
 *
 * @slot lobby - Under the players of the waiting room: an invitation, say.
 * @slot out - Under the position of a player who is out while others play on.
 * @slot over - Under the final position: a rematch button, say.
 * @slot board - The board, for a game of your own that is not in `games`.
 *
 * @csspart limits - The limits of the match, in the waiting room.
 * @csspart countdown - The countdown.
 * @csspart panel - The panel beside the board.
 * @csspart players - The list of players.
 * @csspart player - One of them. The seat's own is also `own`.
 * @csspart rating - A change of rating.
 * @csspart position - The player's own position.
 * @csspart clue - A word's clue. A built-in word's is also `meaning`.
 */
export class RecreoMatch extends GameElement<
  SeatAction<unknown>,
  AnySeatView,
  MatchEvent<unknown>,
  MatchKey
> {
  /** @internal */
  static override styles = [baseStyles, matchStyles];

  /** Names, photos, absences and changes of rating, by player id. */
  @property({ converter: asJson }) profiles:
    Readonly<Record<string, Profile | undefined>> | undefined;
  /** The descriptions of your own games, to be drawn as the built-in ones are. */
  @property({ attribute: false, hasChanged: areOtherGames }) games:
    readonly AnyGameDescription[] | undefined;
  /** In hangman: `gallows`, the default, or `snowman`. */
  @property({ converter: asText }) drawing: Drawing | undefined;
  /** The language of the words and their clues: `es`, the default, `ca` or `en`. */
  @property({ attribute: 'words-lang', converter: asText }) wordsLang: WordsLang | undefined;
  /** What the built-in words mean, as `@recreo/words-es/meanings` has it. Each shows with its word. */
  @property({ attribute: false }) meanings: Meanings | undefined;

  /** Giving up cannot be undone, so it takes a second press. */
  @state() private isGivingUp = false;
  private readonly known = new MatchGames(this, this.ui);
  /** The game whose styles the element has now. */
  private styled: AnyGameDescription | undefined;
  /** @ignore */
  protected readonly lifecycle: Lifecycle<SeatAction<unknown>, AnySeatView, MatchEvent<unknown>> =
    new Lifecycle(
      this,
      this.ui,
      // Play starts with the end of the countdown, and not with taking a seat.
      { id: 'match', hasStarted: () => true },
      {
        options: ['drawing', 'wordsLang', 'games'],
        openStored: null,
        read: () => {
          this.known.use(this.games ?? []);
          checkDrawing(this);
          return alphabetOf(this.wordsLang);
        },
        board: (seat) =>
          new SeatBoard(this.known, seat, () => ({
            ...clueOptions(this.wordsLang, this.meanings),
            drawing: this.drawing,
          })),
        opened: () => (this.isGivingUp = false),
        hear: (view, events) => this.hear(view, events),
        answers: (view, events) => seatAnswers(this.known.find(view.game), view, events),
        outcomes: ({ game, board }) =>
          board === null ? undefined : this.known.find(game)?.description.outcomes?.(board),
      },
    );

  constructor() {
    super(matchMessages);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { session, ui } = this;
    this.takeStylesOf(this.known.find(session?.view.game)?.description);
    if (!session || !changed.has('profiles') || changed.has('session')) return;
    const before = changed.get('profiles') as Room['profiles'];
    for (const line of absences(ui, this.roomOf(session.view), before)) ui.announcer.say(line);
  }

  /** @internal */
  override adoptedCallback(): void {
    super.adoptedCallback();
    this.styled = undefined;
    this.requestUpdate();
  }

  /** Only the game in play has its styles here, so that no game's can reach another's board. */
  private takeStylesOf(description: AnyGameDescription | undefined): void {
    if (!description || description === this.styled) return;
    this.styled = description;
    const root = this.renderRoot as ShadowRoot;
    // The class's own come last. A page's subclass may have added to them.
    const { elementStyles } = this.constructor as typeof RecreoMatch;
    const ofGame = RecreoMatch.finalizeStyles([baseStyles, description.styles]);
    const styles = [...new Set([...ofGame, ...elementStyles])];
    if (supportsAdoptingStyleSheets) restyle(this, root, styles);
    else adoptStyles(root, styles);
  }

  private hear(view: AnySeatView, events: readonly MatchEvent<unknown>[]): void {
    // A move cancels the request to give up. A deadline does not.
    const { description } = this.known.find(view.game) ?? {};
    const isOwnMove = (event: MatchEvent<unknown>): boolean =>
      event.type === 'private' &&
      view.board !== null &&
      description?.isAnswer?.(event.event, view.board) === true;
    if (events.some(isOwnMove)) this.isGivingUp = false;
    if (events.some(({ type }) => type === 'started'))
      emit(this, 'recreo-start', this.lifecycle.detail);
    for (const event of events) {
      const announce = (): void => this.announce(this.roomOf(view), event);
      // A page learns of a newcomer when the element does, and needs a moment to give the name.
      const isNameless =
        (event.type === 'joined' || event.type === 'ready') && !this.profiles?.[event.player];
      if (isNameless) setTimeout(announce);
      else announce();
    }
  }

  /** @ignore */
  protected renderScreen(): TemplateResult {
    const { ui } = this;
    const { game: seat, board } = this.lifecycle;
    if (!seat || !board) return waitingScreen(ui);
    const room = this.roomOf(seat.view);
    const { phase } = room.view;
    if (phase === 'lobby' || phase === 'countdown') return lobbyScreen(ui, room, seat);
    if (phase !== 'playing') return raceScreen(ui, room, board, nothing);
    const controls = raceControls(ui, seat, this.isGivingUp, () => this.giveUp(seat));
    return raceScreen(ui, room, board, controls);
  }

  private roomOf(view: AnySeatView): Room {
    const hasWon = this.session?.result.won ?? false;
    return { view, game: this.known.find(view.game), profiles: this.profiles, hasWon };
  }

  private giveUp(seat: SeatGame): void {
    if (this.isGivingUp) seat.send({ type: 'leave' });
    this.isGivingUp = !this.isGivingUp;
  }

  private announce(room: Room, event: MatchEvent<unknown>): void {
    const { t, announcer } = this.ui;
    const news = newsOf(this.ui, room, event);
    if (news) announcer.say(news);
    const refusal = event.type === 'rejected' && refusalKey(event.reason);
    if (refusal) announcer.notify(t(refusal));
  }
}
