import { logError } from '../system.js';

/** A client that reports a lost connection as an event. */
export interface ErrorEvents {
  /** Adds a listener. */
  on?(event: 'error', listener: (error: unknown) => void): unknown;
  /** Counts the listeners. */
  listenerCount?(event: 'error'): number;
}

/** In Node, an error event that nobody hears ends the process, and a restart of the database fires one. */
export function outliveErrors(client: ErrorEvents): void {
  if (client.listenerCount?.('error') === 0)
    client.on?.('error', (error) => logError(String(error)));
}
