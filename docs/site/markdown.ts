// What the site makes of pages that are written to be read in the repository too.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import type { MarkdownEnv, MarkdownRenderer } from 'vitepress';
import { inDocs } from './paths.js';
import { listsOf } from './samples/files.js';
import { addressOfSample, needsServer } from './samples/sample.js';

const NO_SERVER = `<p>This site has no server, so a <code>wordleHandler</code> answers from inside
  the page. It locks the days before the last three.</p>`;

/** The address of a file outside `docs`. Only a build in GitHub Actions knows where the repository is. */
export function addressOutside(link: string): string | null {
  const path = posix.join('docs', link);
  if (!existsSync(inDocs(link.replace(/#.*/, '')))) throw new Error(`${path} does not exist.`);
  if (path === 'examples/builder') return '/builder/index.html';
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return server && repository ? `${server}/${repository}/blob/HEAD/${path}` : null;
}

/** The pages of the API reference are in a folder. */
const isGuide = ({ relativePath }: MarkdownEnv): boolean => !relativePath.includes('/');

export function liveMarkdown(markdown: MarkdownRenderer, base: string): void {
  const { rules } = markdown.renderer;
  const { fence, link_open: link } = rules;

  /** One of the samples' CSV files, as a spreadsheet shows it. */
  const sheet = (text: string): string =>
    markdown.render(
      text.replaceAll(';', '|').replace(/.+/, (row) => `${row}\n${row.replace(/[^|]+/g, '-')}`),
    );

  // A widget is named by a comment, which the repository does not show: `<!-- manual-chat -->`.
  markdown.core.ruler.push('widgets', ({ tokens }) => {
    for (const token of tokens.filter(({ type }) => type === 'html_block'))
      token.content = token.content.replace(/<!-- (manual-[a-z-]+) -->/, '<$1></$1>');
  });

  rules.link_open = (tokens, index, options, page: MarkdownEnv, renderer) => {
    const token = tokens[index];
    const href = token?.attrGet('href') ?? '';
    if (token && isGuide(page) && href.startsWith('../')) {
      const address = addressOutside(href)?.replace(/^\//, base);
      return address ? `<a href="${address}" target="_self">` : '<a>';
    }
    return link?.(tokens, index, options, page, renderer) ?? '';
  };

  // Each block of HTML runs beside its code. With `no-code`, it has its word list there instead.
  rules.fence = (tokens, index, options, page: MarkdownEnv, renderer) => {
    const isHtml = ({ type, info }: (typeof tokens)[number]): boolean =>
      type === 'fence' && /^html\b/.test(info);
    const token = tokens[index];
    const [, kind = ''] = token?.info.split(' ') ?? [];
    const code = fence?.(tokens, index, options, page, renderer) ?? '';
    if (!token || !isHtml(token) || !isGuide(page)) return code;

    const place = tokens.slice(0, index).filter(isHtml).length;
    const address = base + addressOfSample(page.relativePath, place);
    const lists = listsOf(token.content).map(({ name, text }) =>
      kind === 'no-code'
        ? `<div class="sheet" lang="es">${sheet(text)}</div>`
        : `<p class="file">${name}</p>${markdown.render(`~~~text\n${text}~~~`)}`,
    );
    const events = `<div class="events"><p class="file">Events, as you play</p>
      <ol tabindex="0" aria-label="Events"></ol></div>`;
    const isWide = /\sfill[\s>]/.test(token.content);
    const hasLang = /<recreo-[^>]*\slang=/.test(token.content);
    return `<div class="sample ${kind} ${isWide ? 'wide' : ''}" lang="en">
      <div class="source">
        ${kind === 'no-code' ? '' : code} ${lists.join('')}
        ${needsServer(token.content) ? NO_SERVER : ''} ${kind ? '' : events}
      </div>
      <div class="stage">
        <iframe src="${address}" title="Live sample ${place + 1}" loading="lazy"
          allow="fullscreen; clipboard-write; web-share"></iframe>
        ${kind === 'bare' ? '' : `<manual-toolbar address="${address}">${hasLang ? '' : '<manual-language></manual-language>'}</manual-toolbar>`}
      </div>
    </div>`;
  };
}
