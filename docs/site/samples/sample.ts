/** The blocks of HTML of a page. The site runs each in a frame of its own. */
export const samplesIn = (markdown: string): string[] =>
  Array.from(markdown.matchAll(/^```html\b.*\n([^]*?)^```/gm), ([, code = '']) => code);

/** @param place - Among the page's samples, from 0. */
export const addressOfSample = (page: string, place: number): string =>
  `samples/${page.replace(/\.md$/, '')}-${place + 1}.html`;

/** A sample that loads the script is one that readers save and open as it is. */
export const isWholePage = (code: string): boolean => /<!doctype|<html|<script src/i.test(code);

export const needsServer = (code: string): boolean => /\sserver=/.test(code);

const IMPORTS = { '@recreo/core': './core.js', '@recreo/words-es/themes': './themes.js' };

/** A sample as a page. One that is only a part gets the head that "Getting started" shows. */
export function asWholePage(code: string): string {
  if (isWholePage(code)) return code;
  return `<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
<script src="${code.includes('<recreo-pairs') ? 'pairs.js' : 'recreo.js'}"></script>
${code}`;
}
