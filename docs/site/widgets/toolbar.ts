import { html, type TemplateResult } from 'lit';
import { Widget } from './widget.js';

/** The buttons under a sample. */
export class Toolbar extends Widget {
  protected override render(): TemplateResult {
    return html`
      <button class="quiet" @click=${() => this.restart()}>Start over</button>
      <a class="quiet" href=${this.getAttribute('address') ?? ''} target="_blank">Open in a tab</a>
    `;
  }

  /** Opens the sample as if for the first time. */
  private restart(): void {
    const sample = this.parentElement?.querySelector('iframe')?.contentWindow;
    if (!sample?.location.pathname.includes('/samples/')) return;
    // A game may save itself as its page goes, so its storage is emptied after that.
    sample.addEventListener('pagehide', () => sample.localStorage.clear());
    sample.document.body.replaceChildren();
    sample.location.reload();
  }
}
