import { html, nothing, type TemplateResult } from 'lit';
import { takesWords, type Entry } from '../../protocol.js';
import { problemText } from '../language/language.js';
import { Connection } from '../network/connection.js';
import { codeOf, retryWhileBusy } from '../network/problem.js';
import { RemoteSeat } from '../network/remote-seat.js';
import { Page } from '../page.js';
import { loadMeanings } from './meanings.js';

/** A page with a connection and, once the server gives one, a seat. */
export class TablePage extends Page {
  protected seat: RemoteSeat | undefined;
  protected problem: string | null = null;
  protected readonly connection = new Connection(() => this.report('not-logged-in'));

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.seat?.close();
    this.connection.close();
  }

  protected async enter(name: string, message: object): Promise<RemoteSeat | null> {
    try {
      return this.sit(await this.retryWhileBusy(() => this.connection.ask<Entry>(name, message)));
    } catch (error) {
      this.report(codeOf(error));
      return null;
    }
  }

  protected sit(entry: Entry): RemoteSeat {
    this.seat?.close();
    const seat = (this.seat = new RemoteSeat(this.connection, entry, (problem) =>
      this.report(problem),
    ));
    this.report(null);
    // A class plays its teacher's words, which have their own clues.
    if (takesWords(entry.table.game) && entry.table.kind !== 'class')
      loadMeanings(entry.table.lang);
    return seat;
  }

  /** While the server is busy, says so and waits its turn. */
  protected retryWhileBusy<Value>(work: () => Promise<Value>): Promise<Value> {
    return retryWhileBusy(work, () => {
      this.report('busy');
      return this.isConnected;
    });
  }

  /** Whether there is a problem that the page will not get over by itself. */
  protected get isStuck(): boolean {
    return this.problem !== null && this.problem !== 'busy';
  }

  protected report(problem: string | null): void {
    this.problem = problem;
    this.requestUpdate();
  }

  /** On a short screen a board needs all the height, and the header gives way. */
  protected focusBoard(board: HTMLElement): void {
    board.scrollIntoView({ block: 'nearest' });
    board.focus({ preventScroll: true });
  }

  protected renderProblem(): TemplateResult {
    const { problem } = this;
    const text = problem && problemText(problem);
    return html`<div role="alert">${text ? html`<p class="banner">${text}</p>` : nothing}</div>`;
  }
}
