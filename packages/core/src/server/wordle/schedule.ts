import { clueSchema, spelled } from '../../clues.js';
import { DAY_MS, isIsoDate, isoDate } from '../../dates.js';
import { fold } from '../../letters.js';
import { ensuring } from '../../mistake.js';
import { shuffle } from '../../rng.js';
import { nullable, object, optional, text } from '../../schema.js';
import type { CalendarDay } from '../../word-list/calendar.js';
import { dailyAnswer, dayNumber, nextDayAt } from '../../wordle/days.js';
import { fitsOnTiles } from '../../wordle/letters.js';
import { MAX_WORDLE_LENGTH } from '../../wordle/marks.js';
import { secureRng } from '../../secure-rng.js';
import type { HandlerSetup } from './options.js';
import type { WordleDays } from './protocol.js';
import { secretOf } from './secret.js';

/** Which day it is, and which word each day has: the editor's, or else one from the list. */
export class Schedule {
  /** Working out a day in a time zone takes longer than a move, so it is done once a day. */
  private known = { today: 0, from: 0, until: 0 };
  /** The order of the answers on each pass through them. */
  private readonly orders = new Map<number, readonly string[]>();
  private readonly secret: () => Promise<string>;

  /** Checks what it can, so that a bad zone, date or word shows at the start and not on its day. */
  constructor(private readonly setup: HandlerSetup) {
    this.secret = secretOf(setup);
    this.days();
    if (typeof setup.calendar !== 'object') return;
    const ensure = ensuring('invalid-options', 'options');
    for (const [date, entry] of Object.entries(setup.calendar)) {
      ensure(isIsoDate(date), 'calendar', 'dates as YYYY-MM-DD', date);
      this.check(date, entry);
    }
  }

  days(): WordleDays {
    const { setup } = this;
    const time = Math.floor(setup.now());
    if (!(time >= this.known.from && time < this.known.until))
      this.known = { today: dayNumber(time, setup), from: time, until: nextDayAt(time, setup) };
    return { today: this.known.today, epoch: setup.epoch, nextDayInMs: this.known.until - time };
  }

  dateOf(day: number): string {
    return isoDate(Date.parse(this.setup.epoch) + day * DAY_MS);
  }

  /** If the editor's calendar fails, so does this: another word would split the day's players. */
  async answerOn(day: number): Promise<string> {
    return spelled((await this.entryOn(day))?.word ?? (await this.drawnOn(day)));
  }

  /** The editor's note, if it is still about this word. A game can end without it. */
  async noteOn(day: number, answer: string): Promise<string | undefined> {
    const { alphabet } = this.setup.game.rules;
    const entry = await this.entryOn(day).catch((error: unknown) => {
      this.setup.onError(error);
    });
    const isSame = entry && fold(spelled(entry.word), alphabet) === fold(answer, alphabet);
    return isSame && entry.clue?.trim() ? entry.clue : undefined;
  }

  private async entryOn(day: number): Promise<Entry | undefined> {
    const { calendar } = this.setup;
    if (!calendar) return undefined;
    const date = this.dateOf(day);
    const entry = typeof calendar === 'function' ? await calendar(date) : calendar[date];
    return entry === undefined || entry === null ? undefined : this.check(date, entry);
  }

  private check(date: string, given: CalendarDay): Entry {
    const { alphabet } = this.setup.game.rules;
    const field = `options.calendar.${date}`;
    const entry = entrySchema()(given, 'invalid-options', field);
    const isPlayable = fitsOnTiles(spelled(entry.word), alphabet);
    const expected = `1 to ${MAX_WORDLE_LENGTH} letters of the alphabet`;
    ensuring('invalid-options', field)(isPlayable, 'word', expected, entry.word);
    return entry;
  }

  /** Each pass has an order of its own, or the first would give the second away. */
  private async drawnOn(day: number): Promise<string> {
    const { answers } = this.setup.game;
    const secret = await this.secret();
    const pass = Math.floor(day / answers.length);
    const order = this.orders.get(pass) ?? shuffle(secureRng(`${secret}/${pass}`), answers);
    this.orders.set(pass, order);
    return dailyAnswer(order, day);
  }
}

/** A day of the calendar. A database gives `null` for a note that is missing. */
interface Entry {
  readonly word: string;
  readonly clue: string | null | undefined;
}

const entrySchema = () => object<Entry>({ word: text(), clue: optional(nullable(clueSchema())) });
