import { readFile, writeFile } from 'node:fs/promises';

export const BANNER =
  '/*! Recreo (c) 2026 the Recreo contributors, MIT. With valibot (c) Fabian Hiller, MIT; pure-rand (c) Nicolas Dubien, MIT; d3-dsv (c) Mike Bostock, ISC; Lit (c) Google LLC, BSD-3-Clause. Full texts: NOTICE.md. */';

/** Everything that a browser script may hold, by where its licence is. */
const NOTICES = {
  Recreo: 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  valibot: 'node_modules/valibot/LICENSE.md',
  'pure-rand': '../core/node_modules/pure-rand/LICENSE',
  'd3-dsv': '../core/node_modules/d3-dsv/LICENSE',
  'Spanish words (in recreo.js and recreo-wordle.js)': '../words-es/NOTICE.md',
  'Mozilla Public License 1.1': '../words-es/LICENSE-MPL',
};

export async function writeNotices(path: string): Promise<void> {
  const sections = await Promise.all(
    Object.entries(NOTICES).map(
      async ([name, file]) =>
        `## ${name}\n\n\`\`\`\n${(await readFile(file, 'utf8')).trim()}\n\`\`\`\n`,
    ),
  );
  await writeFile(path, ['# Notices for the browser scripts\n', ...sections].join('\n'));
}
