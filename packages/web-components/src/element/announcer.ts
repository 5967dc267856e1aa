import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** Enough for the longest sequence, which a screen reader may still be reading out. */
const LINES = 32;

/** Says what happens to screen readers, and shows the last notice to everyone. */
export class Announcer {
  private lines: string[] = [];
  private notice = '';

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Each line is added to a log, so that none replaces another before it is read. */
  say(line: string): void {
    this.lines.push(line);
    this.host.requestUpdate();
  }

  /** Shows a line until the next one, or until `notify('')`. It has no timer to outrun. */
  notify(line: string): void {
    this.notice = line;
    if (line) this.say(line);
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    return html`
      <p class="notice" part="notice" aria-hidden="true" ?hidden=${!this.notice}>${this.notice}</p>
      <div class="unseen" role="log" aria-live="polite"></div>
    `;
  }

  /** Writes the new lines into the rendered log. */
  flush(log: Element): void {
    for (const line of this.lines.splice(0)) {
      log.appendChild(document.createElement('p')).textContent = line;
    }
    while (log.childElementCount > LINES) log.firstElementChild?.remove();
  }
}
