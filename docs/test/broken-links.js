import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Parser } from 'htmlparser2';

/** The tests build the site under a path, as GitHub Pages serves it, so a link from the root fails. */
const BASE = new URL('https://site.invalid/recreo/');

function scan(html) {
  const scanned = { ids: new Set(), links: [] };
  new Parser({
    onopentag(tag, { id, href, src }) {
      if (id) scanned.ids.add(id);
      const address = src ?? href;
      if (address) scanned.links.push({ address, isLoaded: tag !== 'a' });
    },
  }).end(html);
  return scanned;
}

/** Each link of a site's pages that leads nowhere, and each file that they load from another host. */
export function brokenLinks(site) {
  const files = new Set(
    readdirSync(site, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(site, file)).isFile())
      .map((file) => file.replaceAll(sep, '/')),
  );
  const pages = new Map(
    [...files]
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file, scan(readFileSync(join(site, file), 'utf8'))]),
  );

  function faultOf({ address, isLoaded }, page) {
    const url = new URL(address, new URL(page, BASE));
    if (url.protocol === 'data:') return null;
    if (url.origin !== BASE.origin) return isLoaded ? 'is on another host' : null;
    if (!url.pathname.startsWith(BASE.pathname)) return 'is outside the site';
    const path = decodeURIComponent(url.pathname.replace(/\/$/, '/index.html'));
    const file = path.slice(BASE.pathname.length);
    if (!files.has(file)) return 'does not exist';
    const id = decodeURIComponent(url.hash.slice(1));
    return id && pages.get(file)?.ids.has(id) === false ? 'names no part of its page' : null;
  }

  return [...pages].flatMap(([page, { links }]) =>
    links.flatMap((link) => {
      const fault = faultOf(link, page);
      return fault ? [`${page}: ${link.address} ${fault}`] : [];
    }),
  );
}
