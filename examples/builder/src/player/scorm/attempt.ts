import { systemClock } from '@recreo/core';
import type { Design } from '../../design.js';
import type { Game } from '../element.js';
import type { Message } from '../messages.js';
import type { ResultKeeper } from '../player.js';
import { resultOf, scoreOf, type Outcome, type PupilResult } from '../result.js';
import { Bookmark } from './bookmark.js';
import { Delivery } from './delivery.js';
import { PageStorage } from './page-storage.js';
import type { Platform } from './platform.js';
import { DECOY_END, finalValues, interaction, timespan, type Values } from './values.js';

const ENDED = ['passed', 'failed', 'completed'];

/** Events that need no commit, which may block the page. A pupil gains nothing if they are lost. */
const CAN_WAIT = ['hit', 'found', 'showing', 'rejected'];

const MARK_NOTES = { saved: 'saved', saving: 'saving', unsaved: 'mark-unsaved' } as const;

/** A package always gives a mark, whatever its design says of the draw. */
export const asExercise = (design: Design): Design => ({
  ...design,
  options: Object.fromEntries(
    Object.entries({ ...design.options, draw: 'every-word' }).filter(([name]) => name !== 'daily'),
  ),
});

/**
 * One attempt on a learning platform, over any number of sessions. Its first game to end gives the
 * mark, and any after it is practice: whether there is another attempt is for the platform to say.
 */
export class Attempt implements ResultKeeper {
  readonly name: string;
  result: PupilResult | null;
  /** `null` if nothing of this session is recorded. */
  private readonly delivery: Delivery | null = null;
  /** Whether the game in play gives the mark. */
  private counts = false;
  private hasOtherRules = false;
  /** Until a word has been played, if the teacher has changed the package under a pupil. */
  private isRestarted: boolean;
  private readonly hasMark: boolean;
  private readonly hasCredit: boolean;
  /** Moodle's `LMSFinish` completes an attempt that was never begun, in a preview too. */
  private readonly mustNotFinish: boolean;
  private readonly bookmark: Bookmark;
  private readonly storage: PageStorage;
  private readonly openedAt = systemClock.now();
  /** How many outcomes this session has sent. An earlier one's may not have arrived, and go again. */
  private interactionsSent = 0;
  private redraw: (() => void) | undefined;

  constructor(
    private readonly design: Design,
    private readonly platform: Platform | null,
  ) {
    const get = (name: string): string => platform?.get(`cmi.${name}`) ?? '';
    const [status, mode] = [get('core.lesson_status'), get('core.lesson_mode')];
    const isNew = status === 'not attempted';
    this.hasMark = ENDED.includes(status) && get('core.score.raw') !== '';
    this.hasCredit = get('core.credit') !== 'no-credit' && !/review|browse/.test(mode);
    this.mustNotFinish = mode === 'browse' || (isNew && !this.hasCredit);
    this.counts = platform !== null && this.hasCredit && !this.hasMark;
    this.bookmark = new Bookmark(design);
    // `cmi.core.entry` cannot tell a new attempt: Moodle's stays `ab-initio` when a frame reloads.
    const place = isNew ? {} : this.bookmark.read(get('suspend_data').replace(DECOY_END, ''));
    this.storage = new PageStorage(this.counts ? place.stored : undefined);
    this.result = place.result ?? null;
    this.isRestarted = place.isOutdated ?? false;
    this.name = get('core.student_name');
    if (!platform || !this.counts) return;

    this.delivery = new Delivery(platform, () => this.redraw?.());
    // A stored result without a final status means that the mark did not arrive last time.
    if (place.result) this.end(place.result);
    else this.commit({ 'cmi.core.lesson_status': 'incomplete', 'cmi.core.exit': 'suspend' });
  }

  get note(): Message | null {
    const { delivery } = this;
    if (!this.platform) return 'no-platform';
    if (!delivery) return this.hasMark ? 'saved' : 'no-credit';
    if (!this.counts) return MARK_NOTES[delivery.status];
    if (this.hasOtherRules) return 'other-rules';
    if (delivery.status === 'unsaved') return 'progress-unsaved';
    return this.isRestarted ? 'restarted' : null;
  }

  follow(game: Game, redraw: () => void): void {
    this.redraw = redraw;
    game.storage = this.storage;
    // A top ten would last only as long as the page. With scores of its own, hangman offers none.
    if (this.design.game === 'hangman') Object.assign(game, { scores: [] });
    // An element finds its games by the id, which must outlast a corrected clue.
    game.id = 'package';
    game.addEventListener('recreo-update', ({ detail: { events } }) => {
      const result = resultOf(this.design, game);
      if (!this.counts || !result) return;
      const types = events.map((event) => (event as { type: string }).type);
      this.hasOtherRules = result.total === null;
      if (!this.hasOtherRules && game.session?.result.over) this.end(result);
      else if (!this.hasOtherRules)
        this.keepPlace(result, types.length > 0 && types.every((type) => CAN_WAIT.includes(type)));
      redraw();
    });
    game.addEventListener('recreo-end', () => {
      if (!this.platform) this.result = resultOf(this.design, game);
      redraw();
    });
    addEventListener('pagehide', () => this.leave(game));
    // A page that comes back from the browser's history has ended its session, and needs another.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }

  /** Runs before a move is drawn, so a pupil cannot see a mistake and close the window to undo it. */
  private keepPlace({ outcomes }: PupilResult, canWait: boolean): void {
    const place = { 'cmi.suspend_data': this.bookmark.write({ stored: this.storage.stored }) };
    this.isRestarted &&= outcomes.length === 0;
    this.sendInteractions(outcomes);
    if (canWait) this.delivery?.set(place);
    else this.commit(place);
  }

  /** Interactions are optional in SCORM 1.2, so a platform that refuses them has not failed. */
  private sendInteractions(outcomes: readonly Outcome[]): void {
    outcomes.forEach((outcome, index) => {
      if (index >= this.interactionsSent)
        this.delivery?.set(interaction(this.design.game, outcome, index));
    });
    this.interactionsSent = outcomes.length;
  }

  private end(result: PupilResult): void {
    const mastery = Number(this.platform?.get('cmi.student_data.mastery_score'));
    this.sendInteractions(result.outcomes);
    this.delivery?.set({
      'cmi.suspend_data': this.bookmark.write({ result }),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.exit': '',
    });
    this.result = result;
    this.counts = false;
    this.commit(finalValues(scoreOf(result) ?? 0, mastery || this.design.passMark));
  }

  private commit(values: Values): void {
    this.platform?.set(this.sessionTime);
    this.delivery?.commit(values);
  }

  private get sessionTime(): Values {
    return { 'cmi.core.session_time': timespan(systemClock.now() - this.openedAt) };
  }

  /** The session ends only here, because some platforms close the window as soon as it does. */
  private leave(game: Game): void {
    // Pausing stores the clock, which would otherwise go back to the last move.
    game.session?.pause?.();
    this.counts = false;
    this.delivery?.close();
    if (this.hasCredit) this.platform?.set(this.sessionTime);
    if (!this.mustNotFinish) this.platform?.finish();
  }
}
