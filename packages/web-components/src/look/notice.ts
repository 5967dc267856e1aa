import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';

/** Long enough for a child to notice the line and then read it. */
const readingMs = (line: string): number => 2000 + 60 * line.length;

/** A line that shows for a moment. Screen readers get it from the announcer's log, which stays. */
export class Notice implements ReactiveController {
  private line = '';
  private warning = '';
  private timer: number | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Replaces the line. `''` takes it away early. */
  show(line: string): void {
    clearTimeout(this.timer);
    if (line) this.timer = setTimeout(() => this.show(''), readingMs(line));
    this.line = line;
    this.host.requestUpdate();
  }

  /** Shows a line that the player must not miss. Others may cover it, but none takes it away. */
  warn(line: string): void {
    this.warning = line;
    if (line) setTimeout(() => this.warn(''), readingMs(line));
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.show('');
  }

  render(): TemplateResult {
    const line = this.line || this.warning;
    return html`<p class="notice" part="notice" aria-hidden="true" ?hidden=${!line}>${line}</p>`;
  }
}
