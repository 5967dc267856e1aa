import { html, type TemplateResult } from 'lit';
import type { OwnClass } from '../../class-protocol.js';
import { takesWords } from '../../protocol.js';
import { t } from '../language/language.js';
import { becomeGuest, post, read } from '../network/api.js';
import { hasSession } from '../network/me.js';
import { Problem } from '../network/problem.js';
import { go, Page } from '../page.js';
import { draftIn, draftOf, type Draft } from './draft.js';
import { listOf, readFile } from './list.js';
import { loopbackWarning } from './loopback-warning.js';
import { ownRooms } from './own-rooms.js';
import { setupScreen } from './setup-screen.js';

/** Where a teacher opens a room. The draft is in the history's entry, so a reload keeps it. */
class SetupPage extends Page {
  private draft = draftOf(history.state);
  /** What there is to say of the last file or link. */
  private notes: readonly string[] = [];
  private rooms: readonly OwnClass[] = [];
  private goesOn = new URLSearchParams(location.search).get('after') ?? '';

  protected override firstUpdated(): void {
    if (hasSession()) void this.findRooms();
    // A file that misses the list's box must not replace the page.
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.takeFile(file);
    });
  }

  protected override willUpdate(): void {
    if (!location.hash) return;
    const handed = draftIn(location.hash);
    this.change(handed ?? {}, handed ? [] : [t('link-damaged')]);
  }

  protected override render(): TemplateResult {
    const { words, notes } = listOf(this.draft);
    return html`
      <div class="centre">
        <h1>${t('class')}</h1>
        <p class="muted">${t('class-lead')}</p>
      </div>
      ${loopbackWarning()} ${ownRooms(this.rooms)}
      ${setupScreen({
        draft: this.draft,
        list: { words, notes: [...this.notes, ...notes] },
        change: (changes) => this.change(changes),
        classes: this.rooms.filter((room) => room.isOver && !room.hasNext).map(({ code }) => code),
        after: this.goesOn,
        chooseClass: (code) => (this.goesOn = code),
        takeFile: (file) => void this.takeFile(file),
        open: () => this.open(),
      })}
    `;
  }

  private change(changes: Partial<Draft>, notes?: readonly string[]): void {
    this.draft = { ...this.draft, ...changes };
    this.notes = notes ?? ('text' in changes || 'words' in changes ? [] : this.notes);
    this.requestUpdate();
    try {
      history.replaceState(this.draft, '', location.pathname + location.search);
    } catch {
      // Safari limits how often this is done. The next change is kept.
    }
  }

  /** A file that cannot be read leaves the list as it was. */
  private async takeFile(file: File): Promise<void> {
    const { words, notes } = await readFile(file, this.draft.lang);
    this.change(
      words.length > 0 ? { words } : {},
      notes.map((note) => `${file.name}: ${note}`),
    );
  }

  /** The form works without them, so a failure is not reported. */
  private async findRooms(): Promise<void> {
    const rooms = await read<OwnClass[]>('/classes').catch(() => []);
    this.rooms = rooms.filter(({ isTeacher }) => isTeacher);
    this.requestUpdate();
  }

  private async open(): Promise<void> {
    const { game, title, lang, options } = this.draft;
    const words = takesWords(game) ? listOf(this.draft).words : [];
    const hasList = this.draft.words !== null || this.draft.text.trim() !== '';
    if (takesWords(game) && hasList && words.length === 0) throw new Problem({ code: 'no-words' });
    if (!hasSession()) await becomeGuest();
    const { code } = await post<{ code: string }>('/classes', {
      game,
      title,
      lang,
      options,
      words,
      after: this.goesOn || undefined,
    });
    // The room is projected, so Back must not lead to its answers.
    if (this.isConnected) go(`/class/${code}`, { replace: true });
  }
}

customElements.define('arcade-class-setup', SetupPage);
