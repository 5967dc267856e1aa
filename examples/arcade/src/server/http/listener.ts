import { getRequestListener } from '@hono/node-server';
import type { IncomingMessage, RequestListener } from 'node:http';
import { SIZES } from '../../limits.js';

/**
 * Reads and drops what is left of a refused body. If the connection were closed while a client is
 * still sending, it would get a reset, and never read why it was refused.
 */
function discardRest(request: IncomingMessage): void {
  let bytes = 0;
  request.removeAllListeners('data').on('data', ({ length }: Buffer) => {
    bytes += length;
    if (bytes > SIZES.discardedBytes) request.socket.destroy();
  });
  request.resume();
}

/** Serves an app on Node's server. */
export function listenerOf(fetch: Parameters<typeof getRequestListener>[0]): RequestListener {
  // The adapter's own cleanup closes after half a second, which is too soon for a phone's upload.
  const listener = getRequestListener(fetch, { autoCleanupIncoming: false });
  return (request, response) => {
    response.once('finish', () => {
      if (!request.complete) discardRest(request);
    });
    void listener(request, response);
  };
}
