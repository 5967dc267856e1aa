import { LANGUAGES, type Language } from '../design.js';
import { checkDraft, type CheckedDraft } from './check-draft.js';
import { blankDraft, draftJson, type Draft } from './draft.js';
import { Importer } from './importer.js';
import { inWorker } from './in-worker.js';
import { translator, type Translate } from './messages/index.js';
import { SavedDrafts, type SavedDraft } from './saved-drafts.js';
import { TableEditor } from './table-editor.js';
import { Undo } from './undo.js';

/** A pause in typing, after which the rows are checked and the game is made again. */
const PAUSE_MS = 250;
/** A long list is checked away from the page, and after a longer pause. */
const LONG_LIST = { rows: 1000, characters: 20_000, pauseMs: 1000 };
const NEWS_MS = 8000;

export type Dialog = 'import' | 'drafts' | 'qr' | 'play';

/** The state of the page. Screens read it and call its methods, which draw the page again. */
export class Editor {
  readonly saved = new SavedDrafts();
  language: Language;
  draft: Draft;
  undo = new Undo();
  table = new TableEditor(this);
  importer = new Importer(this);
  dialog: Dialog | null = null;
  /** What has just been done. */
  news: { readonly text: string; readonly canUndo: boolean } | null = null;
  /** The game that was last deleted, which can still be restored. */
  deleted: SavedDraft | null = null;
  private lastCheck: { readonly draft: Draft; readonly checked: CheckedDraft } | undefined;
  private pause: number | undefined;
  private newsTimer: number | undefined;

  constructor(private readonly render: () => void) {
    const asked = new URLSearchParams(location.search).get('lang');
    const wishes = [this.saved.language, asked, ...navigator.languages];
    const known = wishes.flatMap((wish) => LANGUAGES.filter((code) => wish?.startsWith(code)));
    this.language = known[0] ?? 'es';
    this.draft = this.saved.current ?? blankDraft(this.language);
  }

  get t(): Translate {
    return translator(this.language);
  }

  get checked(): CheckedDraft {
    const { draft } = this;
    if (this.lastCheck?.draft !== draft) this.lastCheck = { draft, checked: this.check(draft) };
    return this.lastCheck.checked;
  }

  draw(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.render();
  }

  /** Draws now what was waiting for a pause, so that a link has the last letter that was typed. */
  drawPending(): void {
    if (this.pause !== undefined) this.draw();
  }

  change(changes: Partial<Draft>): void {
    this.store(changes);
    this.draw();
  }

  /** Stores a change at once, and draws it when the typing pauses. */
  type(changes: Partial<Draft>): void {
    this.store(changes);
    clearTimeout(this.pause);
    const isLong = this.draft.rows.length > LONG_LIST.rows;
    this.pause = setTimeout(() => this.draw(), isLong ? LONG_LIST.pauseMs : PAUSE_MS);
  }

  /** A change to the list that can be undone. */
  changeList(changes: Partial<Draft>, news?: string): void {
    this.undo.record(this.draft, changes);
    this.store(changes);
    this.table.refresh();
    this.tell(news, true);
  }

  undoOrRedo(way: 'undo' | 'redo'): void {
    const changes = this.undo.take(way, this.draft);
    if (!changes) return;
    this.store(changes);
    this.table.refresh();
    this.tell(this.t(`${way}-done`));
  }

  tell(text: string | undefined, canUndo = false): void {
    this.news = text ? { text, canUndo } : null;
    clearTimeout(this.newsTimer);
    if (text) this.newsTimer = setTimeout(() => this.tell(undefined), NEWS_MS);
    this.draw();
  }

  showDialog(dialog: Dialog | null): void {
    this.dialog = dialog;
    this.draw();
  }

  /** The pupils' language follows the teacher's, unless another has been chosen. So does that of words yet to come. */
  setLanguage(language: Language): void {
    const { draft } = this;
    this.draft = {
      ...draft,
      ...(draft.language === this.language && { language }),
      ...(draft.wordsLang === this.language && draft.rows.length === 0 && { wordsLang: language }),
    };
    this.saved.language = this.language = language;
    if (this.saved.current) this.saved.save(this.draft);
    this.tell(undefined);
  }

  /** Opens a saved game, or with no `id` a blank one. The one that was open stays saved. */
  open(id?: string): void {
    this.saved.open(id);
    this.begin(this.saved.current ?? blankDraft(this.language));
    this.table = new TableEditor(this);
    this.showDialog(null);
  }

  /** Takes over what another tab has made of the open game. */
  syncWithOtherTabs(): void {
    const draft = this.saved.current;
    if (draft && draftJson(draft) !== draftJson(this.draft)) this.begin(draft);
    this.draw();
  }

  private check(draft: Draft): CheckedDraft {
    if (draft.rows.length <= LONG_LIST.rows && draft.typed.length <= LONG_LIST.characters)
      return checkDraft(draft);
    void inWorker('checkDraft', draft).then((checked) => {
      if (this.draft !== draft) return;
      this.lastCheck = { draft, checked };
      this.render();
    });
    const before = this.lastCheck;
    const isAlike = before?.draft.rows.length === draft.rows.length;
    const known = isAlike ? before.checked : checkDraft(blankDraft(draft.language));
    return { ...known, whole: draft, design: null, isPending: true };
  }

  private begin(draft: Draft): void {
    this.draft = draft;
    // An undo, or an import that began with the old draft, would overwrite the new one.
    this.undo = new Undo();
    this.importer = new Importer(this);
    if (this.dialog === 'import') this.dialog = null;
    this.news = null;
    this.table.refresh();
  }

  private store(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.saved.save(this.draft);
    // The news offers to undo its own change, which is no longer the last one.
    if (this.news?.canUndo) this.news = null;
  }
}
