import { readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';
import { inDocs } from './paths.js';

/** Every page but the front one, in reading order. */
export const GROUPS = {
  'Embed a game': ['getting-started', 'elements', 'theming', 'languages', 'frameworks'],
  'Draw your own UI': ['own-ui', 'remote'],
  'Run a daily puzzle': ['puzzles', 'newspaper', 'calendar', 'server', 'stores', 'solver'],
  'Teach with it': ['teachers', 'docentes', 'own-words', 'clues'],
  'Write a bot or a site': ['chat-bot', 'arcade'],
  'Make a game': ['own-game', 'own-elements', 'laws'],
  'The rules': ['hangman', 'wordle', 'memory', 'series', 'matches'],
  Reference: ['api/index', 'messages', 'spanish-words', 'saves', 'performance', 'limits'],
  'The project': ['contributing', 'architecture', 'releasing'],
};

const titleOf = (page: string): string =>
  /^# (.+)/m.exec(readFileSync(inDocs(`${page}.md`), 'utf8'))?.[1] ?? page;

export const sidebar: DefaultTheme.SidebarItem[] = Object.entries(GROUPS).map(([text, pages]) => ({
  text,
  items: pages.map((page) => ({ text: titleOf(page), link: `/${page.replace(/index$/, '')}` })),
}));
