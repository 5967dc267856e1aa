import { existsSync, readFileSync } from 'node:fs';

export const BANNER =
  '/*! Recreo (c) 2026 the Recreo contributors, MIT. With pure-rand (c) Nicolas Dubien, MIT; @noble/hashes (c) Paul Miller, MIT; d3-dsv (c) Mike Bostock, ISC; remove-markdown (c) Stian Grytøyr, MIT; Lit (c) Google LLC, BSD-3-Clause. Full texts: NOTICE.md. */';

export const MEANINGS_BANNER =
  '/*! Recreo: model-labelled meanings of its Spanish words (c) 2026 the Recreo contributors, MIT. Full text: NOTICE.md. */';

/** Everything that a browser script may hold, by where its licence is under `packages`. */
const LICENCES = {
  'Recreo, and the meanings in recreo-meanings.js': '../LICENSE',
  Lit: 'web-components/node_modules/lit/LICENSE',
  'pure-rand': 'core/node_modules/pure-rand/LICENSE',
  '@noble/hashes': 'core/node_modules/@noble/hashes/LICENSE',
  'd3-dsv': 'core/node_modules/d3-dsv/LICENSE',
  'remove-markdown': 'core/node_modules/remove-markdown/LICENSE',
  'Spanish words (in recreo.js and recreo-wordle.js)': 'words-es/NOTICE.md',
  'Mozilla Public License 1.1': 'words-es/LICENSE-MPL',
};

/** An install from git has one `node_modules`, at the top. */
function read(path: string): string {
  const places = [path, path.replace(/^[\w-]+(?=\/node_modules)/, '..')].map(
    (place) => new URL(`../../${place}`, import.meta.url),
  );
  return readFileSync(places.find((place) => existsSync(place)) ?? path, 'utf8').trim();
}

export const notices = (): string =>
  [
    '# Notices\n',
    ...Object.entries(LICENCES).map(
      ([name, path]) => `## ${name}\n\n\`\`\`\n${read(path)}\n\`\`\`\n`,
    ),
  ].join('\n');
