import { defineConfig } from 'vitepress';
import { liveMarkdown } from '../site/markdown.js';
import { sidebar } from '../site/navigation.js';

/** The path that the site is served under, such as `/recreo/`. */
const base = process.env.DOCS_BASE ?? '/';

export default defineConfig({
  title: 'Recreo',
  titleTemplate: ':title · Recreo',
  description: 'Hangman, Wordle and a memory grid, to drop into a page or to import.',
  lang: 'en',
  base,
  outDir: 'dist',
  srcExclude: ['public/**', 'dist/**'],
  metaChunk: true,
  head: [['link', { rel: 'icon', href: `${base}icon.svg` }]],
  markdown: { theme: 'github-dark-default', config: (markdown) => liveMarkdown(markdown, base) },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('manual-') } } },
  vite: { build: { target: 'es2022', chunkSizeWarningLimit: 2000 } },
  // VitePress checks only its own pages, and the builder is not one.
  ignoreDeadLinks: [/\/builder\//],
  transformPageData: (page) => {
    if (page.relativePath === 'docentes.md') page.frontmatter.lang = 'es';
  },
  themeConfig: {
    logo: { src: '/icon.svg', alt: '' },
    nav: [
      { text: 'Manual', link: '/getting-started' },
      { text: 'API', link: '/api/' },
      { text: 'Builder', link: '/builder/index.html', target: '_self', noIcon: true },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: 'local' },
  },
});
