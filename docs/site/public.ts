// Writes `public`, which VitePress copies as it is: the samples' pages, the bot and the builder.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { bundle } from './bundle.js';
import { inDocs, inPackage } from './paths.js';
import { writeSampleFiles } from './samples/files.js';
import { addressOfSample, asWholePage, needsServer, samplesIn } from './samples/sample.js';

const PUBLIC = inDocs('public');
const SAMPLES = join(PUBLIC, 'samples');

const read = (page: string): string => readFileSync(inDocs(page), 'utf8');

/** A sample's page, with what fits it into the manual ahead of its first script. */
function framedPage(code: string): string {
  const additions = [
    '<link rel="icon" href="../icon.svg" />',
    '<link rel="stylesheet" href="look.css" />',
    '<script src="frame.js"></script>',
    ...(needsServer(code) ? ['<script src="server.js"></script>'] : []),
  ];
  return asWholePage(code).replace('<script', `${additions.join('\n')}\n<script`);
}

rmSync(PUBLIC, { recursive: true, force: true });
const copies = {
  'icon.svg': inDocs('site/icon.svg'),
  'nunito-licence.txt': inPackage('@fontsource-variable/nunito/LICENSE'),
  builder: dirname(inPackage('@recreo/example-builder/dist/index.html')),
};
for (const [name, source] of Object.entries(copies))
  cpSync(source, join(PUBLIC, name), { recursive: true });

await writeSampleFiles(SAMPLES);
await bundle(SAMPLES, {
  frame: './site/samples/browser/frame.ts',
  server: './site/samples/browser/server.ts',
  look: './site/styles/frame.css',
});
for (const page of readdirSync(inDocs('.')).filter((file) => file.endsWith('.md')))
  for (const [place, code] of samplesIn(read(page)).entries())
    writeFileSync(join(PUBLIC, addressOfSample(page, place)), framedPage(code));

// The bot is the page's own program, but for what it prints, which goes to the chat.
await build({
  stdin: {
    contents: /^```js\n([^]*?)^```/m.exec(read('chat-bot.md'))?.[1] ?? '',
    resolveDir: inDocs('.'),
  },
  define: { 'console.log': 'printToChat' },
  outfile: join(SAMPLES, 'bot.js'),
  format: 'esm',
  bundle: true,
  minify: true,
  logLevel: 'error',
});
