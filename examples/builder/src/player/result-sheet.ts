import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Design } from '../design.js';
import { saveFile, slugOf } from '../download.js';
import { translator, type Message } from './messages.js';
import { titleOf } from './page.js';
import { linesOf, reportOf } from './report.js';
import type { PupilResult } from './result.js';

const MAX_NAME = 80;

/** The dialog in which a pupil puts their name to a result, and copies, downloads or prints it. */
export class ResultSheet {
  private readonly dialog = createRef<HTMLDialogElement>();
  private readonly field = createRef<HTMLInputElement>();
  private readonly sheet = createRef<HTMLElement>();
  private news: Message | null = null;
  private playAgain: (() => void) | undefined;

  /** @param name - It is never stored, so the next pupil at this computer does not find it. */
  constructor(
    private readonly design: Design,
    private name: string,
    private readonly redraw: () => void,
  ) {}

  get isOpen(): boolean {
    return this.dialog.value?.open ?? false;
  }

  /** @param playAgain - Given when the pupil has asked for a game that would erase the result. */
  open(playAgain?: () => void): void {
    this.playAgain = playAgain;
    this.dialog.value?.showModal();
    this.tell(null);
  }

  close(): void {
    this.dialog.value?.close();
  }

  render(result: PupilResult): TemplateResult {
    const { design, name, news, playAgain } = this;
    const t = translator(design.language);
    const text = reportOf(design, result, name);
    const signed = (act: () => unknown) => (): void => {
      if (name.trim()) return void act();
      this.field.value?.focus();
      this.tell('name-first');
    };
    const rename = ({ target }: Event): void => {
      this.name = (target as HTMLInputElement).value;
      this.tell(null);
    };
    return html`
      <dialog ${ref(this.dialog)} aria-label=${t('result')} @close=${this.redraw}>
        ${playAgain && html`<p role="alert"><b>${t('erases-result')}</b></p>`}
        <label>
          ${t('your-name')}
          <input
            ${ref(this.field)}
            .value=${name}
            maxlength=${MAX_NAME}
            autocomplete="off"
            @input=${rename}
          />
        </label>
        <article ${ref(this.sheet)} tabindex="0" aria-label=${t('result')} translate="no">
          <h2>${titleOf(design)}</h2>
          <dl>
            ${linesOf(design, result, name).map(
              ([label, value]) =>
                html`<dt>${label}</dt>
                  <dd>${value}</dd>`,
            )}
          </dl>
        </article>
        <p class="caveat">${t('not-proof')}</p>
        <p class="news" role="status">${news && t(news)}</p>
        <div class="actions">
          <button class="primary" @click=${signed(() => this.copy(text))}>${t('copy')}</button>
          <button @click=${signed(() => this.download(text))}>${t('download')}</button>
          <button @click=${signed(() => print())}>${t('print')}</button>
          <button @click=${() => this.close()}>${t('close')}</button>
        </div>
        ${playAgain && html`<button @click=${playAgain}>${t('erase-and-play')}</button>`}
      </dialog>
    `;
  }

  private tell(news: Message | null): void {
    this.news = news;
    this.redraw();
  }

  /** A page on plain HTTP has no clipboard, and a frame may be refused it. */
  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell('copied');
    } catch {
      const { value: sheet } = this.sheet;
      const caveat = sheet?.nextElementSibling;
      if (sheet && caveat)
        getSelection()?.setBaseAndExtent(sheet, 0, caveat, caveat.childNodes.length);
      this.tell('copy-by-hand');
    }
  }

  private download(text: string): void {
    const name = `${slugOf(`${this.name} ${titleOf(this.design)}`, '-') || 'recreo'}.txt`;
    // The byte order mark has old editors read the accents right.
    saveFile({ name, blob: new Blob(['\ufeff', text], { type: 'text/plain' }) });
  }
}
