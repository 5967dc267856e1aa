import { createHighlighter } from 'shiki';

const THEME = 'github-dark-default';

const highlighter = await createHighlighter({
  themes: [THEME],
  langs: ['bash', 'sql', 'css', 'html', 'js', 'json', 'nginx', 'ts', 'tsx', 'yaml'],
});

/** Code as a coloured `<pre>`. Its background is the site's, not the theme's. */
export const highlight = (code: string, language: string): string =>
  highlighter.codeToHtml(code.trimEnd(), { lang: language, theme: THEME, rootStyle: false });
