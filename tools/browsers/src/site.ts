import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/** Text, bytes, or a function that answers for itself. */
type Body = string | Uint8Array | ((response: ServerResponse) => unknown);

export interface Site {
  readonly origin: string;
  /** The paths that were asked for, in order. */
  readonly requests: string[];
  /** Serves one more file, and returns its address. */
  put(path: string, body: Body, headers?: OutgoingHttpHeaders): string;
  close(): void;
}

/** Serves a folder on loopback, and beside its files whatever a test adds with `put`. */
export async function serveSite(folder: string): Promise<Site> {
  const added = new Map<string, { body: Body; headers: OutgoingHttpHeaders }>();
  const requests: string[] = [];

  async function answer(path: string, response: ServerResponse): Promise<unknown> {
    const { body, headers } = added.get(path) ?? {
      body: await readFile(join(folder, normalize(decodeURIComponent(path)))).catch(() => null),
      headers: {},
    };
    if (typeof body === 'function') return body(response);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    const status = body === null ? 404 : 200;
    return response.writeHead(status, { 'content-type': type, ...headers }).end(body);
  }

  const server = createServer(({ url = '/' }, response) => {
    const path = new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    requests.push(path);
    void answer(path, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    requests,
    put(path, body, headers = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
