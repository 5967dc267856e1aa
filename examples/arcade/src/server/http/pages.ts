import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAIL_META } from '../../protocol.js';
import { routeOf } from '../../routes.js';
import { builtFile, builtFilesIn } from './files.js';

const SHELL = 'index.html';

/** The site's built files, and at any other address the small page that loads them. */
export function pages(folder: string, sendsMail: boolean): Hono {
  const app = new Hono();
  for (const name of builtFilesIn(folder))
    if (name !== SHELL) app.get(`/${name}`, builtFile(join(folder, name)));
  const mail = sendsMail ? `<meta name="${MAIL_META}">` : '';
  const shell = readFileSync(join(folder, SHELL), 'utf8').replace('</head>', `${mail}</head>`);
  app.get('*', etag(), (c) => c.html(shell, routeOf(c.req.path) ? 200 : 404));
  return app;
}
