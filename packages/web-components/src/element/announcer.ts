import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { Notice } from '../look/notice.js';

/** Enough for the longest sequence, which a screen reader may still be reading out. */
const LINES = 32;

/** Says what happens to screen readers, and shows the last notice to everyone. */
export class Announcer {
  private lines: string[] = [];
  private readonly notice: Notice;

  constructor(private readonly host: ReactiveControllerHost) {
    this.notice = new Notice(host);
  }

  /** Each line is added to a log, so that none replaces another before it is read. */
  say(line: string): void {
    this.lines.push(line);
    this.host.requestUpdate();
  }

  /** Says a line, and shows it for a moment or until `notify('')`. */
  notify(line: string): void {
    this.notice.show(line);
    if (line) this.say(line);
  }

  /** Says a line, and shows it for long enough to be read, whatever the player does meanwhile. */
  warn(line: string): void {
    this.notice.warn(line);
    this.say(line);
  }

  render(): TemplateResult {
    return html`
      ${this.notice.render()}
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
