// `npm start`: serves this page on loopback.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const SCRIPT = '/node_modules/@recreo/web-components/dist/browser/recreo.js';
const FILES = { '/': ['/index.html', 'text/html'], [SCRIPT]: [SCRIPT, 'text/javascript'] };

const server = createServer(({ url }, response) => {
  if (!Object.hasOwn(FILES, url)) return response.writeHead(404).end();
  const [path, type] = FILES[url];
  response
    .writeHead(200, { 'content-type': type })
    .end(readFileSync(new URL(`.${path}`, import.meta.url)));
});
server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`Recreo is at http://127.0.0.1:${server.address().port}/`);
});
