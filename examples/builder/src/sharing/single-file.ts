import type { Design } from '../design.js';
import { slugOf, type Download } from '../download.js';
import { titleOf } from '../player/page.js';
import {
  CATALAN_ANSWERS,
  CATALAN_DICTIONARY,
  loadScript,
  scriptsOf,
  usesCatalanDictionary,
} from '../player/scripts.js';
import { DESIGN_ID, FORMAT, toStored } from '../stored-design.js';
import { escaped } from './markup.js';

/** The build wraps each file's text in a script, since a page on `file://` may not fetch. */
export const loadText = async (file: string): Promise<string> =>
  (await loadScript(`${file}.text.js`)).dataset.text ?? '';

/** No text of a script may end its element, or begin a comment that hides the end. */
const inline = (script: string): string =>
  `<script>${script.replace(/<(?=\/script|script|!--)/gi, '\\x3c')}</script>`;

export const fileName = ({ title, game }: Design): string => slugOf(title, '-') || `recreo-${game}`;

/**
 * One page with its scripts, which are ours, and all that was typed in JSON. The Catalan dictionary is
 * never inline: a package has it beside the page, and a single file goes without.
 */
export async function wholePage(design: Design, { isScorm = false } = {}): Promise<string> {
  const isApart = isScorm && usesCatalanDictionary(design);
  const inlined = scriptsOf(design).flatMap((name) =>
    name !== CATALAN_DICTIONARY ? name : isApart ? [] : CATALAN_ANSWERS,
  );
  const files = ['NOTICE.md', ...inlined, 'play.js'];
  const [notices = '', ...scripts] = await Promise.all(files.map(loadText));
  const json = JSON.stringify({ format: FORMAT, ...toStored(design) }).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${design.language}"${isScorm ? ' data-scorm' : ''}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(titleOf(design))}</title>
<link rel="icon" href="data:,">
<script type="application/json" id="${DESIGN_ID}">${json}</script>
<main></main>
${isApart ? `<script src="${CATALAN_DICTIONARY}"></script>\n` : ''}${scripts.map(inline).join('\n')}
<script type="text/plain" id="NOTICE.md">${notices.replaceAll('<', '‹')}</script>
</html>
`;
}

export const singleFile = async (design: Design): Promise<Download> => ({
  name: `${fileName(design)}.html`,
  blob: new Blob([await wholePage(design)], { type: 'text/html' }),
});
