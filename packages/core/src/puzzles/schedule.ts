import { drawOne, seededRng } from '../rng.js';
import { list, object, oneOf, satisfying, string, integer } from '../schema.js';
import { recordsIn, type Records } from '../stores/records.js';
import { randomSeed } from '../system.js';
import { Calendar } from './calendar.js';
import { dailyAnswer, dayDate, dayNumber, nextDayAt } from './days.js';
import { dealtUpTo, NOTHING_DEALT, seedFor, seedOn, type Dealt } from './dealing.js';
import type { AnyPuzzle, Deal } from './define.js';
import type { Setup } from './options.js';
import type { PuzzleDays, PuzzleName } from './protocol.js';
import { RefusalError } from './refusal.js';

const FORMAT = 1;

/** What all the processes of a puzzle agree on. */
interface Stored extends Dealt {
  readonly format: typeof FORMAT;
  /** Whose players these are: the puzzle's id and kind, and the date from which their days count. */
  readonly owner: string;
  /** Made by the first process. It deals free games, and the days if the options have no secret. */
  readonly secret: string;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** Which day it is, and what each game is made from. */
export class Schedule {
  readonly calendar: Calendar;
  /** Working out a day in a time zone takes longer than a move, so it is done once a day. */
  private known = { today: 0, from: 0, until: 0 };
  /** Days are only ever added to it, so it is read once a day too. */
  private stored: Stored | undefined;
  private readonly records: Records<Stored>;
  /** On a device there is nobody to keep a secret from, and all devices must agree. */
  private readonly isPublished: boolean;

  constructor(
    private readonly puzzle: AnyPuzzle,
    private readonly setup: Setup,
  ) {
    this.days();
    this.calendar = new Calendar(puzzle, setup);
    this.isPublished = setup.store.isOnDevice === true && setup.secret === undefined;
    this.records = recordsIn(
      setup.store,
      FORMAT,
      object<Stored>({
        format: oneOf([FORMAT]),
        owner: string(0, Infinity),
        secret: string(1),
        days: integer(),
        words: satisfying(
          'a list of words',
          (value) => Array.isArray(value) && value.every(isText),
        ),
        pass: integer(),
        passFrom: integer(),
        keys: list(object({ from: integer(), key: string(1) }), 0, Infinity),
      }),
    );
  }

  days(time = Math.floor(this.setup.now())): PuzzleDays {
    const { setup } = this;
    if (!(time >= this.known.from && time < this.known.until))
      this.known = { today: dayNumber(time, setup), from: time, until: nextDayAt(time, setup) };
    return { today: this.known.today, epoch: setup.epoch, nextDayInMs: this.known.until - time };
  }

  dateOf(day: number): string {
    return dayDate(day, this.setup);
  }

  /** Deals the days up to `today`, and refuses a store whose players are another puzzle's. */
  async dealt(today: number): Promise<Stored> {
    if (this.stored && this.reaches(this.stored, today)) return this.stored;
    const { name, epoch, secret } = this.setup;
    const { id, kind, words = [] } = this.puzzle;
    const owner = [id, kind, `from ${epoch}`].filter(Boolean).join(', ');
    return (this.stored = await this.records.change(`${name}:schedule`, (found) => {
      const stored = found ?? { format: FORMAT, owner, secret: randomSeed(), ...NOTHING_DEALT };
      if (stored.owner !== owner) {
        const clash = `The store's "${name}" is another puzzle (${stored.owner}) than this one (${owner}).`;
        throw new RefusalError('misconfigured', `${clash} Give this one a \`name\` of its own.`);
      }
      const next = this.reaches(stored, today)
        ? stored
        : { ...stored, ...dealtUpTo(today, stored, words, secret ?? stored.secret) };
      return { answer: next, write: next === found ? undefined : next };
    }));
  }

  /** A free game's follows from its player and its number, so it is the same at each opening. */
  async dealOf(
    puzzle: PuzzleName,
    playerKey: string,
    mode: string | null,
  ): Promise<Deal<string | null>> {
    const { id, words } = this.puzzle;
    const stored = await this.dealt(typeof puzzle === 'number' ? puzzle : -1);
    if (typeof puzzle === 'string') {
      const seed = seedFor(stored.secret, `${puzzle}/${playerKey}`);
      return {
        seed,
        word: words ? drawOne(seededRng(`${seed}/word`), words) : '',
        clue: null,
        mode,
      };
    }
    const listed = this.isPublished ? words && dailyAnswer(words, puzzle) : stored.words[puzzle];
    const { word = listed ?? '', clue = null } =
      (await this.calendar.entryOn(this.dateOf(puzzle))) ?? {};
    return {
      seed: this.isPublished ? `${id}/${puzzle}` : seedOn(stored, puzzle),
      word,
      clue,
      mode,
    };
  }

  private reaches({ days, words }: Dealt, today: number): boolean {
    return this.isPublished || (this.puzzle.words ? words.length : days) > today;
  }
}
