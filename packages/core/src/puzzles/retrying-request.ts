import type { RecreoError } from '../error.js';
import { isFinal, retryMsOf } from './refusal.js';
import { systemClock } from '../system.js';
import { backoffMs, SILENCE_MS } from '../remote/backoff.js';

/**
 * Something to read from a puzzle's server, such as a game to open. It is retried, with a remote
 * game's backoff, until it is answered, refused or replaced.
 *
 * A request is aborted before the next is made. Its answer could be for whoever was logged in
 * before, and it could give a new guest a second cookie, in place of the one that they play with.
 */
export class RetryingRequest {
  /** `offline` from its first failure on. */
  state: 'settled' | 'waiting' | 'offline' = 'settled';
  private attempt: (() => void) | undefined;
  private underWay: AbortController | undefined;
  private cancel: (() => void) | undefined;

  /** @param onChange - Called when `state` has changed. */
  constructor(private readonly onChange: () => void) {}

  /** Makes a request, in place of any other. */
  ask<Answer>(
    request: (signal: AbortSignal) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
    onRefusal: (refusal: RecreoError) => void,
  ): void {
    let failures = 0;
    const retryLater = (waitMs = backoffMs(failures++)): void => {
      this.abort();
      this.cancel = systemClock.schedule(waitMs, attempt);
      this.become('offline');
    };
    const attempt = (): void => {
      this.abort();
      const { signal } = (this.underWay = new AbortController());
      this.cancel = systemClock.schedule(SILENCE_MS, () => retryLater());
      const settle = (tell: () => void): void => {
        if (signal.aborted) return;
        this.underWay = undefined;
        this.drop();
        tell();
      };
      request(signal).then(
        (answer) => settle(() => onAnswer(answer)),
        (error: unknown) => {
          if (isFinal(error)) settle(() => onRefusal(error as RecreoError));
          else if (!signal.aborted) retryLater(retryMsOf(error));
        },
      );
    };
    this.attempt = attempt;
    this.become('waiting');
    attempt();
  }

  /** Asks again at once, if it is not settled. */
  hurry(): void {
    this.attempt?.();
  }

  /** Stops asking. */
  drop(): void {
    this.abort();
    this.attempt = undefined;
    this.become('settled');
  }

  private abort(): void {
    this.underWay?.abort();
    this.cancel?.();
  }

  private become(state: typeof this.state): void {
    if (state === this.state) return;
    this.state = state;
    this.onChange();
  }
}
