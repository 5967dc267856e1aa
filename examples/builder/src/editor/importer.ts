import type { RecreoError } from '@recreo/core';
import { MAX_WORKBOOK_BYTES } from '@recreo/core/workbook';
import { MAX_TITLE, takesWords, type Design, type Row } from '../design.js';
import { designInLink, linkIn } from '../link.js';
import type { Problem } from '../problems.js';
import { designInFile } from '../sharing/index.js';
import { columnsFound, type Columns } from './columns.js';
import { draftJson, draftOf, type Draft } from './draft.js';
import type { Editor } from './editor.js';
import { inWorker } from './in-worker.js';
import type { Choice, Question, Reading, Source } from './read-list.js';
import { isBlank } from './rows.js';

/** An address alone, or the iframe that holds one. */
const LINK = /^\s*(<iframe\s|[a-z]+:\/\/\S+\s*$)/i;

/** A list that has been read, and the rows that it would join or replace. */
export interface Offer {
  readonly source: Source;
  readonly choice: Choice;
  readonly reading: Reading;
  /** What is being asked, which stays while its answers are tried. */
  readonly question: Question | null;
  readonly columns: Columns | null;
  readonly existing: readonly Row[];
  /** The table that it made, once it has been accepted. */
  readonly result?: readonly Row[];
}

/** Takes up what a reading asks. */
export function asking(reading: Reading): Pick<Offer, 'reading' | 'question' | 'columns'> {
  const { question, rows } = reading;
  const isTable = question?.rows.some(({ length }) => length > 1) ?? false;
  const first = rows.find(({ word }) => word);
  return {
    reading,
    question,
    columns: question && isTable ? columnsFound(question.rows, first) : null,
  };
}

/** Takes whatever is typed, pasted, picked or dropped: a list, or a game that was made before. */
export class Importer {
  /** Why the last thing could not be read. It has changed nothing. */
  failure: { readonly name: string; readonly cause: RecreoError | Problem | 'unreadable' } | null =
    null;
  /** The list that waits for the teacher to choose its columns, or its place. */
  offer: Offer | null = null;
  /** The list that last went into the table. */
  last: Offer | null = null;
  isBusy = false;
  private latestRequest = 0;

  constructor(private readonly editor: Editor) {}

  async takeText(text: string): Promise<void> {
    const link = LINK.test(text) ? text : linkIn(text);
    await this.take('', text, async () => (link ? designInLink(link) : this.read('', text)));
  }

  async takeFile(file: File): Promise<void> {
    await this.take(file.name, null, async () => {
      const design = await designInFile(file);
      // A workbook may be larger than any game.
      if (design !== 'not-a-game' && design !== 'too-large') return design;
      // One byte past the reader's limit is enough for it to refuse the file.
      return this.read(file.name, await file.slice(0, MAX_WORKBOOK_BYTES + 1).arrayBuffer());
    });
  }

  /** Reads the list again as the teacher says. `null` is a choice that is not whole yet. */
  async choose(choice: Choice | null, columns: Columns | null): Promise<void> {
    const { offer } = this;
    if (!offer) return;
    const request = ++this.latestRequest;
    // The choice shows at once, and there is nothing to accept until it has been read.
    const chosen = { ...offer, choice: choice ?? offer.choice, columns };
    this.offer = { ...chosen, reading: { ...offer.reading, rows: [], error: null } };
    this.editor.draw();
    if (!choice) return;
    const reading = await inWorker('readList', offer.source, choice);
    if (request !== this.latestRequest) return;
    // Another separator makes another table.
    const isOther = choice.separator !== offer.choice.separator && !choice.columns;
    const table = isOther && { columns: asking(reading).columns };
    this.offer = { ...chosen, reading, ...table };
    this.editor.draw();
  }

  /** Asks about a list: a new one, or the last one again. */
  ask(offer: Offer): void {
    this.offer = offer;
    this.editor.showDialog('import');
  }

  /** Puts the list on offer in the table, after the rows that are kept. */
  accept(kept: readonly Row[]): void {
    const { editor, offer } = this;
    if (!offer?.reading.rows.length) return;
    const { source, reading } = offer;
    const { rows, notes } = reading;
    const result = [...kept, ...rows];
    const heading = notes.find(({ reason }) => reason === 'title')?.entry.slice(0, MAX_TITLE);
    const changes: Partial<Draft> = {
      rows: result,
      ...(source.content === editor.draft.typed && { typed: '' }),
      ...(heading && !editor.draft.title && { title: heading }),
      ...(!takesWords(editor.draft.game) && { game: 'hangman' }),
    };
    this.last = { ...offer, existing: kept, result };
    this.offer = editor.dialog = null;
    editor.changeList(changes, editor.t('rows-read', { n: rows.length }));
    editor.table.reveal(kept.length);
  }

  private async read(name: string, content: string | ArrayBuffer): Promise<Offer> {
    const { wordsLang } = this.editor.draft;
    const source = { name, content, wordsLang };
    const reading = await inWorker('readList', source, {});
    return { source, choice: {}, ...asking(reading), existing: [] };
  }

  /** Reading takes a while, and its result is dropped if something else has been brought since. */
  private async take(
    name: string,
    text: string | null,
    find: () => Promise<Offer | Design | Problem>,
  ): Promise<void> {
    const { editor } = this;
    const request = ++this.latestRequest;
    this.failure = null;
    this.isBusy = true;
    editor.draw();
    // A folder, or a file that has gone since it was picked, cannot be read at all.
    const found = await find().catch(() => 'unreadable' as const);
    if (request !== this.latestRequest || editor.importer !== this) return;
    this.isBusy = false;

    if (typeof found === 'string') this.failure = { name, cause: found };
    else if ('game' in found) this.reopen(found, text);
    else if (found.reading.error && !found.question)
      this.failure = { name, cause: found.reading.error };
    else {
      const existing = editor.draft.rows.filter((row) => !isBlank(row));
      this.offer = { ...found, existing };
      if (found.reading.error || existing.length > 0) editor.dialog = 'import';
      else this.accept([]);
    }
    editor.draw();
    // A file can be dropped far down the page.
    document.querySelector('.failure .notice')?.scrollIntoView({ block: 'nearest' });
  }

  /** A game opens beside the others, and only once however often it is brought. */
  private reopen(design: Design, text: string | null): void {
    const { editor } = this;
    if (text === editor.draft.typed) editor.change({ typed: '' });
    const draft = draftOf(design);
    const same = draftJson(draft);
    editor.open(editor.saved.all().find((saved) => draftJson(saved.draft) === same)?.id);
    editor.change(draft);
    editor.tell(editor.t('reopened'));
  }
}
